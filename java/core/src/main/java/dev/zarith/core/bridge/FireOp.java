package dev.zarith.core.bridge;

/** Operations on a server's fire. */
enum FireOp implements Op {
    SEED,
    IGNITE,
    PUT_OUT,
    SPOTS,
    NEEDS,
    STEP,
    COMMIT_BURN,
    BURNING,
    TOUCH;

    @Override
    public int first() {
        return 0x800;
    }
}
