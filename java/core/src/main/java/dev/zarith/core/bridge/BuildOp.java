package dev.zarith.core.bridge;

/** Operations on a server that keep builds. */
enum BuildOp implements Op {
    BLOCK_AT,
    SET_DATA,
    EXTRAS,
    STATES,
    SAVE,
    INSPECT,
    LOAD,
    IMPORT_STRUCTURE,
    EXPORT_SPONGE,
    LANDING,
    DEPART,
    ARRIVE,
    PICK,
    MESH_REPORT,
    VERSION;

    @Override
    public int first() {
        return 0x300;
    }
}
