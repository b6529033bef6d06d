package dev.zarith.game.looks.client;

import com.llamalad7.mixinextras.injector.wrapoperation.Operation;
import com.llamalad7.mixinextras.injector.wrapoperation.WrapOperation;
import dev.zarith.core.client.Shade;
import net.minecraft.client.multiplayer.ClientLevel;
import net.minecraft.client.renderer.WeatherEffectRenderer;
import net.minecraft.core.BlockPos;
import net.minecraft.world.level.Level;
import net.minecraft.world.level.LightLayer;
import net.minecraft.world.level.levelgen.Heightmap;
import org.spongepowered.asm.mixin.Mixin;
import org.spongepowered.asm.mixin.Unique;
import org.spongepowered.asm.mixin.injection.At;

/** Drawn rain and snow end on a resting group, and the rain's splashes and sound are on top of it. */
@Mixin(WeatherEffectRenderer.class)
abstract class WeatherMixin {
    @WrapOperation(
            method = "extractRenderState",
            at =
                    @At(
                            value = "INVOKE",
                            target = "Lnet/minecraft/world/level/Level;getHeight"
                                    + "(Lnet/minecraft/world/level/levelgen/Heightmap$Types;II)I"))
    private int zarith$columnFoot(Level level, Heightmap.Types type, int x, int z, Operation<Integer> original) {
        return zarith$rainHeight(level, original.call(level, type, x, z), x, z);
    }

    @WrapOperation(
            method = "tickRainParticles",
            at =
                    @At(
                            value = "INVOKE",
                            target = "Lnet/minecraft/client/multiplayer/ClientLevel;getHeightmapPos"
                                    + "(Lnet/minecraft/world/level/levelgen/Heightmap$Types;"
                                    + "Lnet/minecraft/core/BlockPos;)Lnet/minecraft/core/BlockPos;"))
    private BlockPos zarith$splash(ClientLevel level, Heightmap.Types type, BlockPos at, Operation<BlockPos> original) {
        BlockPos ground = original.call(level, type, at);
        int height = zarith$rainHeight(level, ground.getY(), at.getX(), at.getZ());
        // The game splashes on the shape of the block below this, or on that cell's floor if it finds only air.
        return height == ground.getY() ? ground : ground.atY(height + 1);
    }

    @Unique
    private static int zarith$rainHeight(Level level, int ground, int x, int z) {
        Shade shade = Shade.of(level.getLightEngine().getLayerListener(LightLayer.SKY));
        return shade == null ? ground : shade.rainHeight(ground, x, z);
    }
}
