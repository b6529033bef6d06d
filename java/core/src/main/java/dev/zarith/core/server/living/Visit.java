package dev.zarith.core.server.living;

import dev.zarith.core.block.Held;
import dev.zarith.core.bridge.generated.EditsCalls.Found;
import dev.zarith.core.bridge.generated.ServerCalls.Intent;
import dev.zarith.core.math.Pos;
import dev.zarith.core.math.Pose;
import dev.zarith.core.math.Side;
import dev.zarith.core.math.Vec3;
import dev.zarith.core.server.States;
import dev.zarith.core.server.group.Access;
import dev.zarith.core.server.group.Actor;
import dev.zarith.core.server.group.BlockEdit;
import dev.zarith.core.server.group.ServerGroup;
import dev.zarith.core.server.port.Block;
import dev.zarith.core.server.port.PlayerPort;
import dev.zarith.core.server.port.PlotPort;
import dev.zarith.core.text.Message;
import dev.zarith.core.text.Text;
import java.util.ArrayList;
import java.util.List;
import java.util.function.IntPredicate;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** One click of a player on a block of a group, which may have to wait for the group's plot. */
final class Visit {
    /** The game's own allowance, and from a block's middle to its corner. */
    private static final double SLACK = 1 + 0.87;

    private static final int SIGHT_STEPS = 256;

    private final Means means;
    private final States states;
    private final PlayerPort player;
    private final ServerGroup group;
    private final Intent.Place click;
    private final int state;
    private final Held held;
    private final @Nullable Block block;
    private final boolean isSneaking;

    /** In the grid's frame, as they were at the click. */
    private final Vec3 eye;

    private final Vec3 look;

    Visit(Means means, PlayerPort player, ServerGroup group, Intent.Place click, int state) {
        this.means = means;
        this.player = player;
        this.group = group;
        this.click = click;
        this.state = state;
        states = means.host().states();
        held = player.held(click.offHand());
        block = player.heldBlock(click.offHand());
        isSneaking = player.isSneaking();
        Pose pose = group.pose();
        eye = pose.toLocal(player.eye());
        look = pose.directionToLocal(player.look());
    }

    PlayerPort player() {
        return player;
    }

    ServerGroup group() {
        return group;
    }

    boolean places() {
        return block != null;
    }

    /** Whether it still means what it did. */
    boolean isCurrent() {
        if (!player.isPresent() || !player.isAlive() || player.isSpectator() || !group.isActive()) {
            return false;
        }
        Block now = player.heldBlock(click.offHand());
        Found there = new BlockEdit(group).find(click.against());
        return player.held(click.offHand()) == held
                && (now == null || block == null || now.state() == block.state())
                && there != null
                && states.isSameBlock(there.state(), state)
                && group.pose().centreOf(click.against()).minus(player.eye()).length() <= player.reach() + SLACK;
    }

    /** Locks and claims are asked first: the loader's events during the visit see only the hidden level. */
    @Nullable
    Message run(Plot plot) {
        Natures natures = means.natures();
        Text refusal = natures.isInert(state) || natures.isBed(state)
                ? Text.LIVING_INERT
                : natures.isForeign(state, plot.hasData(click.against())) ? Text.LIVING_FOREIGN : null;
        if (refusal != null && block == null) {
            return refusal.with(states.name(state).block());
        }
        Access access = new Access(group);
        boolean usesBlock = refusal == null && !(isSneaking && block != null) && mayUse(access);
        boolean usesItem = block != null ? mayPlace(access, block.state()) : held.worksOnBlocks() && mayWork(access);
        // A listener may have ended the group.
        if ((usesBlock || usesItem) && plot.isLive()) {
            Vec3 shift = plot.offset().corner();
            plot.visit(
                    player,
                    new PlotPort.Click(
                            click.against().plus(plot.offset()),
                            click.side(),
                            click.against().corner().plus(click.point()).plus(shift),
                            click.offHand(),
                            eye.plus(shift),
                            look,
                            usesBlock,
                            usesItem));
        }
        return null;
    }

    private boolean mayUse(Access access) {
        Side otherChest = states.otherChest(state);
        return access.mayUse(Actor.of(player), inWorld(click.against()), state)
                && (otherChest == null
                        || access.mayUse(
                                Actor.of(player), inWorld(click.against().beside(otherChest)), state));
    }

    private boolean mayWork(Access access) {
        return Stream.concat(
                        Stream.of(click.against(), click.against().beside(click.side())),
                        held == Held.BUCKET ? fluidsInSight() : Stream.empty())
                .distinct()
                .allMatch(cell -> group.isActive() && access.mayChange(Actor.of(player), inWorld(cell), state));
    }

    /** An empty bucket takes the first that it finds on its way to the block. */
    private Stream<Pos> fluidsInSight() {
        Vec3 way = click.against().corner().plus(click.point()).minus(eye);
        BlockEdit blocks = new BlockEdit(group);
        return IntStream.range(0, SIGHT_STEPS)
                .mapToObj(step -> Pos.containing(eye.plus(way.times(step / (double) SIGHT_STEPS))))
                .filter(cell -> holds(blocks, cell, means.natures()::isFluid));
    }

    /** Scaffolding that is put on scaffolding goes to the end of the row. */
    private Pos endOfRow(Pos start, int scaffolding) {
        Side way = isSneaking ? click.side() : click.side() == Side.UP ? Side.nearest(look, Side.AROUND) : Side.UP;
        BlockEdit blocks = new BlockEdit(group);
        Pos cell = start;
        while (holds(blocks, cell, state -> states.isSameBlock(state, scaffolding))) {
            cell = cell.beside(way);
        }
        return cell;
    }

    private static boolean holds(BlockEdit blocks, Pos cell, IntPredicate isWanted) {
        Found found = blocks.find(cell);
        return found != null && isWanted.test(found.state());
    }

    /** Every cell that the game may choose for it. */
    private boolean mayPlace(Access access, int placed) {
        List<Pos> cells = new ArrayList<>(List.of(click.against().beside(click.side())));
        if (states.isReplaceable(state) || states.isSameBlock(state, placed)) {
            cells.add(click.against());
        }
        if (states.name(placed).block().equals("minecraft:scaffolding")) {
            cells.addAll(cells.stream().map(cell -> endOfRow(cell, placed)).toList());
        }
        Side other = states.otherHalf(placed);
        if (other != null) {
            Side way = other.isUpright() ? Side.nearest(look, Side.AROUND) : Side.UP;
            cells.addAll(cells.stream().map(cell -> cell.beside(way)).toList());
        }
        return cells.stream()
                .distinct()
                .allMatch(cell -> group.isActive() && access.mayPlace(Actor.of(player), inWorld(cell), placed));
    }

    private Pos inWorld(Pos cell) {
        return group.pose().worldBlockOf(cell);
    }
}
