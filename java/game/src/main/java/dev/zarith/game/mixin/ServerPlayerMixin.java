package dev.zarith.game.mixin;

import com.llamalad7.mixinextras.injector.wrapoperation.Operation;
import com.llamalad7.mixinextras.injector.wrapoperation.WrapOperation;
import dev.zarith.core.server.port.Tenant;
import dev.zarith.game.Convert;
import dev.zarith.game.plots.PlotLevel;
import dev.zarith.game.plots.PlotMenu;
import dev.zarith.game.server.BedAdapter;
import net.minecraft.server.level.ServerPlayer;
import net.minecraft.world.entity.player.Player;
import net.minecraft.world.inventory.AbstractContainerMenu;
import net.minecraft.world.level.block.entity.SignBlockEntity;
import net.minecraft.world.level.portal.TeleportTransition;
import org.spongepowered.asm.mixin.Mixin;
import org.spongepowered.asm.mixin.injection.At;
import org.spongepowered.asm.mixin.injection.Inject;
import org.spongepowered.asm.mixin.injection.callback.CallbackInfo;
import org.spongepowered.asm.mixin.injection.callback.CallbackInfoReturnable;

/** A respawn point follows its bed, and the screens and signs of a group's blocks open and stay open. */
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

    /** The game's editor would look for the sign in the client's own level. */
    @Inject(method = "openTextEdit", at = @At("HEAD"), cancellable = true, require = 0)
    private void zarith$editAboard(SignBlockEntity sign, boolean isFront, CallbackInfo callback) {
        if (sign.getLevel() instanceof PlotLevel plots) {
            Tenant tenant = plots.tenantAt(sign.getBlockPos());
            if (tenant != null) {
                tenant.editSign(Convert.toCore(sign.getBlockPos()), isFront);
            }
            callback.cancel();
        }
    }

    @WrapOperation(
            method = {"tick()V", "doTick()V"},
            at = @At(value = "INVOKE", target = PlotMenu.STILL_VALID),
            require = 0)
    private boolean zarith$staysOpen(AbstractContainerMenu menu, Player player, Operation<Boolean> original) {
        return PlotMenu.isValid(menu, () -> original.call(menu, player));
    }

    @WrapOperation(
            method = {"tick()V", "take(Lnet/minecraft/world/entity/Entity;I)V"},
            at = @At(value = "INVOKE", target = PlotMenu.MENU + "broadcastChanges()V"),
            require = 0)
    private void zarith$showsChanges(AbstractContainerMenu menu, Operation<Void> original) {
        PlotMenu.run(menu, () -> original.call(menu));
    }

    @WrapOperation(
            method = "doCloseContainer()V",
            at = @At(value = "INVOKE", target = PlotMenu.MENU + "removed(Lnet/minecraft/world/entity/player/Player;)V"),
            require = 0)
    private void zarith$closes(AbstractContainerMenu menu, Player player, Operation<Void> original) {
        PlotMenu.remove(menu, () -> original.call(menu, player));
    }
}
