package dev.zarith.core.riding;

import dev.zarith.core.math.Vec3;
import dev.zarith.core.math.WorldBox;
import java.util.Comparator;
import java.util.List;
import java.util.stream.Stream;

/** Keeps a body that is put somewhere, and not moved there, out of the world's blocks. */
final class Clearance {
    /** A way is clear if it grazes blocks by less, which the game's own check forgives. */
    private static final double GRAZE = 0.05;
    /** The game takes a smaller overlap for a touch. */
    private static final double TOUCH = 1e-8;
    /** A body that overlaps a block by more is lifted over it. */
    private static final double NUDGE = 0.3;

    private static final int MAX_PUSHES = 64;
    /** Ten seconds of the fastest group. */
    private static final double LONGEST_WAY = 1600;

    private Clearance() {}

    static boolean isClear(BodyPort body, Vec3 from, Vec3 to) {
        Vec3 way = to.minus(from);
        if (!(way.length() <= LONGEST_WAY)) {
            return false;
        }
        int steps = (int) Math.ceil(way.length());
        for (int step = 0; step < steps; step++) {
            Vec3 middle = from.plus(way.times((step + 0.5) / steps));
            Vec3 half = new Vec3(Math.abs(way.x()), Math.abs(way.y()), Math.abs(way.z())).times(0.5 / steps);
            if (!blocksIn(body, boxAt(body, middle, half, GRAZE)).isEmpty()) {
                return false;
            }
        }
        return true;
    }

    /** The place at or near {@code feet} where the body is in no block. */
    static Vec3 freePlace(BodyPort body, Vec3 feet) {
        Vec3 place = feet;
        for (int pushes = 0; pushes < MAX_PUSHES; pushes++) {
            List<WorldBox> blocks = blocksIn(body, boxAt(body, place, Vec3.ZERO, TOUCH));
            if (blocks.isEmpty()) {
                return place;
            }
            WorldBox own = boxAt(body, place, Vec3.ZERO, 0);
            WorldBox lowest = blocks.stream()
                    .min(Comparator.comparingDouble(block -> block.max().y()))
                    .orElseThrow();
            Vec3 forth = lowest.max().minus(own.min());
            Vec3 back = lowest.min().minus(own.max());
            Vec3 up = new Vec3(0, forth.y(), 0);
            Vec3 shortest = Stream.of(
                            up,
                            new Vec3(forth.x(), 0, 0),
                            new Vec3(back.x(), 0, 0),
                            new Vec3(0, 0, forth.z()),
                            new Vec3(0, 0, back.z()),
                            new Vec3(0, back.y(), 0))
                    .min(Comparator.comparingDouble(Vec3::length))
                    .orElseThrow();
            // In a gap too narrow for it, nudges would go to and fro for ever.
            place = place.plus(pushes < MAX_PUSHES / 8 && shortest.length() <= NUDGE ? shortest : up);
        }
        return feet;
    }

    private static List<WorldBox> blocksIn(BodyPort body, WorldBox box) {
        return body.terrain(box).stream().filter(box::intersects).toList();
    }

    private static WorldBox boxAt(BodyPort body, Vec3 feet, Vec3 growth, double inset) {
        Vec3 half = new Vec3(body.width(), body.height(), body.width()).times(0.5);
        return WorldBox.around(
                feet.plus(new Vec3(0, half.y(), 0)), half.plus(growth).minus(new Vec3(inset, inset, inset)));
    }
}
