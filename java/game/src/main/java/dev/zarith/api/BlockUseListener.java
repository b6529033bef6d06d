package dev.zarith.api;

import dev.zarith.game.mods.RegisteredBlocks;
import java.util.Objects;
import net.minecraft.server.level.ServerPlayer;
import net.minecraft.world.level.block.Block;

/**
 * Hears of right clicks on one kind of block, on any group. Zarith has checked the reach, the lock and claims, as for a
 * door. A player who sneaks with an item clicks past it, as in the world.
 *
 * {@snippet :
 * BlockUseListener.register(Blocks.DISPENSER, Cannon::fire);
 * }
 *
 * <p><b>Side and thread:</b> register it on both sides, so that clients send those clicks. Listeners are called on the
 * server thread, in the order of their registering. One that throws is logged, and has used up the click.
 */
@FunctionalInterface
public interface BlockUseListener {
    /** Adds a listener for all states of a block, until the game ends. Any thread may call this. */
    static void register(Block block, BlockUseListener listener) {
        RegisteredBlocks.ALL.add(Objects.requireNonNull(block, "block"), Objects.requireNonNull(listener, "listener"));
    }

    /**
     * Told once for a click, not for each hand. On a door, a bed or a helm the hit is at the middle of the side.
     *
     * @return true to use up the click, or false to pass it on to the block itself and the item in the main hand
     */
    boolean onUse(ServerPlayer player, GroupHit hit);
}
