package dev.zarith.game.mixin;

import com.llamalad7.mixinextras.injector.ModifyExpressionValue;
import dev.zarith.game.riding.DeckBlocks;
import net.minecraft.world.entity.ExperienceOrb;
import net.minecraft.world.entity.item.ItemEntity;
import net.minecraft.world.level.block.state.BlockState;
import org.spongepowered.asm.mixin.Mixin;
import org.spongepowered.asm.mixin.injection.At;

/** Items and experience slide on a group's ice. */
@Mixin({ItemEntity.class, ExperienceOrb.class})
abstract class SlidingMixin {
    @ModifyExpressionValue(
            method = "tick()V",
            at = @At(value = "INVOKE", target = DeckBlocks.GET_BLOCK_STATE),
            require = 0)
    private BlockState zarith$slidesOn(BlockState inWorld) {
        return DeckBlocks.bed(this, inWorld);
    }
}
