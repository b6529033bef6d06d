package dev.zarith.game.mixin.client;

import dev.zarith.core.client.Mining;
import dev.zarith.core.client.Session;
import dev.zarith.core.client.Using;
import dev.zarith.game.client.ClientHooks;
import dev.zarith.game.client.ClientRuntime;
import net.minecraft.client.Minecraft;
import org.spongepowered.asm.mixin.Mixin;
import org.spongepowered.asm.mixin.Shadow;
import org.spongepowered.asm.mixin.injection.At;
import org.spongepowered.asm.mixin.injection.Inject;
import org.spongepowered.asm.mixin.injection.callback.CallbackInfo;
import org.spongepowered.asm.mixin.injection.callback.CallbackInfoReturnable;

/** Aiming and the mouse buttons. NeoForge patches these bodies, so the hooks that must apply are at their ends. */
@Mixin(Minecraft.class)
abstract class MinecraftMixin {
    @Shadow
    protected int missTime;

    @Shadow
    @SuppressWarnings("UnusedVariable") // The game reads it.
    private int rightClickDelay;

    /** Before the camera is set up. */
    @Inject(method = "renderFrame(Z)V", at = @At("HEAD"))
    private void zarith$startFrame(boolean advancesTime, CallbackInfo callback) {
        Session session = ClientRuntime.session();
        if (session != null) {
            session.riders()
                    .startFrame(Minecraft.getInstance().getDeltaTracker().getGameTimeDeltaPartialTick(true));
        }
    }

    @Inject(method = "pick(F)V", at = @At("RETURN"))
    private void zarith$pick(float partialTick, CallbackInfo callback) {
        ClientHooks.pick(partialTick);
    }

    @Inject(method = "startAttack()Z", at = @At("HEAD"), cancellable = true)
    private void zarith$startAttack(CallbackInfoReturnable<Boolean> callback) {
        Session session = ClientRuntime.session();
        Mining.Click click = session == null || missTime > 0
                ? Mining.Click.NOT_OURS
                : session.mining().press();
        if (click == Mining.Click.THREW) {
            // The game clears this when the button is let go.
            missTime = Integer.MAX_VALUE;
        }
        if (click != Mining.Click.NOT_OURS) {
            callback.setReturnValue(click == Mining.Click.BROKE);
        }
    }

    /** The game's own code runs too: with an entity under the crosshair, it only stops mining the world. */
    @Inject(method = "continueAttack(Z)V", at = @At("HEAD"))
    private void zarith$continueAttack(boolean down, CallbackInfo callback) {
        Session session = ClientRuntime.session();
        if (session != null) {
            session.mining().hold(down && missTime <= 0);
        }
    }

    @Inject(method = "startUseItem()V", at = @At("HEAD"), cancellable = true)
    private void zarith$startUseItem(CallbackInfo callback) {
        Session session = ClientRuntime.session();
        if (session != null && session.using().press()) {
            rightClickDelay = Using.REPEAT_TICKS;
            callback.cancel();
        }
    }

    /** Past the place where NeoForge lets mods cancel the click. A group under the crosshair is no miss. */
    @Inject(
            method = "pickBlockOrEntity()V",
            at = @At(value = "INVOKE", target = "Lnet/minecraft/client/Minecraft;hasControlDown()Z"),
            cancellable = true,
            require = 0)
    private void zarith$pickBlock(CallbackInfo callback) {
        Session session = ClientRuntime.session();
        if (session != null && session.picking().press()) {
            callback.cancel();
        }
    }
}
