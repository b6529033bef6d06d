package dev.zarith.core.bridge;

import dev.zarith.core.constants.Status;

/** A call into the native library failed, and changed no block. */
public abstract sealed class BridgeException extends RuntimeException {
    private static final long serialVersionUID = 1;

    private final Status kind;

    private BridgeException(Status kind, String message) {
        super(message);
        this.kind = kind;
    }

    public Status kind() {
        return kind;
    }

    /** The library has turned down a packet, a file or an edit, and the kind says why. Nothing has changed. */
    public static final class Refused extends BridgeException {
        private static final long serialVersionUID = 1;

        Refused(Status kind, String message) {
            super(kind, message);
        }
    }

    /** The handle, the thread, a buffer or an argument was wrong. Nothing ran. */
    public static final class BadCall extends BridgeException {
        private static final long serialVersionUID = 1;

        BadCall(String message) {
            super(Status.BAD_CALL, message);
        }
    }

    /** A bug stopped the call. The library has recovered, and the log has the place. */
    public static final class Panic extends BridgeException {
        private static final long serialVersionUID = 1;

        Panic(String message) {
            super(Status.PANIC, message);
        }
    }
}
