package dev.zarith.game.mixin;

import net.minecraft.server.MinecraftServer;
import net.minecraft.world.level.storage.LevelStorageSource;
import org.spongepowered.asm.mixin.Mixin;
import org.spongepowered.asm.mixin.gen.Accessor;

/** Opens the world's folder, which a level's constructor takes. */
@Mixin(MinecraftServer.class)
public interface MinecraftServerAccess {
    @Accessor("storageSource")
    LevelStorageSource.LevelStorageAccess zarith$storageSource();
}
