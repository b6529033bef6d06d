package dev.zarith.core.bridge;

import java.util.function.BiConsumer;

/** Where the native library's log lines go: to the {@link System.Logger} named Zarith, unless redirected. */
public final class NativeLog {
    private static volatile BiConsumer<System.Logger.Level, String> sink = System.getLogger("Zarith")::log;

    private NativeLog() {}

    /** Sends all lines to {@code next}, which any thread may call. Returns the sink it replaces. */
    public static BiConsumer<System.Logger.Level, String> redirect(BiConsumer<System.Logger.Level, String> next) {
        BiConsumer<System.Logger.Level, String> last = sink;
        sink = next;
        return last;
    }

    static void write(System.Logger.Level level, String line) {
        sink.accept(level, line);
    }
}
