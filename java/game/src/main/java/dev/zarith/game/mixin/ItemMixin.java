package dev.zarith.game.mixin;

import com.llamalad7.mixinextras.injector.ModifyReturnValue;
import dev.zarith.core.riding.Riders;
import dev.zarith.game.Convert;
import dev.zarith.game.riding.RidingAdapter;
import net.minecraft.core.BlockPos;
import net.minecraft.world.entity.player.Player;
import net.minecraft.world.item.Item;
import net.minecraft.world.level.Level;
import net.minecraft.world.phys.BlockHitResult;
import net.minecraft.world.phys.Vec3;
import org.spongepowered.asm.mixin.Mixin;
import org.spongepowered.asm.mixin.injection.At;

/** An item that aims by itself, as a bucket does, finds nothing behind a group. Both sides ask. */
@Mixin(Item.class)
abstract class ItemMixin {
    @ModifyReturnValue(method = "getPlayerPOVHitResult", at = @At("RETURN"))
    private static BlockHitResult zarith$screen(BlockHitResult hit, Level level, Player player) {
        Riders riders = RidingAdapter.ridersOf(level);
        Vec3 eye = player.getEyePosition();
        return riders != null
                        && riders.hides(
                                RidingAdapter.of(player),
                                Convert.toCore(eye),
                                Convert.toCore(player.getLookAngle()),
                                hit.getLocation().distanceTo(eye))
                ? BlockHitResult.miss(eye, hit.getDirection(), BlockPos.containing(eye))
                : hit;
    }
}
