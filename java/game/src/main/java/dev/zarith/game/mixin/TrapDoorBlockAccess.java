package dev.zarith.game.mixin;

import net.minecraft.world.level.block.TrapDoorBlock;
import net.minecraft.world.level.block.state.properties.BlockSetType;
import org.spongepowered.asm.mixin.Mixin;
import org.spongepowered.asm.mixin.gen.Invoker;

/** Opens a trapdoor's type, which says whether a hand can open it. */
@Mixin(TrapDoorBlock.class)
public interface TrapDoorBlockAccess {
    @Invoker("getType")
    BlockSetType zarith$type();
}
