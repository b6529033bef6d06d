package dev.zarith.standin.plots;

import static dev.zarith.standin.plots.HiddenLevel.NEIGHBOURS;
import static dev.zarith.standin.plots.HiddenLevel.facing;

import dev.zarith.core.math.Pos;
import dev.zarith.core.math.Side;
import dev.zarith.core.math.Vec3;
import dev.zarith.standin.block.BlockState;
import dev.zarith.standin.block.Stack;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** What blocks do when they are placed, when a block beside them changes, and on a scheduled tick. */
record Behaviour(HiddenLevel level) {
    private static final int WATER_TICKS = 5;

    void placed(Pos position, BlockState before) {
        BlockState state = level.state(position);
        if (state.path().equals("sand") || state.path().equals("water")) {
            level.schedule(position, state.path().equals("sand") ? 2 : WATER_TICKS);
        } else if (!before.path().equals(state.path()) && state.path().matches("(sticky_)?piston|tnt|hopper")) {
            new Redstone(level).neighbourChanged(position);
        }
    }

    /** The block on that side has changed. */
    void shapeChanged(Pos position, Side side) {
        BlockState state = level.state(position);
        BlockState beside = level.state(position.beside(side));
        if (!survives(position, state)) {
            level.destroy(position);
        } else if (state.path().endsWith("_door")
                && side == (state.is("half", "lower") ? Side.UP : Side.DOWN)
                && !beside.path().equals(state.path())) {
            level.destroy(position);
        } else if (state.path().equals("observer") && facing(state) == side && state.is("powered", "false")) {
            level.schedule(position, 2);
        } else if (state.path().equals("sand") || state.path().equals("water")) {
            placed(position, state);
        } else if (state.path().endsWith("_stairs") && side.isUpright()) {
            level.set(position, cornered(position, state), 0);
        } else if (state.path().endsWith("_fence") && side.isUpright()) {
            level.set(position, state.with(side.word(), holdsFence(position.beside(side))), 0);
        } else if (state.path().equals("chest") && side.isUpright()) {
            pair(position, state, side, beside);
        }
    }

    void tick(Pos position) {
        BlockState state = level.state(position);
        switch (state.path()) {
            case "sand" -> {
                if (level.isFree(position.beside(Side.DOWN))) {
                    level.set(position, level.block("air"), NEIGHBOURS);
                    level.launch(new Stack("sand", 1), position.corner().plus(new Vec3(0.5, 0, 0.5)), Vec3.ZERO, true);
                }
            }
            case "water" -> flow(position, Integer.parseInt(state.name().get("level")));
            case "dispenser", "dropper" -> new Machines(level).dispense(position, state);
            default -> new Redstone(level).tick(position, state);
        }
    }

    boolean survives(Pos position, BlockState state) {
        Side hold = Redstone.hold(state);
        return hold == null || level.isSturdy(position.beside(hold));
    }

    /** Leaves out that stairs in a straight row stay straight. */
    BlockState cornered(Pos position, BlockState stairs) {
        Side way = facing(stairs);
        for (Side side : List.of(way, way.opposite())) {
            BlockState other = level.state(position.beside(side));
            if (other.path().endsWith("_stairs") && facing(other) != way && facing(other) != way.opposite()) {
                return stairs.with(
                        "shape",
                        (side == way ? "outer_" : "inner_") + (facing(other) == way.clockwise() ? "right" : "left"));
            }
        }
        return stairs.with("shape", "straight");
    }

    BlockState joined(Pos position, BlockState fence) {
        BlockState joined = fence;
        for (Side side : Side.AROUND) {
            joined = joined.with(side.word(), holdsFence(position.beside(side)));
        }
        return joined;
    }

    private boolean holdsFence(Pos position) {
        return level.isSturdy(position) || level.state(position).path().matches(".*_fence(_gate)?");
    }

    static @Nullable Side otherChest(BlockState chest) {
        return chest.is("type", "left")
                ? facing(chest).clockwise()
                : chest.is("type", "right") ? facing(chest).clockwise().opposite() : null;
    }

    private void pair(Pos position, BlockState chest, Side side, BlockState beside) {
        if (beside.path().equals("chest") && chest.is("type", "single") && otherChest(beside) == side.opposite()) {
            level.set(position, chest.with("type", beside.is("type", "left") ? "right" : "left"), 0);
        } else if (!beside.path().equals("chest") && otherChest(chest) == side) {
            level.set(position, chest.with("type", "single"), 0);
        }
    }

    /** Down if it can, and else to all sides. It dries up with nothing to feed it. */
    private void flow(Pos position, int depth) {
        Pos below = position.beside(Side.DOWN);
        boolean isFed = depth == 0
                || level.state(position.beside(Side.UP)).path().equals("water")
                || (depth < 8
                        && Side.AROUND.stream()
                                .map(side -> level.state(position.beside(side)))
                                .anyMatch(next -> next.path().equals("water")
                                        && Integer.parseInt(next.name().get("level")) % 8 < depth));
        if (!isFed) {
            level.set(position, level.block("air"), NEIGHBOURS);
        } else if (level.state(below).isAir()) {
            level.set(below, level.block("water[level=8]"), NEIGHBOURS);
        } else if (depth % 8 < 7 && !level.state(below).path().equals("water")) {
            Side.AROUND.stream()
                    .map(position::beside)
                    .filter(next -> level.state(next).isAir())
                    .forEach(next -> level.set(next, level.block("water[level=" + (depth % 8 + 1) + "]"), NEIGHBOURS));
        }
    }
}
