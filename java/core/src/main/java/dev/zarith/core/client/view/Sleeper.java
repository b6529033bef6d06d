package dev.zarith.core.client.view;

import dev.zarith.core.math.Rotation;
import dev.zarith.core.math.Vec3;

/**
 * How a player lies in a bed aboard. The game knows only beds that point along an axis. Angles are its own, in degrees.
 *
 * @param heading from the foot of the bed to its head, in the world
 */
public record Sleeper(Vec3 heading) {
    /** The game puts the eyes this far past the middle of the pillow. */
    private static final double PAST_PILLOW = 0.1;

    /** {@code facing} is the same way in the grid of a group that is so {@code turned}. */
    public static Sleeper of(Rotation turned, Vec3 facing) {
        return new Sleeper(turned.apply(facing));
    }

    /** Towards their feet. */
    public float viewYaw() {
        return yaw() - 180;
    }

    /** What the renderer turns a lying body by. */
    public float bodyYaw() {
        return 90 - yaw();
    }

    /** From the pillow to the feet of one whose eyes are so high when they stand. */
    public Vec3 toFeet(double eyeHeight) {
        return new Vec3(heading.x(), 0, heading.z()).times(PAST_PILLOW - eyeHeight);
    }

    private float yaw() {
        return (float) Math.toDegrees(Math.atan2(-heading.x(), heading.z()));
    }
}
