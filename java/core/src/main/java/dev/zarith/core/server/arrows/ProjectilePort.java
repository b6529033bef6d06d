package dev.zarith.core.server.arrows;

import dev.zarith.core.math.Vec3;
import java.util.UUID;
import org.jspecify.annotations.Nullable;

/** A projectile, as it hits. */
public interface ProjectilePort {
    /** Such as {@code minecraft:arrow}. */
    String type();

    /** In blocks a tick. */
    Vec3 motion();

    /** The player who shot it, who may have left. Null for a mob or a dispenser. */
    @Nullable
    UUID shooter();

    /** That of a mob has none while mobs may not grief. */
    Flame flame();

    /** The fire that it brings. */
    enum Flame {
        NONE,
        BURNING,
        /** A blaze's or a dispenser's fireball, which starts a fire even beside what it primes or lights. */
        FIRE_CHARGE
    }
}
