package dev.zarith.neoforge;

import net.minecraft.core.BlockPos;
import net.minecraft.server.level.ServerPlayer;
import net.minecraft.world.level.block.state.BlockState;
import net.neoforged.neoforge.event.entity.player.CanPlayerSleepEvent;

/** NeoForge's event reads the bed from the world, which does not hold ours. */
public final class SleepAboardEvent extends CanPlayerSleepEvent {
    private final BlockState bed;

    SleepAboardEvent(ServerPlayer player, BlockPos position, BlockState bed) {
        super(player, position, null);
        this.bed = bed;
    }

    @Override
    public BlockState getState() {
        return bed;
    }
}
