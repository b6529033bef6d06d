package dev.zarith.neoforge;

import net.minecraft.core.BlockPos;
import net.minecraft.server.level.ServerLevel;
import net.minecraft.server.level.ServerPlayer;
import net.minecraft.world.level.block.state.BlockState;
import net.neoforged.neoforge.common.util.BlockSnapshot;
import net.neoforged.neoforge.event.level.BlockEvent;

/** NeoForge's event reads the placed block from the world, which does not hold ours. */
public final class PlaceAboardEvent extends BlockEvent.EntityPlaceEvent {
    private final BlockState placed;

    PlaceAboardEvent(ServerLevel level, ServerPlayer player, BlockPos position, BlockState placed) {
        super(BlockSnapshot.create(level.dimension(), level, position), level.getBlockState(position), player);
        this.placed = placed;
    }

    @Override
    public BlockState getPlacedBlock() {
        return placed;
    }

    @Override
    public BlockState getState() {
        return placed;
    }
}
