package dev.zarith.core.bridge;

/** Operations on a client that move entities on groups. */
enum ClientRideOp implements Op {
    SURVEY,
    WALK,
    CARRY,
    SUPPLY_FACTS,
    DISEMBARK;

    @Override
    public int first() {
        return 0xD00;
    }
}
