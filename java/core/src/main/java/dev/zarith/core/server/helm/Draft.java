package dev.zarith.core.server.helm;

import dev.zarith.core.block.BlockList;
import dev.zarith.core.block.BlockTag;
import dev.zarith.core.bridge.generated.VehiclesCalls.Survey;
import dev.zarith.core.math.Pos;
import dev.zarith.core.math.Side;
import dev.zarith.core.math.Vec3;
import dev.zarith.core.server.States;
import dev.zarith.core.server.assembly.Assembly.Change;
import dev.zarith.core.server.assembly.Cutout;
import dev.zarith.core.server.group.GroupHost;
import dev.zarith.core.server.port.PlayerPort;
import dev.zarith.core.text.Refusal;
import dev.zarith.core.text.Text;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Consumer;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/**
 * What a helm in the world would launch.
 *
 * @param origin the lowest corner of its blocks
 * @param surface the y of the top water around it, if it is in water
 * @param footing a block of it that stands on the ground, if any does
 */
record Draft(
        Pos helm,
        Side facing,
        Pos origin,
        List<Change> changes,
        @Nullable Integer surface,
        @Nullable Pos footing) {
    /** As far as physics goes. */
    private static final int LONGEST = 512;

    /** Changes nothing, and fires no event. {@code work} is told how many cells were read, even after a refusal. */
    static Draft of(GroupHost host, PlayerPort player, Pos helm, int limit, Consumer<Integer> work) throws Refusal {
        Build build = new Build(host, limit);
        try {
            build.gather(helm);
        } finally {
            work.accept(build.cellsRead());
        }
        Set<Pos> cells = build.blocks.keySet();
        if (cells.size() == 1) {
            throw Text.HELM_ALONE.refusal();
        }
        for (Map.Entry<Pos, Integer> block : build.blocks.entrySet()) {
            requireMovable(host.states(), player, block.getKey(), block.getValue());
        }
        Pos from = cells.stream().reduce(helm, Pos::min);
        Pos to = cells.stream().reduce(helm, Pos::max);
        Pos size = to.minus(from).plus(new Pos(1, 1, 1));
        if (Math.max(size.x(), Math.max(size.y(), size.z())) > LONGEST
                || size.x() * size.y() * size.z() > Cutout.CELLS) {
            throw Text.HELM_TOO_WIDE.refusal(size.x(), size.y(), size.z(), LONGEST, Cutout.CELLS);
        }
        for (int x = from.x() >> 4; x <= to.x() >> 4; x++) {
            for (int z = from.z() >> 4; z <= to.z() >> 4; z++) {
                if (!host.level().isLoaded(x, z)) {
                    throw Text.NOT_LOADED.refusal(new Pos(x * 16, from.y(), z * 16));
                }
            }
        }
        Cutout cutout = new Cutout(host, cells, from, to);
        work.accept(cutout.volume());
        Side facing = facingOf(host.states(), host.level().state(helm), player.look());
        return new Draft(helm, facing, from, cutout.changes(), cutout.surface(), build.footing());
    }

    /** A lectern faces its reader. A helm block with no front faces the way the player looks. */
    static Side facingOf(States states, int helm, Vec3 look) {
        boolean hasFront = states.has(helm, "facing") && states.facing(helm).isUpright();
        return hasFront ? states.facing(helm).opposite() : Side.nearest(look, Side.AROUND);
    }

    /** The cells of the world that would leave. */
    Set<Pos> cells() {
        return changes.stream()
                .filter(change -> change.aboard() != null)
                .map(Change::position)
                .collect(Collectors.toCollection(LinkedHashSet::new));
    }

    Survey survey(GroupHost host) {
        BlockList blocks = new BlockList();
        for (Change change : changes) {
            Integer state = change.aboard();
            if (state != null) {
                blocks.add(change.position().minus(origin), state);
            }
        }
        return host.server().vehicles().survey(blocks, helm.minus(origin), facing);
    }

    /** In the grid. A source fills eight ninths of its cell. */
    @Nullable
    Double waterline() {
        return surface == null ? null : surface - origin.y() + 8 / 9.0;
    }

    static void requireMovable(States states, PlayerPort player, Pos cell, int state) throws Refusal {
        boolean isUnbreakable = states.facts(state).hardness() < 0 && !player.isCreative();
        if (isUnbreakable || states.isIn(state, BlockTag.FORBIDDEN) || !player.mayHandle(state)) {
            throw Text.HELM_FORBIDDEN.refusal(states.name(state).block(), cell);
        } else if (!player.mayBuild(cell) || !player.mayInteract(cell)) {
            throw Text.PROTECTED.refusal(cell);
        }
    }
}
