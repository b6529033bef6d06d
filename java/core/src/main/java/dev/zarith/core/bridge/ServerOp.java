package dev.zarith.core.bridge;

/** Operations on a server. */
enum ServerOp implements Op {
    MISSING_FACTS,
    SUPPLY_FACTS,
    FORGET_FACTS,
    SPAWN,
    DESPAWN,
    GROUPS,
    BLOCKS,
    DESCRIBE,
    SET_BLOCK,
    REMOVE_BLOCKS,
    SET_POSE,
    SET_SOLID,
    POSE,
    RENDER_POSE,
    UPDATE_PLAYER,
    REMOVE_PLAYER,
    START_TRACKING,
    STOP_TRACKING,
    TRACKERS,
    RECEIVE,
    POLL_INTENT,
    COMMIT_MINE,
    TICK,
    DRAIN_OUTGOING;

    @Override
    public int first() {
        return 0x100;
    }
}
