package dev.zarith.core.bridge;

/** Operations on a server's tracking. */
enum TrackingOp implements Op {
    SET_VIEWS,
    POLL_SIGHTING,
    ADD_VANILLA_PLAYER,
    SET_NAME,
    SET_PASSENGERS;

    @Override
    public int first() {
        return 0xC00;
    }
}
