package dev.zarith.game.mixin;

import com.llamalad7.mixinextras.injector.ModifyReturnValue;
import dev.zarith.game.server.GroupHit;
import net.minecraft.world.entity.Entity;
import net.minecraft.world.entity.projectile.Projectile;
import net.minecraft.world.entity.projectile.ProjectileUtil;
import net.minecraft.world.phys.HitResult;
import net.minecraft.world.phys.Vec3;
import org.spongepowered.asm.mixin.Mixin;
import org.spongepowered.asm.mixin.injection.At;

/** Snowballs, pearls, potions, fireballs and the like hit groups. A brush comes this way too, and is left alone. */
@Mixin(ProjectileUtil.class)
abstract class ProjectileUtilMixin {
    @ModifyReturnValue(method = "getHitResult", at = @At("RETURN"))
    private static HitResult zarith$hitGroup(HitResult hit, Vec3 from, Entity source) {
        GroupHit nearer = source instanceof Projectile projectile ? GroupHit.before(hit, projectile, from) : null;
        return nearer == null ? hit : nearer;
    }
}
