package dev.zarith.game.server;

import dev.zarith.game.ClientSide;
import dev.zarith.game.Convert;
import dev.zarith.game.Zarith;
import net.minecraft.core.BlockPos;
import net.minecraft.server.level.ServerPlayer;
import net.minecraft.world.InteractionHand;
import net.minecraft.world.entity.player.Player;
import net.minecraft.world.level.block.Block;

/** Where the loaders report right clicks on the world's blocks. */
public final class HelmClicks {
    private HelmClicks() {}

    /** On either side. Returns whether the click is taken, so that no book opens and the other hand does nothing. */
    public static boolean use(Player player, InteractionHand hand, BlockPos position) {
        boolean offHand = hand == InteractionHand.OFF_HAND;
        if (!(player instanceof ServerPlayer user)) {
            int state = Block.getId(player.level().getBlockState(position));
            return ClientSide.get().takesClick(Convert.toCore(position), state, offHand);
        }
        try {
            PlayerAdapter port = new PlayerAdapter(user, user.level());
            // A visitor to the hidden level is in no list of players, nor is the one that a mod's machine clicks with.
            return user.level().players().contains(user)
                    && Levels.of(user.level()).input().useInWorld(port, Convert.toCore(position), offHand);
        } catch (RuntimeException | LinkageError failure) {
            Zarith.LOG.error("A click on a helm or with a lead has failed", failure);
            return false;
        }
    }
}
