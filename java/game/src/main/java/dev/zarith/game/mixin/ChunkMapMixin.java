package dev.zarith.game.mixin;

import dev.zarith.game.plots.PlotLevel;
import net.minecraft.server.level.ChunkMap;
import net.minecraft.server.level.ServerLevel;
import net.minecraft.world.level.chunk.ChunkAccess;
import org.spongepowered.asm.mixin.Final;
import org.spongepowered.asm.mixin.Mixin;
import org.spongepowered.asm.mixin.Shadow;
import org.spongepowered.asm.mixin.injection.At;
import org.spongepowered.asm.mixin.injection.Inject;
import org.spongepowered.asm.mixin.injection.callback.CallbackInfo;
import org.spongepowered.asm.mixin.injection.callback.CallbackInfoReturnable;

/** Keeps the hidden level's chunks off the disk. Where it does not apply, they are wiped before each use. */
@Mixin(ChunkMap.class)
abstract class ChunkMapMixin {
    @Shadow
    @Final
    @SuppressWarnings("NullAway.Init") // The game sets it.
    private ServerLevel level;

    @Inject(
            method = "save(Lnet/minecraft/world/level/chunk/ChunkAccess;)Z",
            at = @At("HEAD"),
            cancellable = true,
            require = 0)
    private void zarith$skipPlots(ChunkAccess chunk, CallbackInfoReturnable<Boolean> result) {
        if (level instanceof PlotLevel) {
            chunk.tryMarkSaved();
            result.setReturnValue(false);
        }
    }

    /** Closing a level comes here, and would wait for each chunk that is being generated, even one that has failed. */
    @Inject(method = "saveAllChunks(Z)V", at = @At("HEAD"), cancellable = true, require = 0)
    private void zarith$awaitNoPlots(boolean flushes, CallbackInfo callback) {
        if (level instanceof PlotLevel) {
            callback.cancel();
        }
    }
}
