package dev.zarith.game.looks.client;

import com.llamalad7.mixinextras.injector.ModifyReturnValue;
import dev.zarith.core.client.port.Shade;
import dev.zarith.game.client.SceneryAdapter;
import net.minecraft.core.BlockPos;
import net.minecraft.core.SectionPos;
import net.minecraft.world.level.chunk.DataLayer;
import net.minecraft.world.level.lighting.LightEngine;
import org.jspecify.annotations.Nullable;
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

    /** Sodium meshes terrain from these. */
    @ModifyReturnValue(method = "getDataLayerData", at = @At("RETURN"))
    private @Nullable DataLayer zarith$shadeSection(@Nullable DataLayer stored, SectionPos at) {
        Shade shade = Shade.of(this);
        return shade == null || stored == null || !shade.reaches(at.x(), at.z())
                ? stored
                : SceneryAdapter.shaded(stored, at, shade);
    }
}
