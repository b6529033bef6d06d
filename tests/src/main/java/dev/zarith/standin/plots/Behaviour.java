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
    void placed(Pos position, BlockState before) {
        BlockState state = level.state(position);
        if (state.path().equals("sand")) {
            level.schedule(position, 2);
        } else if (Fluids.isFluid(state)) {
            new Fluids(level).stir(position, state);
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
        } else if (state.path().equals("sand") || Fluids.isFluid(state)) {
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
            case "water", "lava" -> new Fluids(level).tick(position, state.path());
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
}
