package dev.zarith.core.bridge;

/** Operations on a client. */
enum ClientOp implements Op {
    RECEIVE,
    TICK,
    DRAIN_OUTGOING,
    SURVEY,
    VIEW,
    STATE_OF,
    FORGET,
    PICK,
    BREAK_BLOCK,
    USE_BLOCK,
    PLACE_BLOCK,
    FILL,
    SUPPLY,
    DRAW,
    INVALIDATE_LIGHT,
    FORGET_MESH,
    FORGET_STATES,
    SET_SETTINGS,
    DRAG_MODE,
    RELEASE,
    SET_THREADS,
    FLAMES,
    PUT_OUT,
    SEAT;

    @Override
    public int first() {
        return 0x200;
    }
}
