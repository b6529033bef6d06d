package dev.zarith.standin.plots;

import static dev.zarith.standin.plots.HiddenLevel.NEIGHBOURS;

import dev.zarith.core.math.Pos;
import dev.zarith.core.math.Side;
import dev.zarith.standin.block.BlockState;
import dev.zarith.standin.block.Items;
import java.util.stream.Stream;

/**
 * Water, and lava as in the Nether. Both spread to all sides, and do not look for the nearest hole. They make no new
 * source, and do not flow into each other.
 */
record Fluids(HiddenLevel level) {
    private static final int FALLING = 8;
    private static final int DRY = -1;

    static boolean isFluid(BlockState state) {
        return state.path().equals("water") || state.path().equals("lava");
    }

    /** It has been placed, or a block beside it has changed. */
    void stir(Pos position, BlockState fluid) {
        boolean isWater = fluid.path().equals("water");
        if (!isWater
                && Stream.concat(Side.AROUND.stream(), Stream.of(Side.UP))
                        .anyMatch(side -> holds(position.beside(side), "water"))) {
            level.set(position, level.block(depth(position) == 0 ? "obsidian" : "cobblestone"), NEIGHBOURS);
        } else {
            level.schedule(position, isWater ? 5 : 10);
        }
    }

    /** It takes its level from what feeds it. Then it goes down, or else to all sides. Only a source does both. */
    void tick(Pos position, String fluid) {
        int depth = depth(position) == 0 ? 0 : fedDepth(position, fluid);
        if (depth != depth(position)) {
            level.set(position, depth == DRY ? level.block("air") : flowing(fluid, depth), NEIGHBOURS);
        }
        Pos below = position.beside(Side.DOWN);
        if (depth == DRY || (depth != 0 && holds(below, fluid))) {
            return;
        } else if (givesWay(below)) {
            spreadTo(below, flowing(fluid, FALLING));
        } else if (depth % FALLING < 7) {
            Side.AROUND.stream()
                    .map(position::beside)
                    .filter(this::givesWay)
                    .forEach(next -> spreadTo(next, flowing(fluid, depth % FALLING + 1)));
        }
    }

    private int fedDepth(Pos position, String fluid) {
        return holds(position.beside(Side.UP), fluid)
                ? FALLING
                : Side.AROUND.stream()
                        .map(position::beside)
                        .filter(next -> holds(next, fluid))
                        .mapToInt(next -> depth(next) % FALLING + 1)
                        .filter(depth -> depth < FALLING)
                        .min()
                        .orElse(DRY);
    }

    /** Water drops what it washes away before it asks for the cell. */
    private void spreadTo(Pos position, BlockState fluid) {
        if (fluid.path().equals("water") && !level.state(position).isAir()) {
            level.drop(Items.loot(level.state(position), null), position.centre());
        }
        level.set(position, fluid, NEIGHBOURS);
    }

    private boolean givesWay(Pos position) {
        return level.state(position).isAir() || level.state(position).path().matches(".*torch|wheat|lever");
    }

    private boolean holds(Pos position, String fluid) {
        return level.state(position).path().equals(fluid);
    }

    private int depth(Pos position) {
        return Integer.parseInt(level.state(position).name().get("level"));
    }

    private BlockState flowing(String fluid, int depth) {
        return level.block(fluid + "[level=" + depth + "]");
    }
}
