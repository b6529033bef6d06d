package dev.zarith.core.bridge;

/** Operations on a client's vehicles. */
enum DrivingOp implements Op {
    DRIVE,
    LEAVE,
    WHEELS;

    @Override
    public int first() {
        return 0x780;
    }
}
