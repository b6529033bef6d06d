package dev.zarith.game.mixin.client;

import com.mojang.blaze3d.vertex.PoseStack;
import dev.zarith.game.client.ClientRuntime;
import dev.zarith.game.client.DryRooms;
import net.minecraft.client.renderer.LevelRenderer;
import net.minecraft.client.renderer.SubmitNodeCollector;
import net.minecraft.client.renderer.state.level.LevelRenderState;
import net.minecraft.core.BlockPos;
import net.minecraft.world.level.BlockGetter;
import net.minecraft.world.level.block.state.BlockState;
import org.spongepowered.asm.mixin.Mixin;
import org.spongepowered.asm.mixin.injection.At;
import org.spongepowered.asm.mixin.injection.Inject;
import org.spongepowered.asm.mixin.injection.callback.CallbackInfo;

/** Hears of changes to light and blocks, also where Sodium takes them over, and of frames. */
@Mixin(LevelRenderer.class)
abstract class LevelRendererMixin {
    /** Light updates and arriving chunks reach the first. So does the server's light, unless Sodium has the second. */
    @Inject(
            method = {"setSectionDirty(III)V", "setSectionDirtyWithNeighbors(III)V"},
            at = @At("HEAD"))
    private void zarith$sectionChanged(int x, int y, int z, CallbackInfo callback) {
        ClientRuntime.sectionChanged(x, y, z);
    }

    @Inject(method = "blockChanged", at = @At("HEAD"))
    private void zarith$blockChanged(
            BlockGetter level, BlockPos at, BlockState old, BlockState current, int flags, CallbackInfo callback) {
        ClientRuntime.sectionChanged(at.getX() >> 4, at.getY() >> 4, at.getZ() >> 4);
    }

    @Inject(method = "submitBlockDestroyAnimation", at = @At("HEAD"), require = 0)
    private void zarith$submit(
            PoseStack poses, SubmitNodeCollector collector, LevelRenderState frame, CallbackInfo callback) {
        DryRooms.drawAheadOfMask(poses, collector, frame);
    }
}
