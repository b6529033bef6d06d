package dev.zarith.game.mixin;

import com.llamalad7.mixinextras.injector.wrapoperation.Operation;
import com.llamalad7.mixinextras.injector.wrapoperation.WrapOperation;
import dev.zarith.game.plots.PlotLevel;
import dev.zarith.game.server.Levels;
import net.minecraft.core.BlockPos;
import net.minecraft.server.level.ServerLevel;
import net.minecraft.world.level.Level;
import net.minecraft.world.level.ServerExplosion;
import net.minecraft.world.level.biome.Biome.Precipitation;
import net.minecraft.world.level.block.Block;
import net.minecraft.world.level.block.FireBlock;
import net.minecraft.world.level.block.state.BlockState;
import net.minecraft.world.level.material.Fluid;
import org.spongepowered.asm.mixin.Mixin;
import org.spongepowered.asm.mixin.injection.At;
import org.spongepowered.asm.mixin.injection.Inject;
import org.spongepowered.asm.mixin.injection.callback.CallbackInfo;

/**
 * Tells the simulation of changed blocks, explosions and fires, lets resting groups keep off the rain, and lets a plot
 * hold its scheduled ticks.
 */
@Mixin(ServerLevel.class)
@SuppressWarnings("try") // Level declares a close() that may throw anything.
abstract class ServerLevelMixin extends Level {
    /** Never called: a mixin's constructors are dropped. */
    @SuppressWarnings("NullAway")
    private ServerLevelMixin() {
        super(null, null, null, null, false, false, 0, 0);
    }

    /** The game's own class inherits this. Fire, wetness, crops and lightning all ask here. */
    @Override
    public Precipitation precipitationAt(BlockPos position) {
        Precipitation falling = super.precipitationAt(position);
        return falling != Precipitation.NONE && Levels.isSheltered((ServerLevel) (Object) this, position)
                ? Precipitation.NONE
                : falling;
    }

    /** {@code setBlock} ends with this call, whatever its flags. */
    @Inject(method = "updatePOIOnBlockStateChange", at = @At("HEAD"))
    private void zarith$blockChanged(BlockPos position, BlockState old, BlockState current, CallbackInfo callback) {
        Levels.blockChanged((ServerLevel) (Object) this, position);
    }

    /** An explosion that a mod has cancelled does not get this far. */
    @WrapOperation(
            method = "explode",
            at = @At(value = "INVOKE", target = "Lnet/minecraft/world/level/ServerExplosion;explode()I"))
    private int zarith$explode(ServerExplosion explosion, Operation<Integer> original) {
        return Levels.explode(explosion, () -> original.call(explosion));
    }

    @Inject(method = "tickBlock", at = @At("HEAD"), cancellable = true)
    private void zarith$holdBlock(BlockPos position, Block type, CallbackInfo callback) {
        if ((Object) this instanceof PlotLevel plots && !plots.letsAct(position)) {
            callback.cancel();
        }
    }

    @Inject(method = "tickFluid", at = @At("HEAD"), cancellable = true)
    private void zarith$holdFluid(BlockPos position, Fluid type, CallbackInfo callback) {
        if ((Object) this instanceof PlotLevel plots && !plots.letsFlow(position)) {
            callback.cancel();
        }
    }

    @Inject(method = "tickBlock", at = @At("RETURN"))
    private void zarith$blockTicked(BlockPos position, Block type, CallbackInfo callback) {
        if (type instanceof FireBlock) {
            Levels.fireTicked((ServerLevel) (Object) this, position);
        }
    }
}
