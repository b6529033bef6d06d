package dev.zarith.standin.entity;

import dev.zarith.core.math.GridBox;
import dev.zarith.core.math.Pos;
import dev.zarith.core.math.Vec3;
import dev.zarith.core.math.WorldBox;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Set;
import java.util.TreeSet;
import org.jspecify.annotations.Nullable;

/** How the world's blocks stop a box. */
public final class Collisions {
    /** Boxes that overlap by less than this only touch. */
    static final double TOUCH = 1e-7;

    private Collisions() {}

    /** The whole shape of each block that reaches into a region. */
    public static List<WorldBox> obstacles(World world, WorldBox region) {
        List<WorldBox> found = new ArrayList<>();
        // A fence is higher than its cell.
        for (Pos cell : Boxes.cells(Boxes.swept(region, new Vec3(0, -0.5, 0)))) {
            List<GridBox> shape = world.shapeAt(cell);
            if (!shape.isEmpty()) {
                List<WorldBox> parts =
                        shape.stream().map(box -> Boxes.at(cell, box)).toList();
                if (parts.stream().anyMatch(region::intersects)) {
                    found.addAll(parts);
                }
            }
        }
        return found;
    }

    public static boolean isFree(World world, WorldBox box) {
        return obstacles(world, box).isEmpty();
    }

    /** Of the blocks under a box's bottom, the one whose middle is nearest to the feet. */
    static @Nullable Pos support(World world, WorldBox box, Vec3 feet) {
        WorldBox sole = new WorldBox(
                box.min().minus(new Vec3(0, 1e-6, 0)),
                new Vec3(box.max().x(), box.min().y(), box.max().z()));
        return Boxes.cells(Boxes.swept(sole, new Vec3(0, -0.5, 0))).stream()
                .filter(cell -> world.shapeAt(cell).stream()
                        .anyMatch(part -> Boxes.at(cell, part).intersects(sole)))
                .min(Comparator.comparingDouble(
                        cell -> cell.centre().minus(feet).length()))
                .orElse(null);
    }

    /** What becomes of a move. One who is on the ground, or lands, takes the lowest step that gets them farther. */
    static Vec3 resolve(World world, WorldBox box, Vec3 wish, double stepHeight, boolean onGround) {
        Vec3 plain = slide(box, wish, obstacles(world, Boxes.swept(box, wish)));
        boolean lands = wish.y() < 0 && plain.y() != wish.y();
        if (stepHeight <= 0 || !(onGround || lands) || (plain.x() == wish.x() && plain.z() == wish.z())) {
            return plain;
        }
        Vec3 descent = new Vec3(0, lands ? plain.y() : 0, 0);
        WorldBox start = Boxes.moved(box, descent);
        WorldBox reach = Boxes.swept(start, new Vec3(wish.x(), stepHeight, wish.z()));
        List<WorldBox> near = obstacles(world, Boxes.swept(reach, new Vec3(0, lands ? 0 : -1e-5, 0)));
        Set<Double> rises = new TreeSet<>();
        for (WorldBox obstacle : near) {
            rises.add(obstacle.min().y() - start.min().y());
            rises.add(obstacle.max().y() - start.min().y());
        }
        for (double rise : rises) {
            if (rise >= 0 && rise <= stepHeight && rise != plain.y()) {
                Vec3 stepped = slide(start, new Vec3(wish.x(), rise, wish.z()), near);
                if (Math.hypot(stepped.x(), stepped.z()) > Math.hypot(plain.x(), plain.z())) {
                    return stepped.plus(descent);
                }
            }
        }
        return plain;
    }

    /** One axis at a time: the vertical, and then the one with more of the motion. */
    private static Vec3 slide(WorldBox box, Vec3 wish, List<WorldBox> obstacles) {
        if (obstacles.isEmpty()) {
            return wish;
        }
        int major = Math.abs(wish.x()) < Math.abs(wish.z()) ? 2 : 0;
        Vec3 done = Vec3.ZERO;
        for (int axis : new int[] {1, major, 2 - major}) {
            WorldBox from = Boxes.moved(box, done);
            double way = Boxes.along(wish, axis);
            for (WorldBox obstacle : obstacles) {
                way = shorten(from, axis, way, obstacle);
            }
            done = done.plus(Boxes.onAxis(axis, way));
        }
        return done;
    }

    /** An obstacle that the box is already inside does not stop it. */
    private static double shorten(WorldBox box, int axis, double way, WorldBox obstacle) {
        if (Math.abs(way) < TOUCH) {
            return 0;
        }
        if (!overlap(box, obstacle, (axis + 1) % 3) || !overlap(box, obstacle, (axis + 2) % 3)) {
            return way;
        }
        double gap = way > 0
                ? Boxes.along(obstacle.min(), axis) - Boxes.along(box.max(), axis)
                : Boxes.along(box.min(), axis) - Boxes.along(obstacle.max(), axis);
        return gap < -TOUCH ? way : Math.signum(way) * Math.min(Math.abs(way), gap);
    }

    private static boolean overlap(WorldBox box, WorldBox other, int axis) {
        return Boxes.along(box.min(), axis) + TOUCH < Boxes.along(other.max(), axis)
                && Boxes.along(other.min(), axis) + TOUCH < Boxes.along(box.max(), axis);
    }
}
