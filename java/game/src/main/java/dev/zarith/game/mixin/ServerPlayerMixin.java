package dev.zarith.game.mixin;

import dev.zarith.game.server.BedAdapter;
import net.minecraft.server.level.ServerPlayer;
import net.minecraft.world.level.portal.TeleportTransition;
import org.spongepowered.asm.mixin.Mixin;
import org.spongepowered.asm.mixin.injection.At;
import org.spongepowered.asm.mixin.injection.Inject;
import org.spongepowered.asm.mixin.injection.callback.CallbackInfoReturnable;

/** A respawn point follows its bed. */
@Mixin(ServerPlayer.class)
abstract class ServerPlayerMixin {
    @Inject(
            method = "findRespawnPositionAndUseSpawnBlock("
                    + "ZLnet/minecraft/world/level/portal/TeleportTransition$PostTeleportTransition;)"
                    + "Lnet/minecraft/world/level/portal/TeleportTransition;",
            at = @At("HEAD"),
            cancellable = true,
            require = 0)
    private void zarith$respawnAboard(
            boolean usesCharge,
            TeleportTransition.PostTeleportTransition then,
            CallbackInfoReturnable<TeleportTransition> result) {
        TeleportTransition aboard = BedAdapter.respawn((ServerPlayer) (Object) this, then);
        if (aboard != null) {
            result.setReturnValue(aboard);
        }
    }
}
