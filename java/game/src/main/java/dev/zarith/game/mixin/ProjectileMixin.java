package dev.zarith.game.mixin;

import dev.zarith.game.damage.ProjectileAdapter;
import dev.zarith.game.server.GroupHit;
import dev.zarith.game.server.Levels;
import net.minecraft.server.level.ServerLevel;
import net.minecraft.world.entity.Entity;
import net.minecraft.world.entity.EntityReference;
import net.minecraft.world.entity.projectile.Projectile;
import net.minecraft.world.phys.HitResult;
import org.jspecify.annotations.Nullable;
import org.spongepowered.asm.mixin.Mixin;
import org.spongepowered.asm.mixin.Shadow;
import org.spongepowered.asm.mixin.injection.At;
import org.spongepowered.asm.mixin.injection.Inject;
import org.spongepowered.asm.mixin.injection.callback.CallbackInfo;

/** Tells of a projectile's hit on a group. One that a mod has cancelled does not get this far. */
@Mixin(Projectile.class)
abstract class ProjectileMixin {
    @Shadow
    protected @Nullable EntityReference<Entity> owner;

    @Inject(method = "onHit", at = @At("HEAD"))
    private void zarith$hit(HitResult hit, CallbackInfo callback) {
        Projectile projectile = (Projectile) (Object) this;
        if (hit instanceof GroupHit onGroup && projectile.level() instanceof ServerLevel level) {
            ProjectileAdapter port = new ProjectileAdapter(projectile, level, owner == null ? null : owner.getUUID());
            Levels.of(level).arrows().hit(port, onGroup.strike());
        }
    }
}
