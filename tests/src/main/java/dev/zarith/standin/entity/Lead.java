package dev.zarith.standin.entity;

import dev.zarith.core.math.Rotation;
import dev.zarith.core.math.Vec3;

/** The pull of a lead. It neither snaps nor turns the one on it. */
public final class Lead {
    private static final double SLACK = 6;

    private Lead() {}

    public static void pull(Entity led, Entity holder) {
        Vec3 holders = led.rider().velocityOf(holder.rider(), holder.knownMovement());
        Vec3 collar = Rotation.about(new Vec3(0, -1, 0), Math.toRadians(led.yaw))
                .apply(new Vec3(0, led.height() / 2, led.width() / 2));
        Vec3 way = holder.box().centre().minus(led.feet().plus(collar));
        if (way.length() >= SLACK) {
            Vec3 stretch =
                    way.times((1 - SLACK / way.length()) * (led.knownMovement().dot(way) >= 0 ? 0.3 : 1));
            led.velocity = led.velocity
                    .plus(new Vec3(stretch.x() * 0.8, stretch.y() * 0.2, stretch.z() * 0.8))
                    .plus(holders.minus(led.knownMovement()).times(0.11));
        }
    }
}
