package dev.zarith.core.bridge;

import dev.zarith.core.bytes.ByteReader;
import java.util.Set;

/**
 * What an operation answers when it has panicked: zeros, which read as an empty list, no value, or false. The library
 * has logged the panic and recovered, so the game goes on as if there had been nothing to do or to find.
 */
final class BlankReply {
    private static final int BYTES = 256;

    /** With a blank reply these would lose or double blocks, or be asked for ever. Their callers catch the panic. */
    private static final Set<Op> MUST_THROW = Set.of(
            ServerOp.MISSING_FACTS,
            ServerOp.SUPPLY_FACTS,
            ServerOp.SPAWN,
            ServerOp.SET_BLOCK,
            ServerOp.REMOVE_BLOCKS,
            ServerOp.COMMIT_MINE,
            PhysicsOp.COMMIT_SPLIT,
            TrackingOp.ADD_VANILLA_PLAYER,
            VehicleOp.SET,
            VehicleOp.STOCK_CAR,
            ClientOp.FILL,
            ClientOp.SUPPLY,
            ClientRideOp.SUPPLY_FACTS);

    private BlankReply() {}

    static ByteReader orThrow(Op op, BridgeException.Panic panic) {
        boolean keepsBuilds = op instanceof BuildOp build && build != BuildOp.MESH_REPORT;
        if (keepsBuilds || op instanceof BridgeOp || MUST_THROW.contains(op)) {
            throw panic;
        }
        return new ByteReader(new byte[BYTES]);
    }
}
