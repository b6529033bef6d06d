package dev.zarith.game.mixin;

import com.llamalad7.mixinextras.injector.ModifyExpressionValue;
import com.llamalad7.mixinextras.injector.ModifyReturnValue;
import dev.zarith.game.riding.DeckBlocks;
import net.minecraft.tags.FluidTags;
import net.minecraft.world.entity.vehicle.boat.AbstractBoat;
import net.minecraft.world.level.block.state.BlockState;
import net.minecraft.world.level.material.FluidState;
import net.minecraft.world.level.material.Fluids;
import org.jspecify.annotations.Nullable;
import org.spongepowered.asm.mixin.Mixin;
import org.spongepowered.asm.mixin.Shadow;
import org.spongepowered.asm.mixin.Unique;
import org.spongepowered.asm.mixin.injection.At;

/** A boat looks for its floor and for water in ways of its own. */
@Mixin(AbstractBoat.class)
abstract class BoatMixin {
    @Unique
    private static final String IS_UNDERWATER =
            "isUnderwater()Lnet/minecraft/world/entity/vehicle/boat/AbstractBoat$Status;";

    @Shadow
    private double waterLevel;

    @ModifyReturnValue(method = "getGroundFriction()F", at = @At("RETURN"), require = 0)
    private float zarith$slidesOn(float inWorld) {
        BlockState deck = DeckBlocks.bearer(this);
        return deck == null ? inWorld : deck.getBlock().getFriction();
    }

    @ModifyExpressionValue(
            method = {"checkInWater()Z", IS_UNDERWATER},
            at =
                    @At(
                            value = "INVOKE",
                            target = "Lnet/minecraft/world/level/Level;getFluidState(Lnet/minecraft/core/BlockPos;"
                                    + ")Lnet/minecraft/world/level/material/FluidState;"),
            require = 0)
    private FluidState zarith$floatsIn(FluidState inWorld) {
        return DeckBlocks.isSheltered(this) ? Fluids.EMPTY.defaultFluidState() : inWorld;
    }

    @ModifyReturnValue(method = "checkInWater()Z", at = @At("RETURN"), require = 0)
    private boolean zarith$floatsInPool(boolean inWorld) {
        double depth = DeckBlocks.pool(this, FluidTags.WATER).depth();
        if (depth > 0) {
            waterLevel = Math.max(waterLevel, ((AbstractBoat) (Object) this).getY() + depth);
        }
        return inWorld || depth > 0;
    }

    /** Where one that has fallen into water is put. */
    @ModifyReturnValue(method = "getWaterLevelAbove()F", at = @At("RETURN"), require = 0)
    private float zarith$poolSurface(float inWorld) {
        double depth = DeckBlocks.pool(this, FluidTags.WATER).depth();
        return depth > 0 ? (float) (((AbstractBoat) (Object) this).getY() + depth) : inWorld;
    }

    @ModifyReturnValue(method = IS_UNDERWATER, at = @At("RETURN"), require = 0)
    private AbstractBoat.@Nullable Status zarith$isUnderPool(AbstractBoat.@Nullable Status inWorld) {
        return inWorld == null && DeckBlocks.pool(this, FluidTags.WATER).coversEyes()
                ? AbstractBoat.Status.UNDER_WATER
                : inWorld;
    }
}
