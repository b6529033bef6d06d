package dev.zarith.game.looks.client;

import com.llamalad7.mixinextras.injector.wrapoperation.Operation;
import com.llamalad7.mixinextras.injector.wrapoperation.WrapOperation;
import dev.zarith.core.client.port.Shade;
import net.minecraft.client.multiplayer.ClientLevel;
import net.minecraft.client.renderer.WeatherEffectRenderer;
import net.minecraft.core.BlockPos;
import net.minecraft.world.level.Level;
import net.minecraft.world.level.LightLayer;
import net.minecraft.world.level.levelgen.Heightmap;
import org.jspecify.annotations.Nullable;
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
        int ground = original.call(level, type, x, z);
        Shade shade = zarith$shade(level);
        return shade == null ? ground : shade.rainHeight(ground, x, z);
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
        Shade shade = zarith$shade(level);
        return shade == null ? ground : ground.atY(shade.splashHeight(ground.getY(), at.getX(), at.getZ()));
    }

    @Unique
    private static @Nullable Shade zarith$shade(Level level) {
        return Shade.of(level.getLightEngine().getLayerListener(LightLayer.SKY));
    }
}
