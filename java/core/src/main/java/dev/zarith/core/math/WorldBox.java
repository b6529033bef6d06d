package dev.zarith.core.math;

import dev.zarith.core.bytes.ByteReader;
import dev.zarith.core.bytes.ByteWriter;

/** An axis-aligned box in the world. */
public record WorldBox(Vec3 min, Vec3 max) {
    /** The smallest one that holds a box of a group's grid. */
    public static WorldBox around(GridBox box, Pose pose) {
        Vec3 half = box.size().times(0.5);
        Vec3 x = pose.rotation().apply(new Vec3(half.x(), 0, 0));
        Vec3 y = pose.rotation().apply(new Vec3(0, half.y(), 0));
        Vec3 z = pose.rotation().apply(new Vec3(0, 0, half.z()));
        return around(pose.toWorld(box.centre()), absolute(x).plus(absolute(y)).plus(absolute(z)));
    }

    public static WorldBox around(Vec3 centre, Vec3 halfSize) {
        return new WorldBox(centre.minus(halfSize), centre.plus(halfSize));
    }

    public static WorldBox read(ByteReader in) {
        return new WorldBox(Vec3.read(in), Vec3.read(in));
    }

    /** The world's border is a box without end, and the library takes only finite numbers. */
    public ByteWriter write(ByteWriter out) {
        return finite(max).write(finite(min).write(out));
    }

    public Vec3 centre() {
        return min.plus(max).times(0.5);
    }

    /** The middle of its upper side. */
    public Vec3 top() {
        return new Vec3(centre().x(), max.y(), centre().z());
    }

    public double volume() {
        Vec3 size = max.minus(min);
        return size.x() * size.y() * size.z();
    }

    /** Whether they overlap. Touching is not enough. */
    public boolean intersects(WorldBox other) {
        return min.x() < other.max.x()
                && other.min.x() < max.x()
                && min.y() < other.max.y()
                && other.min.y() < max.y()
                && min.z() < other.max.z()
                && other.min.z() < max.z();
    }

    private static Vec3 absolute(Vec3 vector) {
        return new Vec3(Math.abs(vector.x()), Math.abs(vector.y()), Math.abs(vector.z()));
    }

    private static Vec3 finite(Vec3 corner) {
        return new Vec3(finite(corner.x()), finite(corner.y()), finite(corner.z()));
    }

    private static double finite(double value) {
        return Math.clamp(value, -Double.MAX_VALUE, Double.MAX_VALUE);
    }
}
