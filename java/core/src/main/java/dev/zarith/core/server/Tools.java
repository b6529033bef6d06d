package dev.zarith.core.server;

import dev.zarith.core.block.BlockFacts;
import dev.zarith.core.block.Held;
import dev.zarith.core.bridge.Intent;
import dev.zarith.core.bridge.NativeBuilds.Found;
import dev.zarith.core.math.Pos;
import dev.zarith.core.math.Pose;
import dev.zarith.core.math.Side;
import dev.zarith.core.server.port.Block;
import dev.zarith.core.server.port.FirePort.Cue;
import dev.zarith.core.server.port.PlayerPort;
import dev.zarith.core.server.port.StatePort;
import java.util.Map;
import java.util.regex.Pattern;

/** What one player does to one group with an axe, a lighter, or a punch at fire. A refusal is silent. */
final class Tools {
    private static final Pattern HAS_WICK = Pattern.compile(".*(campfire|candle|candle_cake)");

    private final LevelGroups groups;
    private final States states;
    private final ServerGroup group;
    private final PlayerPort player;
    private final Pose pose;

    Tools(LevelGroups groups, ServerGroup group, PlayerPort player) {
        this.groups = groups;
        this.group = group;
        this.player = player;
        states = groups.states();
        pose = group.pose();
    }

    /** Returns false if the click is for the block itself: no tool applies, or a door comes first. */
    boolean use(Intent.Use use) {
        Held tool = player.held(use.offHand());
        Found block = group.find(use.position());
        if ((tool != Held.AXE && !tool.isLighter())
                || block == null
                || !player.mayBuild(pose.worldBlockOf(use.position()))
                || (tool == Held.AXE && states.game().axed(block.state()) == null)
                || (states.game().opensByHand(block.state()) && !use.offHand() && !player.isSneaking())) {
            return false;
        }
        if (tool == Held.AXE ? axe(use.position(), block) : light(use, block, tool)) {
            if (tool == Held.FIRE_CHARGE) {
                player.consumeHeld(use.offHand());
            } else {
                player.wearHeld(use.offHand());
            }
        }
        return true;
    }

    void putOut(Pos spot) {
        if (mayChange(spot, states.vanilla("fire")) && groups.server().fire().putOut(group.id(), spot)) {
            play(Cue.HISS, spot);
        }
    }

    private boolean axe(Pos position, Found block) {
        StatePort.Axed axed = states.game().axed(block.state());
        Map<Pos, Found> parts = Halves.whole(states, group, position, block);
        addOtherHalfOfChest(parts, position, block.state());
        if (axed == null || !mayChange(parts)) {
            return false;
        }
        parts.forEach((at, part) -> {
            StatePort.Axed own = states.game().axed(part.state());
            if (own != null) {
                group.setBlock(at, new Block(own.state(), part.extra().data()));
            }
        });
        play(axed.cue(), position);
        return true;
    }

    private void addOtherHalfOfChest(Map<Pos, Found> parts, Pos position, int state) {
        Side side = states.otherChest(state);
        if (side != null) {
            Pos beside = position.beside(side);
            Found other = group.find(beside);
            if (other != null && states.isSameBlock(state, other.state())) {
                parts.put(beside, other);
            }
        }
    }

    private boolean light(Intent.Use use, Found block, Held tool) {
        Pos position = use.position();
        if (states.isTnt(block.state())) {
            return mayChange(Map.of(position, block))
                    && groups.level().fire().prime(pose.worldBlockOf(position))
                    && group.removeBlock(position);
        }
        boolean isLit = hasColdWick(block.state()) ? lightWick(position, block) : ignite(position.beside(use.side()));
        if (isLit) {
            play(tool == Held.FIRE_CHARGE ? Cue.CHARGE : Cue.FLINT, position);
        }
        return isLit;
    }

    private boolean hasColdWick(int state) {
        return HAS_WICK.matcher(states.name(state).block()).matches()
                && states.get(state, "lit").equals("false")
                && states.facts(state).fluid() == BlockFacts.DRY;
    }

    private boolean lightWick(Pos position, Found block) {
        boolean isAllowed = mayChange(Map.of(position, block));
        if (isAllowed) {
            group.setBlock(position, new Block(states.with(block.state(), "lit", true)));
        }
        return isAllowed;
    }

    private boolean ignite(Pos spot) {
        return mayChange(spot, states.vanilla("fire"))
                && groups.fire().fluid(pose.worldBlockOf(spot)) != BlockFacts.WATER
                && groups.server().fire().ignite(group.id(), spot, player.id());
    }

    private boolean mayChange(Map<Pos, Found> parts) {
        return parts.entrySet().stream()
                        .allMatch(
                                part -> mayChange(part.getKey(), part.getValue().state()))
                && Halves.areUnchanged(group, parts);
    }

    private boolean mayChange(Pos position, int state) {
        Pos there = pose.worldBlockOf(position);
        return groups.level().isLoaded(there) && Protection.mayChange(player, there, state);
    }

    private void play(Cue cue, Pos position) {
        groups.level().fire().play(cue, pose.centreOf(position));
    }
}
