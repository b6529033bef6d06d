package dev.zarith.game.looks.client;

import com.llamalad7.mixinextras.injector.ModifyReturnValue;
import dev.zarith.api.BlockGroupEntity;
import dev.zarith.core.client.Session;
import dev.zarith.game.Convert;
import dev.zarith.game.client.ClientRuntime;
import net.minecraft.client.renderer.entity.EntityRenderer;
import net.minecraft.world.entity.Entity;
import org.spongepowered.asm.mixin.Mixin;
import org.spongepowered.asm.mixin.injection.At;

/** Every entity gets its light here, and so does the hand. */
@Mixin(EntityRenderer.class)
abstract class EntityLightMixin {
    @ModifyReturnValue(method = "getPackedLightCoords(Lnet/minecraft/world/entity/Entity;F)I", at = @At("RETURN"))
    private int zarith$light(int inWorld, Entity entity, float partialTick) {
        Session session = ClientRuntime.session();
        return session == null || entity instanceof BlockGroupEntity
                ? inWorld
                : session.ambience()
                        .light(Convert.toCore(entity.getLightProbePosition(partialTick)), partialTick, inWorld);
    }
}
