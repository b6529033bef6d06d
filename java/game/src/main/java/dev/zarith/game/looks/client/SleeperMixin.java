package dev.zarith.game.looks.client;

import dev.zarith.core.client.view.Sleeper;
import dev.zarith.core.math.Vec3;
import dev.zarith.game.client.SleeperPoses;
import net.minecraft.client.renderer.entity.player.AvatarRenderer;
import net.minecraft.client.renderer.entity.state.AvatarRenderState;
import net.minecraft.world.entity.Avatar;
import net.minecraft.world.entity.Pose;
import org.spongepowered.asm.mixin.Mixin;
import org.spongepowered.asm.mixin.injection.At;
import org.spongepowered.asm.mixin.injection.Inject;
import org.spongepowered.asm.mixin.injection.callback.CallbackInfo;

/** Lays a sleeper along their bed aboard, at any heading, with straight legs. */
@Mixin(AvatarRenderer.class)
abstract class SleeperMixin {
    @Inject(
            method = "extractRenderState(Lnet/minecraft/world/entity/Avatar;"
                    + "Lnet/minecraft/client/renderer/entity/state/AvatarRenderState;F)V",
            at = @At("RETURN"))
    private void zarith$lieAlongBed(Avatar sleeper, AvatarRenderState state, float partialTick, CallbackInfo info) {
        Sleeper lying = SleeperPoses.of(sleeper, partialTick);
        if (lying != null) {
            // With no bed's direction, the renderer turns the body by this angle, and puts its feet on the pillow.
            Vec3 toFeet = lying.toFeet(sleeper.getEyeHeight(Pose.STANDING));
            state.bedOrientation = null;
            state.bodyRot = lying.bodyYaw();
            state.x += toFeet.x();
            state.z += toFeet.z();
            state.yRot = 0;
            state.isPassenger = false;
        }
    }
}
