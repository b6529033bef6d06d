package dev.zarith.core.server.mods;

import dev.zarith.core.bridge.generated.EditsCalls.Found;
import dev.zarith.core.bridge.generated.ServerCalls.Intent;
import dev.zarith.core.math.Pos;
import dev.zarith.core.math.Side;
import dev.zarith.core.math.Vec3;
import dev.zarith.core.server.group.Access;
import dev.zarith.core.server.group.Actor;
import dev.zarith.core.server.group.BlockEdit;
import dev.zarith.core.server.group.ServerGroup;
import dev.zarith.core.server.mods.ModBlockPort.Aboard;
import dev.zarith.core.server.mods.ModBlockPort.UseListener;
import dev.zarith.core.server.port.PlayerPort;
import java.util.List;
import java.util.Map;

/** A right click that another mod may want. Its block is used as a door is: by the main hand, and with the rights. */
record ModClick(ModBlockPort mods, Faults faults, PlayerPort player, ServerGroup group) {
    /** Returns whether nothing more is to be done with it. */
    boolean carryOut(Intent intent) {
        return switch (intent) {
            case Intent.Place click
            when !click.offHand() ->
                offer(click.against(), click.side(), click.against().corner().plus(click.point()));
            // A click on a door or a bed comes without its point.
            case Intent.Use use
            when !use.offHand() -> {
                Vec3 toSide = use.side().step().corner().times(0.5);
                yield offer(use.position(), use.side(), use.position().centre().plus(toSide));
            }
            default -> false;
        };
    }

    private boolean offer(Pos position, Side side, Vec3 gridPoint) {
        if (!mods.hasUseListeners() || player.clicksPastBlocks()) {
            return false;
        }
        BlockEdit blocks = new BlockEdit(group);
        Found clicked = blocks.find(position);
        List<UseListener> listeners = clicked == null ? List.of() : mods.useListenersOf(clicked.state());
        if (clicked == null || listeners.isEmpty() || !group.membership().awaitEditable()) {
            return false;
        }
        if (!new Access(group).mayUse(Actor.of(player), blocks.pose().worldBlockOf(position), clicked.state())) {
            return !group.isActive();
        }
        Aboard block = new Aboard(group, position, clicked.state());
        Vec3 point = blocks.pose().toWorld(gridPoint);
        // A claim mod, and each listener, may have changed the block or ended the group.
        Map<Pos, Found> same = Map.of(position, clicked);
        for (UseListener listener : listeners) {
            if (!blocks.stillHas(same)
                    || faults.ask("onUse", block, true, () -> listener.used(player, block, side, point))) {
                return true;
            }
        }
        return !blocks.stillHas(same);
    }
}
