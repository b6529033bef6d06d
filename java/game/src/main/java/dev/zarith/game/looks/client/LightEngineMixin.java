package dev.zarith.game.looks.client;

import com.llamalad7.mixinextras.injector.ModifyReturnValue;
import dev.zarith.core.client.port.Shade;
import net.minecraft.core.BlockPos;
import net.minecraft.world.level.lighting.LightEngine;
import org.spongepowered.asm.mixin.Mixin;
import org.spongepowered.asm.mixin.injection.At;

/** Terrain, entities and particles read their light here. Groups read the stored layers, which stay as they are. */
@Mixin(LightEngine.class)
abstract class LightEngineMixin {
    @ModifyReturnValue(method = "getLightValue", at = @At("RETURN"))
    private int zarith$shade(int level, BlockPos at) {
        Shade shade = Shade.of(this);
        return shade == null ? level : shade.skyLight(level, at.getX(), at.getY(), at.getZ());
    }
}
