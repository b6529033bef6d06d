package dev.zarith.core.server.blocks;

import dev.zarith.core.block.Held;
import dev.zarith.core.bridge.generated.EditsCalls.Found;
import dev.zarith.core.bridge.generated.ServerCalls.Intent;
import dev.zarith.core.constants.FluidIds;
import dev.zarith.core.math.Pos;
import dev.zarith.core.math.Side;
import dev.zarith.core.server.group.Access;
import dev.zarith.core.server.group.Actor;
import dev.zarith.core.server.group.BlockEdit;
import dev.zarith.core.server.group.GroupHost;
import dev.zarith.core.server.port.Block;
import dev.zarith.core.server.port.FirePort.Cue;
import dev.zarith.core.server.port.PlayerPort;
import dev.zarith.core.server.port.StatePort;
import java.util.Map;

/** What one player does to one group with an axe, a lighter, or a punch at fire. A refusal is silent. */
record Tools(GroupHost host, BlockEdit edit, PlayerPort player) {

    /** Returns false if the click is for the block itself: no tool applies, or a door comes first. */
    boolean use(Intent.Use use) {
        Held tool = player.held(use.offHand());
        Found block = edit.find(use.position());
        if ((tool != Held.AXE && !tool.isLighter())
                || block == null
                || !player.mayBuild(edit.pose().worldBlockOf(use.position()))
                || (tool == Held.AXE && host.states().game().axed(block.state()) == null)
                || (host.states().game().opensByHand(block.state()) && !use.offHand() && !player.isSneaking())) {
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
        if (mayChange(spot, host.states().vanilla("fire"))
                && host.server().fire().putOut(edit.group().id(), spot)) {
            play(Cue.HISS, spot);
        }
    }

    private boolean axe(Pos position, Found block) {
        StatePort.Axed axed = host.states().game().axed(block.state());
        Map<Pos, Found> parts = edit.whole(position);
        addOtherHalfOfChest(parts, position, block.state());
        if (axed == null || !mayChange(parts)) {
            return false;
        }
        parts.forEach((at, part) -> {
            StatePort.Axed own = host.states().game().axed(part.state());
            if (own != null) {
                edit.set(at, new Block(own.state(), part.data()));
            }
        });
        boolean isDone = edit.apply();
        if (isDone) {
            play(axed.cue(), position);
        }
        return isDone;
    }

    private void addOtherHalfOfChest(Map<Pos, Found> parts, Pos position, int state) {
        Side side = host.states().otherChest(state);
        if (side != null) {
            Pos beside = position.beside(side);
            Found other = edit.find(beside);
            if (other != null && host.states().isSameBlock(state, other.state())) {
                parts.put(beside, other);
            }
        }
    }

    private boolean light(Intent.Use use, Found block, Held tool) {
        Pos position = use.position();
        if (host.states().isTnt(block.state())) {
            return mayChange(Map.of(position, block))
                    && host.level().fire().prime(edit.pose().worldBlockOf(position))
                    && edit.group().removeBlock(position);
        }
        boolean isLit = Igniting.hasColdWick(host.states(), block.state())
                ? lightWick(position, block)
                : ignite(position.beside(use.side()));
        if (isLit) {
            play(tool == Held.FIRE_CHARGE ? Cue.CHARGE : Cue.FLINT, position);
        }
        return isLit;
    }

    private boolean lightWick(Pos position, Found block) {
        boolean isAllowed = mayChange(Map.of(position, block));
        if (isAllowed) {
            edit.set(position, new Block(host.states().with(block.state(), "lit", true)));
        }
        return isAllowed && edit.apply();
    }

    private boolean ignite(Pos spot) {
        return new Access(edit.group())
                        .mayPlace(
                                Actor.of(player),
                                edit.pose().worldBlockOf(spot),
                                host.states().vanilla("fire"))
                && host.fluidAt(edit.pose().worldBlockOf(spot)) != FluidIds.WATER
                && host.server().fire().ignite(edit.group().id(), spot, player.id());
    }

    private boolean mayChange(Map<Pos, Found> parts) {
        return parts.entrySet().stream()
                        .allMatch(
                                part -> mayChange(part.getKey(), part.getValue().state()))
                && edit.stillHas(parts);
    }

    private boolean mayChange(Pos position, int state) {
        Pos there = edit.pose().worldBlockOf(position);
        return new Access(edit.group()).mayChange(Actor.of(player), there, state);
    }

    private void play(Cue cue, Pos position) {
        host.level().fire().play(cue, edit.pose().centreOf(position));
    }
}
