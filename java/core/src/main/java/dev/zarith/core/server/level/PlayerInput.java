package dev.zarith.core.server.level;

import dev.zarith.core.bridge.generated.ServerCalls.Intent;
import dev.zarith.core.math.Pos;
import dev.zarith.core.server.blocks.PlayerActions;
import dev.zarith.core.server.group.ServerGroup;
import dev.zarith.core.server.living.Living;
import dev.zarith.core.server.port.PlayerPort;

/** Hands each of a player's clicks to the feature that it is for. The first that takes it has it. */
public record PlayerInput(LevelGroups groups) {
    /** Acts on a payload at once, while the player still holds what they held on sending it. */
    public void receive(PlayerPort player, byte[] payload) {
        // One who has logged out is saved already, and would keep the block that they place.
        if (!groups.library().isUsable() || !player.isPresent()) {
            return;
        }
        groups.dragging().aim(player);
        for (int left = groups.link().receive(player, payload); left > 0; left--) {
            Intent intent = groups.server().pollIntent();
            if (intent == null) {
                groups.guard().settleTouch(player);
                break;
            }
            ServerGroup group = groups.find(intent.group());
            if (group == null || intent.player() != player.id()) {
                continue;
            }
            if (intent instanceof Intent.Use use && groups.dragging().isOn(player)) {
                groups.dragging().pickUp(player, group, use.position());
            } else if (!group.hasSaveFailed()) {
                groups.library().survive(() -> carryOut(player, group, intent));
            }
        }
        groups.flush();
    }

    /** A right click on a block of the world. Returns whether it was Zarith's, so that the game must ignore it. */
    public boolean useInWorld(PlayerPort player, Pos position, boolean offHand) {
        return groups.links().leads().useInWorld(player, position, offHand)
                || groups.helms().useInWorld(player, position, offHand);
    }

    private void carryOut(PlayerPort player, ServerGroup group, Intent intent) {
        boolean isTaken = groups.modBlocks().use(player, group, intent)
                || (intent instanceof Intent.Use use && use(player, group, use))
                || (intent instanceof Intent.Place click && click(player, group, click));
        if (!isTaken) {
            new PlayerActions(groups, group, player).carryOut(intent);
        }
        if (!isTaken || intent instanceof Intent.Place) {
            groups.guard().explainLock(player, group);
        }
    }

    private boolean use(PlayerPort player, ServerGroup group, Intent.Use use) {
        return groups.helms().useAboard(player, group, use.position())
                || groups.beds().use(player, group, use.position())
                || groups.links().leads().use(player, group, use);
    }

    private boolean click(PlayerPort player, ServerGroup group, Intent.Place click) {
        Living living = groups.living();
        return groups.links().leads().click(player, group, click)
                || (living == null
                        ? groups.looks().signs().use(player, group, click.against())
                        : living.click(player, group, click));
    }
}
