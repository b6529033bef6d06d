package dev.zarith.core.bridge;

/** Operations on the library itself. */
enum BridgeOp implements Op {
    NEW_SERVER,
    NEW_CLIENT,
    CLOSE,
    TAKE_REPLY,
    COUNT_HANDLES,
    LOG,
    PANIC,
    TRAP,
    COUNT_BYTES;

    @Override
    public int first() {
        return 1;
    }
}
