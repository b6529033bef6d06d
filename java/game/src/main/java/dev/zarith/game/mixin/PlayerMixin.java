package dev.zarith.game.mixin;

import com.llamalad7.mixinextras.injector.ModifyExpressionValue;
import com.llamalad7.mixinextras.injector.ModifyReturnValue;
import dev.zarith.core.riding.Riders;
import dev.zarith.core.riding.ServerRiders;
import dev.zarith.game.Convert;
import dev.zarith.game.riding.DeckBlocks;
import dev.zarith.game.riding.RidingAdapter;
import net.minecraft.world.entity.Pose;
import net.minecraft.world.entity.player.Player;
import net.minecraft.world.level.block.state.BlockState;
import net.minecraft.world.phys.AABB;
import net.minecraft.world.phys.Vec3;
import org.spongepowered.asm.mixin.Mixin;
import org.spongepowered.asm.mixin.injection.At;

/** A player's pose under a group's ceiling, their reach from its seat, and their steps and sweeps on it. */
@Mixin(Player.class)
abstract class PlayerMixin {
    @ModifyReturnValue(
            method = "canPlayerFitWithinBlocksAndEntitiesWhen(Lnet/minecraft/world/entity/Pose;)Z",
            at = @At("RETURN"))
    private boolean zarith$fits(boolean inWorld, Pose pose) {
        Player player = (Player) (Object) this;
        Riders riders = RidingAdapter.ridersOf(player.level());
        return inWorld
                && (riders == null
                        || riders.isIdle()
                        || riders.fits(
                                RidingAdapter.of(player),
                                player.getDimensions(pose).height()));
    }

    @ModifyExpressionValue(
            method = "aiStep()V",
            at =
                    @At(
                            value = "INVOKE",
                            target = "Lnet/minecraft/world/phys/AABB;minmax(Lnet/minecraft/world/phys/AABB;"
                                    + ")Lnet/minecraft/world/phys/AABB;"),
            require = 0)
    private AABB zarith$seatedBox(AABB withVehicle) {
        Player player = (Player) (Object) this;
        return RidingAdapter.ridersOf(player.level()) instanceof ServerRiders riders
                ? Convert.toGame(riders.seatedBox(RidingAdapter.of(player), Convert.toCore(withVehicle)))
                : withVehicle;
    }

    /** A sword sweeps only for one who is not running. */
    @ModifyExpressionValue(
            method = "isSweepAttack(ZZZ)Z",
            at =
                    @At(
                            value = "INVOKE",
                            target = "Lnet/minecraft/world/entity/player/Player;getKnownMovement()"
                                    + "Lnet/minecraft/world/phys/Vec3;"),
            require = 0)
    private Vec3 zarith$ownMovement(Vec3 known) {
        return DeckBlocks.ownMovement(this, known);
    }

    @ModifyExpressionValue(
            method = "playStepSound(Lnet/minecraft/core/BlockPos;"
                    + "Lnet/minecraft/world/level/block/state/BlockState;)V",
            at = @At(value = "INVOKE", target = DeckBlocks.GET_BLOCK_STATE),
            require = 0)
    private BlockState zarith$soundsIn(BlockState inWorld) {
        return DeckBlocks.inside(this, inWorld);
    }
}
