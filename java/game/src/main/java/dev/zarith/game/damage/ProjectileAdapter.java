package dev.zarith.game.damage;

import dev.zarith.core.math.Vec3;
import dev.zarith.core.server.arrows.ProjectilePort;
import dev.zarith.game.Convert;
import java.util.UUID;
import net.minecraft.core.registries.BuiltInRegistries;
import net.minecraft.server.level.ServerLevel;
import net.minecraft.world.entity.Entity;
import net.minecraft.world.entity.player.Player;
import net.minecraft.world.entity.projectile.Projectile;
import net.minecraft.world.entity.projectile.hurtingprojectile.SmallFireball;
import org.jspecify.annotations.Nullable;

/** {@code owner} is known to the projectile even when that entity has left. */
public record ProjectileAdapter(
        Projectile projectile, ServerLevel level, @Nullable UUID owner) implements ProjectilePort {
    @Override
    public String type() {
        return BuiltInRegistries.ENTITY_TYPE.getKey(projectile.getType()).toString();
    }

    @Override
    public Vec3 motion() {
        return Convert.toCore(projectile.getDeltaMovement());
    }

    @Override
    public @Nullable UUID shooter() {
        Entity present = projectile.getOwner();
        return present == null || present instanceof Player ? owner : null;
    }

    @Override
    public Flame flame() {
        if (!projectile.mayInteract(level, projectile.blockPosition())) {
            return Flame.NONE;
        }
        if (projectile instanceof SmallFireball) {
            return Flame.FIRE_CHARGE;
        }
        return projectile.isOnFire() ? Flame.BURNING : Flame.NONE;
    }
}
