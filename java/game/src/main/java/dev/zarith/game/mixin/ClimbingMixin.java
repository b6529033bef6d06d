package dev.zarith.game.mixin;

import com.llamalad7.mixinextras.injector.ModifyExpressionValue;
import com.llamalad7.mixinextras.injector.ModifyReturnValue;
import dev.zarith.core.riding.Rider;
import dev.zarith.game.riding.DeckBlocks;
import dev.zarith.game.riding.HasRider;
import net.minecraft.tags.BlockTags;
import net.minecraft.world.entity.LivingEntity;
import net.minecraft.world.level.block.state.BlockState;
import org.spongepowered.asm.mixin.Mixin;
import org.spongepowered.asm.mixin.injection.At;

/** Ladders on groups, and their floors' friction and sound. */
@Mixin(LivingEntity.class)
abstract class ClimbingMixin {
    @ModifyReturnValue(method = "onClimbable()Z", at = @At("RETURN"))
    private boolean zarith$onClimbable(boolean inWorld) {
        Rider rider = ((HasRider) this).zarith$riderIfAny();
        LivingEntity entity = (LivingEntity) (Object) this;
        return inWorld
                || (rider != null
                        && rider.climbs()
                        && !(entity.isFallFlying() && entity.getInBlockState().is(BlockTags.CAN_GLIDE_THROUGH)));
    }

    @ModifyExpressionValue(
            method = "travelInAir(Lnet/minecraft/world/phys/Vec3;)V",
            at = @At(value = "INVOKE", target = DeckBlocks.GET_BLOCK_STATE),
            require = 0)
    private BlockState zarith$slidesOn(BlockState inWorld) {
        return DeckBlocks.bed(this, inWorld);
    }

    @ModifyExpressionValue(
            method = "playBlockFallSound()V",
            at = @At(value = "INVOKE", target = DeckBlocks.GET_BLOCK_STATE),
            require = 0)
    private BlockState zarith$fallSoundsOn(BlockState inWorld) {
        return DeckBlocks.ground(this, inWorld);
    }
}
