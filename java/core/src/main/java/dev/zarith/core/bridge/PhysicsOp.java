package dev.zarith.core.bridge;

/** Operations on a server's simulation. */
enum PhysicsOp implements Op {
    SET_SIMULATED,
    STATE,
    MASS,
    VELOCITY,
    SET_VELOCITY,
    APPLY_IMPULSE,
    APPLY_FORCE,
    SET_ASLEEP,
    SET_GRAVITY_SCALE,
    SET_FRICTION,
    OWNER,
    SET_OWNER,
    SET_PAUSED,
    STATS,
    MOVED,
    TERRAIN_NEEDS,
    SUPPLY_TERRAIN,
    CHANGE_TERRAIN,
    POLL_SPLIT,
    COMMIT_SPLIT,
    EXPLOSION_NEEDS,
    EXPLODE,
    SET_DRAG_MODE,
    UPDATE_AIM,
    PICK_UP;

    @Override
    public int first() {
        return 0x600;
    }
}
