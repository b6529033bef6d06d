package dev.zarith.standin.entity;

import dev.zarith.core.constants.FluidIds;
import dev.zarith.core.math.Pos;
import dev.zarith.core.math.Side;
import dev.zarith.core.math.Vec3;
import dev.zarith.standin.block.BlockState;
import java.util.List;

/** The sum of the flow in the cells of water that an entity is in. Waterfalls and lava have none here. */
public record Current(Vec3 sum, int cells) {
    static final Current NONE = new Current(Vec3.ZERO, 0);

    private static final List<Side> AROUND = List.of(Side.NORTH, Side.EAST, Side.SOUTH, Side.WEST);

    /** With one more cell, for an entity that is {@code depth} deep in the water. */
    Current with(World world, Pos cell, double depth) {
        double own = heightAt(world, cell);
        Vec3 flow = Vec3.ZERO;
        for (Side side : AROUND) {
            Pos next = cell.beside(side);
            double beside = heightAt(world, next);
            double below = world.shapeAt(next).isEmpty() ? heightAt(world, next.beside(Side.DOWN)) : 0;
            double drop = beside > 0 ? own - beside : below > 0 ? own - below + 8 / 9.0 : 0;
            flow = flow.plus(side.step().corner().times(drop));
        }
        Vec3 unit = flow.length() < 1e-5 ? Vec3.ZERO : flow.times(1 / flow.length());
        return new Current(sum.plus(unit.times(depth < 0.4 ? depth : 1)), cells + 1);
    }

    /** What it adds to a velocity. */
    Vec3 push(Vec3 velocity, boolean isPlayer) {
        if (sum.dot(sum) < 1e-5) {
            return Vec3.ZERO;
        }
        double strength = 0.014 * (isPlayer ? sum.length() / cells : 1);
        boolean rests = Math.abs(velocity.x()) < 0.003 && Math.abs(velocity.z()) < 0.003;
        return sum.times((rests ? Math.max(strength, 0.0045) : strength) / sum.length());
    }

    private static double heightAt(World world, Pos cell) {
        BlockState state = world.blockAt(cell);
        return state.facts().fluid() == FluidIds.WATER ? state.fluidHeight() : 0;
    }
}
