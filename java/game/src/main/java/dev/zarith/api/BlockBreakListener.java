package dev.zarith.api;

import dev.zarith.game.server.EntityAdapter;
import java.util.Objects;
import net.minecraft.core.BlockPos;
import net.minecraft.server.level.ServerPlayer;
import net.minecraft.world.level.block.state.BlockState;

/**
 * Hears of blocks that players mine from groups. Its methods run on the server thread; positions are in the group's
 * grid.
 *
 * <p>A claim mod needs no listener: Zarith also fires the loader's own break event, with the world position.
 */
public interface BlockBreakListener {
    /** Adds a listener for all groups, until the game ends. Any thread may call this. */
    static void register(BlockBreakListener listener) {
        EntityAdapter.listen(Objects.requireNonNull(listener));
    }

    /** Asked before the block goes. If any listener returns false, nothing changes. */
    default boolean mayBreak(ServerPlayer player, BlockGroupEntity group, BlockPos position, BlockState state) {
        return true;
    }

    /** Told after the block has gone and its loot has dropped. */
    default void onBroken(ServerPlayer player, BlockGroupEntity group, BlockPos position, BlockState state) {}
}
