package dev.zarith.core.server.blocks;

import dev.zarith.core.bridge.generated.EditsCalls.Found;
import dev.zarith.core.constants.FluidIds;
import dev.zarith.core.math.Pos;
import dev.zarith.core.server.ServerConfig;
import dev.zarith.core.server.States;
import dev.zarith.core.server.arrows.ProjectileHit;
import dev.zarith.core.server.arrows.ProjectilePort.Flame;
import dev.zarith.core.server.group.Access;
import dev.zarith.core.server.group.Actor;
import dev.zarith.core.server.group.BlockEdit;
import dev.zarith.core.server.group.GroupHost;
import dev.zarith.core.server.group.ServerGroup;
import dev.zarith.core.server.port.Block;
import java.util.Map;
import java.util.regex.Pattern;

/** Lights groups from afar, in the name of whoever shot or set off what does it. */
public record Igniting(GroupHost host) {
    private static final Pattern HAS_WICK = Pattern.compile(".*(campfire|candle|candle_cake)");

    /** A burning arrow lights wood too, which in the world only a fire charge does. */
    public void hit(ProjectileHit hit) {
        Flame flame = hit.projectile().flame();
        if (flame == Flame.NONE || !host.setting(ServerConfig.PROJECTILE_FIRE)) {
            return;
        }
        ServerGroup group = hit.group();
        BlockEdit edit = new BlockEdit(group);
        Found block = edit.find(hit.cell());
        Pos there = edit.pose().worldBlockOf(hit.cell());
        if (block == null
                || !group.membership().awaitEditable()
                || !new Access(group).mayDamage(hit.shooter(), there, block.state())
                || !edit.stillHas(Map.of(hit.cell(), block))) {
            return;
        }
        boolean burns = false;
        if (host.states().isTnt(block.state())) {
            if (host.level().fire().prime(there)) {
                group.removeBlock(hit.cell());
            }
        } else if (hasColdWick(host.states(), block.state())) {
            edit.set(hit.cell(), new Block(host.states().with(block.state(), "lit", true), block.data()));
            edit.apply();
        } else {
            burns = host.states().facts(block.state()).igniteOdds() > 0;
        }
        if (burns || flame == Flame.FIRE_CHARGE) {
            light(group, hit.cell().beside(hit.side()), hit.shooter());
        }
    }

    void light(ServerGroup group, Pos spot, Actor actor) {
        Pos there = group.pose().worldBlockOf(spot);
        if (group.isActive() && host.fluidAt(there) != FluidIds.WATER && mayLight(host, group, actor, there)) {
            host.server()
                    .fire()
                    .igniteFromAfar(
                            group.id(), spot, actor.isPresent() ? actor.player().id() : null);
        }
    }

    /** Whether fire may start on a group at that cell of the world, in any game mode. */
    static boolean mayLight(GroupHost host, ServerGroup group, Actor actor, Pos there) {
        int fire = host.states().vanilla("fire");
        return new Access(group).mayDamage(actor, there, fire) && actor.player().passesPlaceEvent(there, fire);
    }

    static boolean hasColdWick(States states, int state) {
        return HAS_WICK.matcher(states.name(state).block()).matches()
                && states.get(state, "lit").equals("false")
                && states.facts(state).fluid() == FluidIds.NONE;
    }
}
