package dev.zarith.core.bridge;

/** Operations on a client's pinned arrows and shade. */
enum SceneryOp implements Op {
    ARROWS,
    SHADE;

    @Override
    public int first() {
        return 0xA00;
    }
}
