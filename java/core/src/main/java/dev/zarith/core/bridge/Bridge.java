package dev.zarith.core.bridge;

import dev.zarith.core.constants.Status;
import java.nio.ByteBuffer;
import org.jspecify.annotations.Nullable;

/** The library's JNI exports, and the two methods that it calls back. */
final class Bridge {
    private Bridge() {}

    /** Returns the reply's length. If {@code reply} is too short for it, {@code takeReply} fetches it. */
    static native int call(
            int op,
            long handle,
            ByteBuffer request,
            int requestLength,
            ByteBuffer reply,
            @Nullable ByteBuffer vertices);

    static native void forwardLog();

    /** Makes what {@link #call} throws for a {@code ZarithStatus}. */
    static RuntimeException exception(int status, String message) {
        return switch (Status.ALL.get(status)) {
            case BAD_CALL -> new BridgeException.BadCall(message);
            case PANIC -> new BridgeException.Panic(message);
            case Status kind -> new BridgeException.Refused(kind, message);
        };
    }

    /** Takes a line of Rust's log, on any thread. */
    static void log(int level, String line) {
        NativeLog.write(
                switch (level) {
                    case 1 -> System.Logger.Level.ERROR;
                    case 2 -> System.Logger.Level.WARNING;
                    default -> System.Logger.Level.INFO;
                },
                line);
    }
}
