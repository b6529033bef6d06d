package dev.zarith.core.math;

import dev.zarith.core.bytes.ByteReader;
import dev.zarith.core.bytes.ByteWriter;

/** An axis-aligned box in a block's cell or a group's grid. */
public record Box(float minX, float minY, float minZ, float maxX, float maxY, float maxZ) {
    /** A whole cell. */
    public static final Box UNIT = new Box(0, 0, 0, 1, 1, 1);

    public static Box read(ByteReader in) {
        return new Box(in.f32(), in.f32(), in.f32(), in.f32(), in.f32(), in.f32());
    }

    public void write(ByteWriter out) {
        out.f32(minX).f32(minY).f32(minZ).f32(maxX).f32(maxY).f32(maxZ);
    }

    public Vec3 centre() {
        return new Vec3(minX + maxX, minY + maxY, minZ + maxZ).times(0.5);
    }
}
