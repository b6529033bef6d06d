package dev.zarith.api;

import dev.zarith.game.server.EntityAdapter;
import java.util.Objects;
import net.minecraft.core.BlockPos;
import net.minecraft.server.level.ServerPlayer;
import net.minecraft.world.level.block.state.BlockState;

/**
 * Hears of blocks that players mine from groups, and can forbid it. Positions are in the group's grid. A claim mod
 * needs no listener: Zarith also fires the loader's own break event, with the world position.
 *
 * {@snippet :
 * BlockBreakListener.register((player, group, position, state) -> !(group instanceof Lift) || player.isCreative());
 * }
 *
 * <p><b>Side and thread:</b> listeners are called on the server thread, in the order of their registering.
 */
@FunctionalInterface
public interface BlockBreakListener {
    /** Adds a listener for all groups, until the game ends. Any thread may call this, even before Zarith starts. */
    static void register(BlockBreakListener listener) {
        EntityAdapter.listen(Objects.requireNonNull(listener, "listener"));
    }

    /** Asked before the block goes. If any listener returns false it stays, and soon reappears for the player. */
    boolean mayBreak(ServerPlayer player, BlockGroupEntity group, BlockPos position, BlockState state);

    /** Told after the block has gone and its loot has dropped. */
    default void onBroken(ServerPlayer player, BlockGroupEntity group, BlockPos position, BlockState state) {}
}
