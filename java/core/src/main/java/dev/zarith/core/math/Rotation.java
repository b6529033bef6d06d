package dev.zarith.core.math;

import dev.zarith.core.bytes.ByteReader;

/** A unit quaternion. */
public record Rotation(double x, double y, double z, double w) {
    public static final Rotation NONE = new Rotation(0, 0, 0, 1);

    /** A right-handed turn about {@code axis}, which may have any length but zero. */
    public static Rotation about(Vec3 axis, double radians) {
        Vec3 part = axis.times(Math.sin(radians / 2) / axis.length());
        return new Rotation(part.x(), part.y(), part.z(), Math.cos(radians / 2));
    }

    public static Rotation read(ByteReader in) {
        return new Rotation(in.f64(), in.f64(), in.f64(), in.f64());
    }

    /** Turns by {@code first}, and then by this. */
    public Rotation after(Rotation first) {
        Vec3 part = first.axis().times(w).plus(axis().times(first.w)).plus(axis().cross(first.axis()));
        return new Rotation(part.x(), part.y(), part.z(), w * first.w - axis().dot(first.axis()));
    }

    public Rotation inverse() {
        return new Rotation(-x, -y, -z, w);
    }

    public Vec3 apply(Vec3 vector) {
        Vec3 twice = axis().cross(vector).times(2);
        return vector.plus(twice.times(w)).plus(axis().cross(twice));
    }

    private Vec3 axis() {
        return new Vec3(x, y, z);
    }
}
