package dev.zarith.game.mixin;

import dev.zarith.api.BlockGroupEntity;
import dev.zarith.game.server.EntityAdapter;
import java.util.Set;
import net.minecraft.server.level.ServerEntity;
import net.minecraft.server.level.ServerPlayer;
import net.minecraft.server.network.ServerPlayerConnection;
import net.minecraft.world.entity.Entity;
import org.spongepowered.asm.mixin.Final;
import org.spongepowered.asm.mixin.Mixin;
import org.spongepowered.asm.mixin.Shadow;
import org.spongepowered.asm.mixin.injection.At;
import org.spongepowered.asm.mixin.injection.Inject;
import org.spongepowered.asm.mixin.injection.callback.CallbackInfo;

/** Lets Zarith decide who sees a group. The game would measure to the entity, which is in the middle of the blocks. */
@Mixin(targets = "net.minecraft.server.level.ChunkMap$TrackedEntity")
@SuppressWarnings("NullAway.Init") // The game's constructor sets the shadowed fields.
abstract class TrackedEntityMixin {
    @Shadow
    @Final
    private Entity entity;

    @Shadow
    @Final
    private ServerEntity serverEntity;

    @Shadow
    @Final
    private Set<ServerPlayerConnection> seenBy;

    @Shadow
    public abstract void updatePlayer(ServerPlayer player);

    @Shadow
    public abstract void removePlayer(ServerPlayer player);

    @Inject(method = "<init>", at = @At("RETURN"))
    private void zarith$offerReview(CallbackInfo callback) {
        if (entity instanceof BlockGroupEntity group) {
            EntityAdapter.of(group).reviewPairingWith(this::updatePlayer);
        }
    }

    @Inject(method = "updatePlayer", at = @At("HEAD"), cancellable = true)
    private void zarith$pairBySight(ServerPlayer player, CallbackInfo callback) {
        if (entity instanceof BlockGroupEntity group) {
            callback.cancel();
            if (!EntityAdapter.of(group).pairsWith(player)) {
                removePlayer(player);
            } else if (seenBy.add(player.connection)) {
                serverEntity.addPairing(player);
            }
        }
    }
}
