package dev.zarith.core.bridge;

import dev.zarith.core.constants.Status;
import java.lang.System.Logger.Level;
import java.nio.ByteBuffer;
import org.jspecify.annotations.Nullable;

/** The library's JNI exports, and the two methods that it calls back. */
final class Bridge {
    private static final System.Logger LOG = System.getLogger("Zarith.native");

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
        LOG.log(level == 1 ? Level.ERROR : level == 2 ? Level.WARNING : Level.INFO, line);
    }
}
