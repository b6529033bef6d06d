package dev.zarith.core.bridge;

/** Operations on a server's vehicles. */
enum VehicleOp implements Op {
    DESCRIBE,
    SET,
    STOCK_CAR,
    PICK_BLOCK;

    @Override
    public int first() {
        return 0x700;
    }
}
