package dev.zarith.core.math;

import dev.zarith.core.bytes.ByteReader;
import dev.zarith.core.bytes.ByteWriter;
import org.jspecify.annotations.Nullable;

/** The position of a block, in the world or in a group's grid. */
public record Pos(int x, int y, int z) {
    public static final Pos ZERO = new Pos(0, 0, 0);

    /** The block that holds a point. */
    public static Pos containing(Vec3 point) {
        return new Pos((int) Math.floor(point.x()), (int) Math.floor(point.y()), (int) Math.floor(point.z()));
    }

    public static Pos read(ByteReader in) {
        return new Pos(in.i32(), in.i32(), in.i32());
    }

    public ByteWriter write(ByteWriter out) {
        return out.i32(x).i32(y).i32(z);
    }

    public Pos plus(Pos other) {
        return new Pos(x + other.x, y + other.y, z + other.z);
    }

    public Pos minus(Pos other) {
        return new Pos(x - other.x, y - other.y, z - other.z);
    }

    public Pos min(Pos other) {
        return new Pos(Math.min(x, other.x), Math.min(y, other.y), Math.min(z, other.z));
    }

    public Pos max(Pos other) {
        return new Pos(Math.max(x, other.x), Math.max(y, other.y), Math.max(z, other.z));
    }

    /** The neighbour on a side. */
    public Pos beside(Side side) {
        return plus(side.step());
    }

    public Vec3 corner() {
        return new Vec3(x, y, z);
    }

    public Vec3 centre() {
        return new Vec3(x + 0.5, y + 0.5, z + 0.5);
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof Pos that && x == that.x && y == that.y && z == that.z;
    }

    /** A record's own is the same for (0, 1, 0) and (0, 0, 31), so the cells of a large build would share a few. */
    @Override
    public int hashCode() {
        return x + y * 0x9E3779B1 + z * 0x85EBCA77;
    }

    /** As a command takes it. */
    @Override
    public String toString() {
        return x + " " + y + " " + z;
    }
}
