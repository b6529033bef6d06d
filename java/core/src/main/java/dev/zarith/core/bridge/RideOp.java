package dev.zarith.core.bridge;

/** Operations on a server that move entities on groups. */
enum RideOp implements Op {
    SURVEY,
    WALK,
    CARRY,
    CHECK_ABOARD,
    TAKE_RISE,
    BOARD;

    @Override
    public int first() {
        return 0xD80;
    }
}
