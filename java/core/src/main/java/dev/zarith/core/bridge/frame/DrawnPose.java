package dev.zarith.core.bridge.frame;

import dev.zarith.core.bytes.ByteReader;
import dev.zarith.core.math.Pose;
import dev.zarith.core.math.Rotation;
import dev.zarith.core.math.Vec3;
import java.util.Objects;

/** A {@link Pose} that is overwritten from frame to frame. */
public final class DrawnPose {
    private final double[] values = {0, 0, 0, 0, 0, 0, 1};

    /** The origin's x, y or z, for an axis from 0 to 2. */
    public double origin(int axis) {
        return values[Objects.checkIndex(axis, 3)];
    }

    /** The quaternion's x, y, z or w, for a part from 0 to 3. */
    public double rotation(int part) {
        return values[3 + Objects.checkIndex(part, 4)];
    }

    /** A copy to keep. */
    public Pose toPose() {
        return new Pose(
                new Vec3(origin(0), origin(1), origin(2)),
                new Rotation(rotation(0), rotation(1), rotation(2), rotation(3)));
    }

    public void read(ByteReader in) {
        for (int i = 0; i < values.length; i++) {
            values[i] = in.f64();
        }
    }
}
