package dev.zarith.game.mixin;

import com.llamalad7.mixinextras.injector.ModifyExpressionValue;
import com.llamalad7.mixinextras.injector.ModifyReturnValue;
import dev.zarith.api.BlockGroupEntity;
import dev.zarith.core.riding.Rider;
import dev.zarith.core.riding.Riders;
import dev.zarith.core.riding.ServerRiders;
import dev.zarith.game.riding.DeckBlocks;
import dev.zarith.game.riding.HasRider;
import dev.zarith.game.riding.RidingAdapter;
import net.minecraft.tags.BlockTags;
import net.minecraft.world.entity.LivingEntity;
import net.minecraft.world.level.block.state.BlockState;
import org.spongepowered.asm.mixin.Mixin;
import org.spongepowered.asm.mixin.injection.At;
import org.spongepowered.asm.mixin.injection.Inject;
import org.spongepowered.asm.mixin.injection.callback.CallbackInfoReturnable;

/** Ladders and beds on groups, their floors' friction and sound, and steps from cell to cell. */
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

    /** A player who sleeps aboard is woken by Zarith if the bed goes. NeoForge would tell mods that it has. */
    @Inject(method = "checkBedExists()Z", at = @At("HEAD"), cancellable = true, require = 0)
    private void zarith$hasBed(CallbackInfoReturnable<Boolean> result) {
        if (((LivingEntity) (Object) this).getVehicle() instanceof BlockGroupEntity) {
            result.setReturnValue(true);
        }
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

    /** Or Soul Speed would wear out the boots of one who stands still on a moving deck. */
    @ModifyExpressionValue(
            method = "baseTick()V",
            at =
                    @At(
                            value = "INVOKE",
                            target = "Lcom/google/common/base/Objects;equal(Ljava/lang/Object;Ljava/lang/Object;)Z"),
            require = 0)
    private boolean zarith$staysInCell(boolean inWorld) {
        Rider rider = ((HasRider) this).zarith$riderIfAny();
        Riders riders = RidingAdapter.ridersOf(((LivingEntity) (Object) this).level());
        return (rider != null && riders instanceof ServerRiders server)
                ? !server.changesCell(rider, !inWorld)
                : inWorld;
    }
}
