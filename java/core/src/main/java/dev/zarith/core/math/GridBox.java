package dev.zarith.core.math;

import dev.zarith.core.bytes.ByteReader;

/** An axis-aligned box in a block's cell or a group's grid. */
public record GridBox(float minX, float minY, float minZ, float maxX, float maxY, float maxZ) {
    /** A whole cell. */
    public static final GridBox UNIT = new GridBox(0, 0, 0, 1, 1, 1);

    public static GridBox read(ByteReader in) {
        return new GridBox(in.f32(), in.f32(), in.f32(), in.f32(), in.f32(), in.f32());
    }

    public Vec3 centre() {
        return new Vec3(minX + maxX, minY + maxY, minZ + maxZ).times(0.5);
    }

    public Vec3 size() {
        return new Vec3(maxX - minX, maxY - minY, maxZ - minZ);
    }
}
