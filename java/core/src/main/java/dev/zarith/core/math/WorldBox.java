package dev.zarith.core.math;

/** An axis-aligned box in the world. */
public record WorldBox(Vec3 min, Vec3 max) {
    /** The smallest one that holds a box of a group's grid. */
    public static WorldBox around(Box box, Pose pose) {
        Vec3 x = pose.rotation().apply(new Vec3((box.maxX() - box.minX()) / 2, 0, 0));
        Vec3 y = pose.rotation().apply(new Vec3(0, (box.maxY() - box.minY()) / 2, 0));
        Vec3 z = pose.rotation().apply(new Vec3(0, 0, (box.maxZ() - box.minZ()) / 2));
        return around(pose.toWorld(box.centre()), absolute(x).plus(absolute(y)).plus(absolute(z)));
    }

    public static WorldBox around(Vec3 centre, Vec3 halfSize) {
        return new WorldBox(centre.minus(halfSize), centre.plus(halfSize));
    }

    public Vec3 centre() {
        return min.plus(max).times(0.5);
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
}
