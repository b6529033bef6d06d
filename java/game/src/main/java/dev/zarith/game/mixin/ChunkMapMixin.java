package dev.zarith.game.mixin;

import com.llamalad7.mixinextras.injector.wrapoperation.Operation;
import com.llamalad7.mixinextras.injector.wrapoperation.WrapOperation;
import dev.zarith.game.plots.PlotLevel;
import java.util.concurrent.CompletableFuture;
import net.minecraft.server.level.ChunkMap;
import net.minecraft.server.level.GenerationChunkHolder;
import net.minecraft.server.level.ServerLevel;
import net.minecraft.util.StaticCache2D;
import net.minecraft.world.level.chunk.ChunkAccess;
import net.minecraft.world.level.chunk.status.ChunkStep;
import net.minecraft.world.level.chunk.status.WorldGenContext;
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

    /** The game stops the server when a step fails, on whichever thread. */
    @WrapOperation(
            method = "applyStep",
            at =
                    @At(
                            value = "INVOKE",
                            target =
                                    "Lnet/minecraft/world/level/chunk/status/ChunkStep;apply("
                                            + "Lnet/minecraft/world/level/chunk/status/WorldGenContext;Lnet/minecraft/util/StaticCache2D;"
                                            + "Lnet/minecraft/world/level/chunk/ChunkAccess;)Ljava/util/concurrent/CompletableFuture;"),
            require = 0)
    private CompletableFuture<ChunkAccess> zarith$guardPlots(
            ChunkStep step,
            WorldGenContext context,
            StaticCache2D<GenerationChunkHolder> around,
            ChunkAccess chunk,
            Operation<CompletableFuture<ChunkAccess>> original) {
        return level instanceof PlotLevel plots
                ? plots.generation().guard(step, chunk, () -> original.call(step, context, around, chunk))
                : original.call(step, context, around, chunk);
    }

    /** Closing a level comes here, and would wait for each chunk that is being generated, even one that has failed. */
    @Inject(method = "saveAllChunks(Z)V", at = @At("HEAD"), cancellable = true, require = 0)
    private void zarith$awaitNoPlots(boolean flushes, CallbackInfo callback) {
        if (level instanceof PlotLevel) {
            callback.cancel();
        }
    }
}
