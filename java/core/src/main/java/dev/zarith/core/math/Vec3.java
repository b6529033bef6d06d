package dev.zarith.core.math;

import dev.zarith.core.bytes.ByteReader;
import dev.zarith.core.bytes.ByteWriter;
import dev.zarith.core.constants.Limits;

/** A point or a direction. */
public record Vec3(double x, double y, double z) {
    public static final Vec3 ZERO = new Vec3(0, 0, 0);

    public static Vec3 read(ByteReader in) {
        return new Vec3(in.f64(), in.f64(), in.f64());
    }

    /** As positions in a grid travel. */
    public static Vec3 readFloats(ByteReader in) {
        return new Vec3(in.f32(), in.f32(), in.f32());
    }

    public ByteWriter write(ByteWriter out) {
        return out.f64(x).f64(y).f64(z);
    }

    public ByteWriter writeFloats(ByteWriter out) {
        return out.f32((float) x).f32((float) y).f32((float) z);
    }

    public Vec3 plus(Vec3 other) {
        return new Vec3(x + other.x, y + other.y, z + other.z);
    }

    public Vec3 minus(Vec3 other) {
        return new Vec3(x - other.x, y - other.y, z - other.z);
    }

    public Vec3 times(double factor) {
        return new Vec3(x * factor, y * factor, z * factor);
    }

    public Vec3 cross(Vec3 other) {
        return new Vec3(y * other.z - z * other.y, z * other.x - x * other.z, x * other.y - y * other.x);
    }

    public double dot(Vec3 other) {
        return x * other.x + y * other.y + z * other.z;
    }

    /** Whether a group could be there, which is up to a little past the world's border. */
    public boolean isInWorld() {
        return Math.max(Math.max(Math.abs(x), Math.abs(y)), Math.abs(z)) <= Limits.WORLD_REACH;
    }

    /** Throws {@link IllegalArgumentException} unless it {@link #isInWorld}. */
    public Vec3 requireInWorld() {
        if (!isInWorld()) {
            throw new IllegalArgumentException(x + " " + y + " " + z + " is outside the world");
        }
        return this;
    }

    public double length() {
        return Math.sqrt(dot(this));
    }
}
