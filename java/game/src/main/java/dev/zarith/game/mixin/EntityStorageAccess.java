package dev.zarith.game.mixin;

import net.minecraft.world.level.chunk.storage.EntityStorage;
import net.minecraft.world.level.chunk.storage.SimpleRegionStorage;
import org.spongepowered.asm.mixin.Mixin;
import org.spongepowered.asm.mixin.gen.Accessor;

/** Opens the queue of entity files, since the game's own wait for it has no limit. */
@Mixin(EntityStorage.class)
public interface EntityStorageAccess {
    @Accessor("simpleRegionStorage")
    SimpleRegionStorage zarith$files();
}
