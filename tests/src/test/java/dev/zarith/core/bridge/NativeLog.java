package dev.zarith.core.bridge;

import java.lang.System.Logger.Level;
import java.util.function.BiConsumer;
import java.util.logging.Logger;

/** Takes the native library's lines out of the log. */
public final class NativeLog {
    /** The JDK holds loggers weakly, and would forget their filters. */
    private static final Logger SOURCE = Logger.getLogger("Zarith.native");

    private static volatile BiConsumer<Level, String> sink = System.getLogger("Zarith")::log;

    static {
        SOURCE.setFilter(line -> {
            String level = line.getLevel().getName();
            sink.accept(level.equals("SEVERE") ? Level.ERROR : Level.valueOf(level), line.getMessage());
            return false;
        });
    }

    private NativeLog() {}

    /** Sends all lines to {@code next}, which any thread may call. Returns the sink it replaces. */
    public static BiConsumer<Level, String> redirect(BiConsumer<Level, String> next) {
        BiConsumer<Level, String> last = sink;
        sink = next;
        return last;
    }
}
