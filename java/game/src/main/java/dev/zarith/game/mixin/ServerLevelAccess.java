package dev.zarith.game.mixin;

import net.minecraft.server.level.ServerLevel;
import net.minecraft.world.entity.Entity;
import net.minecraft.world.level.entity.PersistentEntitySectionManager;
import org.spongepowered.asm.mixin.Mixin;
import org.spongepowered.asm.mixin.gen.Accessor;

/** Opens the level's entity manager. */
@Mixin(ServerLevel.class)
public interface ServerLevelAccess {
    @Accessor("entityManager")
    PersistentEntitySectionManager<Entity> zarith$entityManager();
}
