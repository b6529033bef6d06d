package dev.zarith.core.bridge;

/** A call into the native library failed. Unless a subclass says otherwise, it was refused and changed nothing. */
public sealed class BridgeException extends RuntimeException {
    private static final long serialVersionUID = 1;

    BridgeException(String message) {
        super(message);
    }

    /** The other side of the connection speaks another protocol. The message names both versions. */
    public static final class VersionMismatch extends BridgeException {
        private static final long serialVersionUID = 1;

        VersionMismatch(String message) {
            super(message);
        }
    }

    /** The handle, the thread, a buffer or an argument was wrong. Nothing ran. */
    public static final class BadCall extends BridgeException {
        private static final long serialVersionUID = 1;

        BadCall(String message) {
            super(message);
        }
    }

    /** A bug stopped the call. No block has changed, the library has recovered, and the log has the place. */
    public static final class Panic extends BridgeException {
        private static final long serialVersionUID = 1;

        Panic(String message) {
            super(message);
        }
    }
}
