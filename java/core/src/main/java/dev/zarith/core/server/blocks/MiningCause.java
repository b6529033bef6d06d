package dev.zarith.core.server.blocks;

import dev.zarith.core.bridge.generated.EditsCalls.Cause;
import dev.zarith.core.bridge.generated.ServerCalls.Intent;
import dev.zarith.core.math.Pos;
import dev.zarith.core.server.blocks.Removal.Part;
import dev.zarith.core.server.group.Access;
import dev.zarith.core.server.group.Actor;
import dev.zarith.core.server.group.BlockEdit;
import dev.zarith.core.server.group.GroupHost;
import dev.zarith.core.server.port.Block;
import dev.zarith.core.server.port.PlayerPort;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** A player has mined a block of a group. */
record MiningCause(GroupHost host, PlayerPort player, Intent.Mine mine) implements Removal.Reason {
    void carryOut(BlockEdit edit) {
        Removal removal = new Removal(host)
                .add(edit, Pos.containing(edit.pose().toLocal(mine.worldPosition())), new Cause.Mined(mine.player()));
        for (Part part : removal.run(this)) {
            Block mined = new Block(part.state(), part.block().data());
            edit.group().entity().broken(player, part.position(), mined);
        }
    }

    @Override
    public boolean allows(List<Part> whole) {
        return whole.getFirst().block().cell() == mine.cell()
                && hasBroken()
                && whole.stream()
                        .allMatch(part ->
                                new Access(part.group()).mayChange(Actor.of(player), part.there(), part.state()))
                && whole.stream()
                        .allMatch(part -> part.group().entity().mayBreak(player, part.position(), part.state()));
    }

    @Override
    public void show(Part part) {
        host.level().showBreak(part.state(), part.place(), part.isTarget() ? player : null);
    }

    @Override
    public void drop(Part part, byte @Nullable [] data) {
        if (player.isCreative()) {
            if (data != null) {
                player.handOver(part.state(), data, part.place());
            }
        } else if (part.isTarget()) {
            player.harvest(part.state(), data, part.place());
        } else {
            player.dropLoot(part.state(), data, part.place());
        }
    }

    private boolean hasBroken() {
        Pos position = Pos.containing(mine.worldPosition());
        if (!player.toolCanBreak(mine.state(), position)) {
            return false;
        }
        float progress = player.isCreative() ? 1 : player.breakProgress(mine.state(), position);
        return progress >= 1 || (progress > 0 && 1 / progress <= Integer.toUnsignedLong(mine.longestBreakTicks()));
    }
}
