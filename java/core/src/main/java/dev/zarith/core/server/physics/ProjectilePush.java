package dev.zarith.core.server.physics;

import dev.zarith.core.bridge.NativeBody;
import dev.zarith.core.math.Vec3;
import dev.zarith.core.server.ServerConfig;
import dev.zarith.core.server.arrows.ProjectileHit;
import dev.zarith.core.server.group.Consents.Way;
import dev.zarith.core.server.group.GroupHost;
import dev.zarith.core.server.group.ServerGroup;

/** Gives a group the momentum of what hits it, if the shooter may move it. */
record ProjectilePush(GroupHost host) {
    private static final double TICKS_PER_SECOND = 20;
    /** A group that would gain fewer m/s sleeps on. */
    private static final double UNFELT = 0.005;

    void hit(ProjectileHit hit) {
        ServerGroup group = hit.group();
        NativeBody body = group.body();
        if (!host.setting(ServerConfig.PROJECTILE_PUSH) || !body.isSimulated()) {
            return;
        }
        double own = kilograms(hit.projectile().type());
        double mass = body.mass().kilograms();
        Vec3 closing =
                hit.velocity().times(TICKS_PER_SECOND).minus(body.velocity().linear());
        // The two go on together, so nothing is sent off faster than what hit it.
        Vec3 gain = closing.times(own / (own + mass));
        if (gain.length() > UNFELT
                && Double.isFinite(gain.length())
                && group.membership().consents().allows(Way.NUDGE, hit.shooter())) {
            body.applyImpulse(gain.times(mass), hit.point());
            host.server().rights().handleGroup(group.id(), hit.shooter().idOrUnknown());
        }
    }

    /** Far more than real ones weigh, as a block weighs half a tonne. */
    private static double kilograms(String type) {
        return switch (type) {
            case "minecraft:fishing_bobber", "minecraft:llama_spit" -> 0;
            case "minecraft:arrow", "minecraft:spectral_arrow" -> 4;
            case "minecraft:trident" -> 20;
            default -> 2;
        };
    }
}
