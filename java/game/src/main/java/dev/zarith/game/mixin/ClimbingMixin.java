package dev.zarith.game.mixin;

import com.llamalad7.mixinextras.injector.ModifyReturnValue;
import dev.zarith.core.riding.Rider;
import dev.zarith.game.riding.HasRider;
import net.minecraft.world.entity.LivingEntity;
import org.spongepowered.asm.mixin.Mixin;
import org.spongepowered.asm.mixin.injection.At;

/** Ladders on groups. */
@Mixin(LivingEntity.class)
abstract class ClimbingMixin {
    @ModifyReturnValue(method = "onClimbable()Z", at = @At("RETURN"))
    private boolean zarith$onClimbable(boolean inWorld) {
        Rider rider = ((HasRider) this).zarith$riderIfAny();
        return inWorld || (rider != null && rider.climbs());
    }
}
