package dev.zarith.game.server;

import dev.zarith.core.block.BlockTag;
import dev.zarith.core.block.Held;
import dev.zarith.game.ClientSide;
import dev.zarith.game.Convert;
import dev.zarith.game.Hands;
import dev.zarith.game.Tags;
import dev.zarith.game.Zarith;
import net.minecraft.core.BlockPos;
import net.minecraft.server.level.ServerPlayer;
import net.minecraft.world.InteractionHand;
import net.minecraft.world.entity.player.Player;

/** Where the loaders report right clicks on the world's blocks. */
public final class HelmClicks {
    private HelmClicks() {}

    /** On either side. Returns whether the click is taken, so that no book opens and the other hand does nothing. */
    public static boolean use(Player player, InteractionHand hand, BlockPos position) {
        Held held = Hands.held(player.getItemInHand(hand));
        boolean isForLead = held == Held.LEAD || held == Held.SHEARS;
        if (player.isSpectator() || !(isForLead || Tags.isIn(player.level().getBlockState(position), BlockTag.HELMS))) {
            return false;
        }
        if (!(player instanceof ServerPlayer user)) {
            return player.mayBuild()
                    && (isForLead
                            ? Tags.isIn(player.level().getBlockState(position), BlockTag.POSTS)
                                    && ClientSide.get().takesPost(held, Convert.toCore(position))
                            : Tags.isHelmKey(player.getItemInHand(hand)));
        }
        try {
            PlayerAdapter port = new PlayerAdapter(user, user.level());
            // Another mod's machine may click in a player's name, with one that is in no level.
            return user.level().players().contains(user)
                    && Levels.of(user.level())
                            .useInWorld(port, Convert.toCore(position), hand == InteractionHand.OFF_HAND);
        } catch (RuntimeException | LinkageError failure) {
            Zarith.LOG.error("A click on a helm or with a lead has failed", failure);
            return false;
        }
    }
}
