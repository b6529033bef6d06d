package dev.zarith.game.mixin;

import net.minecraft.world.level.block.FireBlock;
import net.minecraft.world.level.block.state.BlockState;
import org.spongepowered.asm.mixin.Mixin;
import org.spongepowered.asm.mixin.gen.Invoker;

/** Opens the fire block's private tables of what burns. */
@Mixin(FireBlock.class)
public interface FireBlockAccess {
    @Invoker("getIgniteOdds")
    int zarith$igniteOdds(BlockState state);

    @Invoker("getBurnOdds")
    int zarith$burnOdds(BlockState state);
}
