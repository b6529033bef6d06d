package dev.zarith.core.server.helm;

import dev.zarith.core.block.BlockTag;
import dev.zarith.core.math.Pos;
import dev.zarith.core.math.Side;
import dev.zarith.core.server.group.GroupHost;
import dev.zarith.core.text.Refusal;
import dev.zarith.core.text.Text;
import java.util.ArrayDeque;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Queue;
import org.jspecify.annotations.Nullable;

/** The blocks of the world that are connected to a helm. */
final class Build {
    /** So that a small size limit does not make a stone hull count as ground. */
    private static final int LEAST_GROUND = 32_768;

    /** Their states, nearest to the helm first. */
    final Map<Pos, Integer> blocks = new LinkedHashMap<>();

    private final GroupHost host;
    private final Joints joints;
    private final Gardens gardens;
    private final int limit;
    private @Nullable Pos footing;

    Build(GroupHost host, int limit) {
        this.host = host;
        this.limit = limit;
        joints = new Joints(host.states());
        gardens = new Gardens(host, Math.max(limit, LEAST_GROUND));
    }

    void gather(Pos helm) throws Refusal {
        Queue<Pos> open = new ArrayDeque<>(List.of(helm));
        blocks.put(helm, host.level().state(helm));
        while (!open.isEmpty()) {
            Pos cell = open.remove();
            int state = host.level().state(cell);
            for (Pos step : Joints.STEPS) {
                Pos next = cell.plus(step);
                if (!blocks.containsKey(next) && belongs(state, step, next)) {
                    blocks.put(next, host.level().state(next));
                    open.add(next);
                }
            }
            if (blocks.size() > limit) {
                throw Text.HELM_TOO_LARGE.refusal(limit, new Neck(List.copyOf(blocks.keySet()), open.size()).find());
            }
        }
    }

    /** The nearest block that stands on the ground, if any does. */
    @Nullable
    Pos footing() {
        return footing;
    }

    /** A measure of the work so far. */
    int cellsRead() {
        return blocks.size() * Joints.STEPS.size() + gardens.cellsRead() * Side.ALL.size();
    }

    private boolean belongs(int from, Pos step, Pos cell) throws Refusal {
        if (!host.level().isLoaded(cell)) {
            throw Text.NOT_LOADED.refusal(cell);
        } else if (!host.level().isReadable(cell)) {
            return false;
        }
        int state = host.level().state(cell);
        if (!joints.leads(from, step, state)) {
            return false;
        } else if (!host.states().isIn(state, BlockTag.TERRAIN) || gardens.comesAlong(cell)) {
            return true;
        }
        if (footing == null && step.equals(Side.DOWN.step()) && joints.isSolid(state)) {
            footing = cell.minus(step);
        }
        return false;
    }
}
