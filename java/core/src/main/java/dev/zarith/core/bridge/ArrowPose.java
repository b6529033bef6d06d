package dev.zarith.core.bridge;

import dev.zarith.core.bytes.ByteReader;
import dev.zarith.core.math.Vec3;

/** An arrow in the world. The angles are in degrees, as the game counts them for projectiles. */
public record ArrowPose(Vec3 point, float yaw, float pitch) {
    static ArrowPose read(ByteReader in) {
        return new ArrowPose(Vec3.read(in), in.f32(), in.f32());
    }
}
