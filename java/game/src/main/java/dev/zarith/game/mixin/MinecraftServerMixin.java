package dev.zarith.game.mixin;

import dev.zarith.game.server.Levels;
import dev.zarith.game.server.StorageAdapter;
import net.minecraft.server.MinecraftServer;
import net.minecraft.world.level.ChunkPos;
import net.minecraft.world.level.chunk.storage.RegionStorageInfo;
import org.spongepowered.asm.mixin.Mixin;
import org.spongepowered.asm.mixin.injection.At;
import org.spongepowered.asm.mixin.injection.Inject;
import org.spongepowered.asm.mixin.injection.callback.CallbackInfo;
import org.spongepowered.asm.mixin.injection.callback.CallbackInfoReturnable;

/** Tells the store of the game's saves and of chunks that it could not write, and the levels of its stop. */
@Mixin(MinecraftServer.class)
abstract class MinecraftServerMixin {
    /** Autosaves, {@code /save-all}, pausing and stopping all come here. */
    @Inject(method = "saveAllChunks", at = @At("RETURN"))
    private void zarith$saved(boolean silent, boolean flush, boolean force, CallbackInfoReturnable<Boolean> result) {
        Levels.gameSaved((MinecraftServer) (Object) this, force, flush);
    }

    /** A server that has crashed saves here too, and NeoForge then posts no event beforehand. */
    @Inject(method = "stopServer()V", at = @At("HEAD"))
    private void zarith$stopping(CallbackInfo callback) {
        Levels.stopping();
    }

    @Inject(method = "reportChunkSaveFailure", at = @At("HEAD"))
    private void zarith$saveFailed(Throwable cause, RegionStorageInfo storage, ChunkPos chunk, CallbackInfo callback) {
        StorageAdapter.noteFailure();
    }
}
