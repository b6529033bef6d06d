package dev.zarith.standin.entity;

import dev.zarith.core.math.GridBox;
import dev.zarith.core.math.Pos;
import dev.zarith.core.math.Vec3;
import dev.zarith.core.math.WorldBox;
import java.util.ArrayList;
import java.util.List;
import java.util.function.DoubleBinaryOperator;

/** Arithmetic on boxes. Axes are numbered 0, 1 and 2. */
public final class Boxes {
    private Boxes() {}

    /** An entity's. */
    public static WorldBox standingAt(Vec3 feet, double width, double height) {
        return new WorldBox(
                feet.minus(new Vec3(width / 2, 0, width / 2)), feet.plus(new Vec3(width / 2, height, width / 2)));
    }

    /** A part of a block's shape. */
    public static WorldBox at(Pos cell, GridBox box) {
        return moved(
                new WorldBox(
                        new Vec3(box.minX(), box.minY(), box.minZ()), new Vec3(box.maxX(), box.maxY(), box.maxZ())),
                cell.corner());
    }

    public static WorldBox moved(WorldBox box, Vec3 by) {
        return new WorldBox(box.min().plus(by), box.max().plus(by));
    }

    public static WorldBox grown(WorldBox box, double margin) {
        Vec3 by = new Vec3(margin, margin, margin);
        return new WorldBox(box.min().minus(by), box.max().plus(by));
    }

    /** The smallest that holds both. */
    public static WorldBox around(WorldBox one, WorldBox other) {
        return new WorldBox(combine(one.min(), other.min(), Math::min), combine(one.max(), other.max(), Math::max));
    }

    /** All that it passes through on a way. */
    public static WorldBox swept(WorldBox box, Vec3 way) {
        return new WorldBox(
                box.min().plus(new Vec3(Math.min(way.x(), 0), Math.min(way.y(), 0), Math.min(way.z(), 0))),
                box.max().plus(new Vec3(Math.max(way.x(), 0), Math.max(way.y(), 0), Math.max(way.z(), 0))));
    }

    /** The cells that it reaches into. */
    public static List<Pos> cells(WorldBox box) {
        return cells(Pos.containing(box.min()), Pos.containing(box.max()));
    }

    /** From one corner to the opposite one, both included. */
    public static List<Pos> cells(Pos corner, Pos opposite) {
        Pos min = corner.min(opposite);
        Pos max = corner.max(opposite);
        List<Pos> cells = new ArrayList<>();
        for (int x = min.x(); x <= max.x(); x++) {
            for (int y = min.y(); y <= max.y(); y++) {
                for (int z = min.z(); z <= max.z(); z++) {
                    cells.add(new Pos(x, y, z));
                }
            }
        }
        return cells;
    }

    private static Vec3 combine(Vec3 one, Vec3 other, DoubleBinaryOperator choice) {
        return new Vec3(
                choice.applyAsDouble(one.x(), other.x()),
                choice.applyAsDouble(one.y(), other.y()),
                choice.applyAsDouble(one.z(), other.z()));
    }

    static double along(Vec3 vector, int axis) {
        return axis == 0 ? vector.x() : axis == 1 ? vector.y() : vector.z();
    }

    static Vec3 onAxis(int axis, double length) {
        return new Vec3(axis == 0 ? length : 0, axis == 1 ? length : 0, axis == 2 ? length : 0);
    }
}
