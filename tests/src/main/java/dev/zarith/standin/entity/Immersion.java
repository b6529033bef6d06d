package dev.zarith.standin.entity;

import dev.zarith.core.constants.FluidIds;
import dev.zarith.core.math.Pos;
import dev.zarith.core.math.Side;
import dev.zarith.core.math.Vec3;
import dev.zarith.core.math.WorldBox;
import dev.zarith.core.riding.Pool;
import dev.zarith.core.riding.Rider;
import dev.zarith.standin.block.BlockState;

/**
 * How a body stands in the world's fluids.
 *
 * @param water how far the surface is above its feet, or 0
 */
public record Immersion(double water, double lava, boolean isEyeInWater, Current current) {
    static final Immersion DRY = new Immersion(0, 0, false, Current.NONE);

    /** It looks in the cells of {@code searched}. */
    static Immersion of(World world, WorldBox searched, Vec3 feet, Vec3 eye) {
        double water = 0;
        double lava = 0;
        boolean isEyeInWater = false;
        Current current = Current.NONE;
        for (Pos cell : Boxes.cells(searched)) {
            BlockState state = world.blockAt(cell);
            int fluid = state.facts().fluid();
            if (fluid != FluidIds.NONE) {
                boolean isCovered = world.blockAt(cell.beside(Side.UP)).facts().fluid() == fluid;
                double surface = cell.y() + (isCovered ? 1 : state.fluidHeight());
                if (surface < searched.min().y()) {
                    continue;
                }
                if (fluid == FluidIds.WATER) {
                    water = Math.max(water, surface - feet.y());
                    current = current.with(world, cell, water);
                    isEyeInWater |= cell.equals(Pos.containing(eye)) && eye.y() <= surface;
                } else {
                    lava = Math.max(lava, surface - feet.y());
                }
            }
        }
        return new Immersion(water, lava, isEyeInWater, current);
    }

    /** With a group's own fluids. */
    Immersion withPool(Rider rider) {
        Pool pool = rider.pool(FluidIds.WATER);
        double molten = rider.pool(FluidIds.LAVA).depth();
        return new Immersion(
                Math.max(water, pool.depth()), Math.max(lava, molten), isEyeInWater || pool.coversEyes(), current);
    }

    public boolean isInWater() {
        return water > 0;
    }

    public boolean isInFluid() {
        return water > 0 || lava > 0;
    }
}
