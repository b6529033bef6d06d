package dev.zarith.core.math;

import dev.zarith.core.bytes.ByteReader;
import dev.zarith.core.bytes.ByteWriter;

/** Where a group is: the world position of its grid's corner (0, 0, 0), and its rotation. */
public record Pose(Vec3 origin, Rotation rotation) {
    /** An unturned pose. */
    public static Pose at(double x, double y, double z) {
        return new Pose(new Vec3(x, y, z), Rotation.NONE);
    }

    public static Pose read(ByteReader in) {
        return new Pose(Vec3.read(in), Rotation.read(in));
    }

    public ByteWriter write(ByteWriter out) {
        return origin.write(out)
                .f64(rotation.x())
                .f64(rotation.y())
                .f64(rotation.z())
                .f64(rotation.w());
    }

    public Vec3 toWorld(Vec3 local) {
        return origin.plus(rotation.apply(local));
    }

    public Vec3 toLocal(Vec3 world) {
        return directionToLocal(world.minus(origin));
    }

    public Vec3 directionToLocal(Vec3 world) {
        return rotation.inverse().apply(world);
    }

    /** Where the middle of a block of the grid is in the world. */
    public Vec3 centreOf(Pos block) {
        return toWorld(block.centre());
    }

    /** The block of the world that holds the middle of a block of the grid. */
    public Pos worldBlockOf(Pos block) {
        return Pos.containing(centreOf(block));
    }
}
