package dev.zarith.game.mixin;

import net.minecraft.core.BlockPos;
import net.minecraft.world.entity.Entity;
import net.minecraft.world.phys.Vec3;
import org.spongepowered.asm.mixin.Mixin;
import org.spongepowered.asm.mixin.gen.Accessor;

/** Opens an entity's position, to change it without its level hearing of that. */
@Mixin(Entity.class)
public interface EntityAccess {
    @Accessor("position")
    void zarith$setPosition(Vec3 position);

    @Accessor("blockPosition")
    void zarith$setBlockPosition(BlockPos position);
}
