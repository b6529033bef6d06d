package dev.zarith.planted;

import com.llamalad7.mixinextras.injector.ModifyExpressionValue;
import java.util.Set;
import org.spongepowered.asm.mixin.Mixin;
import org.spongepowered.asm.mixin.Shadow;
import org.spongepowered.asm.mixin.injection.At;
import org.spongepowered.asm.mixin.injection.Inject;
import org.spongepowered.asm.mixin.injection.callback.CallbackInfo;
import org.spongepowered.asm.mixin.injection.callback.CallbackInfoReturnable;

/** No target extends or loads another, so that no fault hides the next. */
abstract class Planted {
    @Mixin(targets = "net.minecraft.world.food.FoodData")
    abstract static class Sound {
        @Inject(method = "setFoodLevel", at = @At("RETURN"))
        private void hook(int food, CallbackInfo callback) {}
    }

    @Mixin(targets = "net.minecraft.world.item.ItemCooldowns")
    abstract static class MisspeltMethod {
        @Inject(method = "tik", at = @At("HEAD"))
        private void hook(CallbackInfo callback) {}
    }

    @Mixin(targets = "net.minecraft.world.entity.player.Abilities")
    abstract static class WrongParameters {
        @Inject(method = "setFlyingSpeed", at = @At("HEAD"))
        private void hook(double speed, CallbackInfo callback) {}
    }

    @Mixin(targets = "net.minecraft.server.players.PlayerList")
    abstract static class ShadowOfWrongType {
        @Shadow
        private Set<?> players;
    }

    /** The method that it aims at exists, so no look at the declarations would find this. */
    @Mixin(targets = "net.minecraft.world.level.ServerExplosion")
    abstract static class CallThatIsNotMade {
        @ModifyExpressionValue(
                method = "explode",
                at = @At(value = "INVOKE", target = "Lnet/minecraft/world/level/Level;isRaining()Z"))
        private boolean hook(boolean raining) {
            return raining;
        }
    }

    @Mixin(targets = "net.minecraft.util.Mth")
    abstract static class StaticTarget {
        @Inject(method = "floor(D)I", at = @At("HEAD"))
        private void hook(double value, CallbackInfoReturnable<Integer> callback) {}
    }

    @Mixin(targets = "net.minecraft.client.Minecraft")
    abstract static class ClientClassOnServer {
        @Inject(method = "tick", at = @At("HEAD"))
        private void hook(CallbackInfo callback) {}
    }

    /** In a game, this would only be logged. */
    @Mixin(targets = "net.minecraft.world.damagesource.CombatTracker")
    abstract static class OptionalMisspelt {
        @Shadow
        private int noSuchField;
    }

    /** In a game, this would not even be logged. */
    @Mixin(targets = "net.minecraft.world.entity.WalkAnimationState")
    abstract static class OptionalNeverCalled {
        @Inject(method = "stop", at = @At(value = "RETURN", ordinal = 5), expect = 0)
        private void hook(CallbackInfo callback) {}
    }
}
