package dev.zarith.core.server.mods;

import dev.zarith.core.constants.FluidIds;
import dev.zarith.core.math.Pos;
import dev.zarith.core.math.Vec3;
import dev.zarith.core.server.group.ServerGroup;
import dev.zarith.core.server.port.Block;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** The water in and around a group: its own water blocks, the water in rooms, and elsewhere the world's. */
public record Waters(ServerGroup group) {
    /** Water that has run this many blocks from its source has no depth left. Higher levels are of falling water. */
    private static final int LEVELS = 8;

    /** False for a group that is not active, and where the world is not loaded. */
    public boolean covers(Vec3 point) {
        if (!Double.isFinite(point.length())) {
            throw new IllegalArgumentException("the point must be finite, not " + point);
        } else if (!group.isActive()) {
            return false;
        } else if (covers(group.pose().toLocal(point), this::stateAboard)) {
            return true;
        }
        Boolean isFlooded = group.host().server().mods().isFlooded(group.id(), point);
        return isFlooded == null ? covers(point, this::stateInWorld) : isFlooded;
    }

    /** The top block of a pool is not full, as in the game. */
    private boolean covers(Vec3 point, Function<Pos, @Nullable Integer> stateAt) {
        Pos cell = Pos.containing(point);
        Integer state = stateAt.apply(cell);
        if (state == null || !isWater(state)) {
            return false;
        }
        int level = group.host().states().facts(state).fluidLevel();
        double height = (LEVELS - (level < LEVELS ? level : 0)) / (LEVELS + 1.0);
        return point.y() - cell.y() < height || isWater(stateAt.apply(cell.plus(new Pos(0, 1, 0))));
    }

    private boolean isWater(@Nullable Integer state) {
        return state != null && group.host().states().facts(state).fluid() == FluidIds.WATER;
    }

    private @Nullable Integer stateAboard(Pos cell) {
        Block block = group.block(cell);
        return block == null ? null : block.state();
    }

    private @Nullable Integer stateInWorld(Pos cell) {
        return group.host().level().isReadable(cell) ? group.host().level().state(cell) : null;
    }
}
