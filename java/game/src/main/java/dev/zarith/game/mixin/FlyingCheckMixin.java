package dev.zarith.game.mixin;

import com.llamalad7.mixinextras.injector.ModifyReturnValue;
import dev.zarith.core.riding.ServerRiders;
import dev.zarith.game.riding.RidingAdapter;
import net.minecraft.server.network.ServerGamePacketListenerImpl;
import net.minecraft.world.entity.Entity;
import org.spongepowered.asm.mixin.Mixin;
import org.spongepowered.asm.mixin.injection.At;

/** Keeps the server from kicking a player on a group for flying. */
@Mixin(ServerGamePacketListenerImpl.class)
abstract class FlyingCheckMixin {
    @ModifyReturnValue(method = "noBlocksAround(Lnet/minecraft/world/entity/Entity;)Z", at = @At("RETURN"))
    private boolean zarith$noBlocksAround(boolean inWorld, Entity entity) {
        return inWorld
                && !(RidingAdapter.ridersOf(entity.level()) instanceof ServerRiders riders
                        && riders.isSupported(RidingAdapter.of(entity)));
    }
}
