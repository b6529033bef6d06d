package dev.zarith.game.mixin;

import java.util.function.Consumer;
import net.minecraft.world.entity.Entity;
import net.minecraft.world.level.entity.EntityPersistentStorage;
import net.minecraft.world.level.entity.PersistentEntitySectionManager;
import org.spongepowered.asm.mixin.Mixin;
import org.spongepowered.asm.mixin.gen.Accessor;
import org.spongepowered.asm.mixin.gen.Invoker;

/** Opens the saving of one chunk's entities. */
@Mixin(PersistentEntitySectionManager.class)
public interface EntityManagerAccess {
    @Invoker("storeChunkSections")
    boolean zarith$store(long chunk, Consumer<Entity> saved);

    @Accessor("permanentStorage")
    EntityPersistentStorage<Entity> zarith$storage();
}
