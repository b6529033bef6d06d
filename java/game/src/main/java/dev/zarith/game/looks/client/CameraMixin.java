package dev.zarith.game.looks.client;

import com.llamalad7.mixinextras.injector.ModifyReturnValue;
import dev.zarith.core.client.Session;
import dev.zarith.core.client.view.Sleeper;
import dev.zarith.core.constants.FluidIds;
import dev.zarith.game.Convert;
import dev.zarith.game.client.ClientRuntime;
import dev.zarith.game.client.SleeperPoses;
import net.minecraft.client.Camera;
import net.minecraft.client.Minecraft;
import net.minecraft.world.level.material.FogType;
import net.minecraft.world.phys.Vec3;
import org.spongepowered.asm.mixin.Mixin;
import org.spongepowered.asm.mixin.Shadow;
import org.spongepowered.asm.mixin.Unique;
import org.spongepowered.asm.mixin.injection.At;
import org.spongepowered.asm.mixin.injection.Inject;
import org.spongepowered.asm.mixin.injection.callback.CallbackInfo;

/** The fog in a group's rooms and pools, its blocks in the way of the third-person view, and its beds. */
@Mixin(Camera.class)
abstract class CameraMixin {
    @Shadow
    protected abstract void setRotation(float yRot, float xRot);

    /** The game has a sleeper look south unless their bed is in the world. */
    @Inject(method = "alignWithEntity(F)V", at = @At("RETURN"))
    private void zarith$lookAlongBed(float partialTick, CallbackInfo info) {
        Camera camera = (Camera) (Object) this;
        Sleeper lying = camera.isDetached() ? null : SleeperPoses.of(camera.entity(), partialTick);
        if (lying != null) {
            setRotation(lying.viewYaw(), 0);
        }
    }

    @ModifyReturnValue(method = "getFluidInCamera()Lnet/minecraft/world/level/material/FogType;", at = @At("RETURN"))
    private FogType zarith$fluid(FogType inWorld) {
        Session session = ClientRuntime.session();
        Camera camera = (Camera) (Object) this;
        if (session == null || !camera.isInitialized()) {
            return inWorld;
        }
        int before =
                inWorld == FogType.WATER ? FluidIds.WATER : inWorld == FogType.LAVA ? FluidIds.LAVA : FluidIds.NONE;
        int after = session.ambience().fluidAt(Convert.toCore(camera.position()), zarith$partialTick(), before);
        if (after == before) {
            return inWorld;
        }
        return after == FluidIds.WATER ? FogType.WATER : after == FluidIds.LAVA ? FogType.LAVA : FogType.NONE;
    }

    /** The camera is still at the eye. */
    @ModifyReturnValue(method = "getMaxZoom(F)F", at = @At("RETURN"))
    private float zarith$distance(float inWorld) {
        Session session = ClientRuntime.session();
        Camera camera = (Camera) (Object) this;
        return session == null
                ? inWorld
                : (float) session.ambience()
                        .cameraDistance(
                                Convert.toCore(camera.position()),
                                Convert.toCore(new Vec3(camera.forwardVector())),
                                zarith$partialTick(),
                                inWorld);
    }

    @Unique
    private static float zarith$partialTick() {
        return Minecraft.getInstance().getDeltaTracker().getGameTimeDeltaPartialTick(true);
    }
}
