package dev.zarith.game.server;

import dev.zarith.core.bridge.generated.ArrowsCalls.Strike;
import dev.zarith.core.server.level.LevelGroups;
import dev.zarith.game.Convert;
import net.minecraft.server.level.ServerLevel;
import net.minecraft.world.entity.projectile.Projectile;
import net.minecraft.world.phys.BlockHitResult;
import net.minecraft.world.phys.HitResult;
import net.minecraft.world.phys.Vec3;
import org.jspecify.annotations.Nullable;

/** A projectile's hit on a group. To the game it is a hit on the world's block at that place, which is mostly air. */
public final class GroupHit extends BlockHitResult {
    private final Strike strike;

    private GroupHit(Strike strike) {
        super(Convert.toGame(strike.point()), Convert.toGame(strike.side()), Convert.blockAt(strike.point()), false);
        this.strike = strike;
    }

    /** A hit that comes before the game's own, which is the end of the flight if it is a miss. */
    public static @Nullable GroupHit before(HitResult hit, Projectile projectile, Vec3 from) {
        LevelGroups groups = projectile.level() instanceof ServerLevel level ? Levels.existing(level) : null;
        Strike strike = groups == null
                ? null
                : groups.arrows().strike(Convert.toCore(from), Convert.toCore(hit.getLocation()), projectile.tickCount);
        return strike == null ? null : new GroupHit(strike);
    }

    public Strike strike() {
        return strike;
    }
}
