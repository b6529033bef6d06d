package dev.zarith.core.bridge;

/** Operations on a client's vehicles. */
enum DrivingOp implements Op {
    DRIVE,
    STOP_DRIVING,
    WHEELS;

    @Override
    public int first() {
        return 0x780;
    }
}
