package dev.zarith.core.bridge;

/** Operations on projectiles and rain, on a server. */
enum ArrowOp implements Op {
    STRIKE,
    PIN,
    UNPIN,
    FOLLOW,
    IS_SHELTERED;

    @Override
    public int first() {
        return 0x900;
    }
}
