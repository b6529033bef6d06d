package dev.zarith.standin.world;

import dev.zarith.core.server.port.Block;
import dev.zarith.standin.block.BlockState;
import org.jspecify.annotations.Nullable;

/** A block of the world, with its block entity's data. */
@SuppressWarnings("ArrayRecordComponent")
public record Cell(BlockState state, byte @Nullable [] data) {
    public Block toBlock() {
        return new Block(state.number(), data);
    }
}
