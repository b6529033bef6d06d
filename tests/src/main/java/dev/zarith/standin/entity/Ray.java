package dev.zarith.standin.entity;

import dev.zarith.core.block.BlockFacts;
import dev.zarith.core.math.GridBox;
import dev.zarith.core.math.Pos;
import dev.zarith.core.math.Side;
import dev.zarith.core.math.Vec3;
import dev.zarith.core.math.WorldBox;
import java.util.List;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** A look or a flight through the world's blocks. {@code direction} is a unit vector. */
public record Ray(Vec3 from, Vec3 direction, double length) {
    /** The first block whose {@code shape} it meets. */
    public @Nullable Struck cast(World world, Function<BlockFacts, List<GridBox>> shape) {
        Struck nearest = null;
        for (double start = 0; start < length && nearest == null; start++) {
            double end = Math.min(length, start + 1);
            Vec3 point = from.plus(direction.times(start));
            for (Pos cell : Boxes.cells(Boxes.swept(new WorldBox(point, point), direction.times(end - start)))) {
                for (GridBox part : shape.apply(world.blockAt(cell).facts())) {
                    Struck struck = enter(cell, Boxes.at(cell, part));
                    if (struck != null && struck.distance() <= (nearest == null ? end : nearest.distance())) {
                        nearest = struck;
                    }
                }
            }
        }
        return nearest;
    }

    private @Nullable Struck enter(Pos cell, WorldBox box) {
        double entry = 0;
        double exit = Double.POSITIVE_INFINITY;
        Vec3 outward = direction.times(-1);
        for (int axis = 0; axis < 3; axis++) {
            double speed = Boxes.along(direction, axis);
            double low = Boxes.along(box.min().minus(from), axis);
            double high = Boxes.along(box.max().minus(from), axis);
            if (speed == 0) {
                if (low > 0 || high <= 0) {
                    return null;
                }
                continue;
            }
            double first = Math.min(low / speed, high / speed);
            if (first > entry) {
                entry = first;
                outward = Boxes.onAxis(axis, -speed);
            }
            exit = Math.min(exit, Math.max(low / speed, high / speed));
        }
        return entry < exit ? new Struck(cell, Side.nearest(outward, Side.ALL), entry) : null;
    }

    /** Where it meets a block. */
    public record Struck(Pos cell, Side side, double distance) {}
}
