package dev.zarith.game.mixin;

import dev.zarith.api.BlockGroupEntity;
import dev.zarith.game.server.EntityAdapter;
import net.minecraft.world.level.entity.EntityAccess;
import net.minecraft.world.level.entity.PersistentEntitySectionManager;
import org.spongepowered.asm.mixin.Mixin;
import org.spongepowered.asm.mixin.injection.At;
import org.spongepowered.asm.mixin.injection.Inject;
import org.spongepowered.asm.mixin.injection.callback.CallbackInfoReturnable;

/** Lets the store decide on each group's entity that joins a level, whether new or loaded. */
@Mixin(PersistentEntitySectionManager.class)
abstract class EntityManagerMixin {
    /** On both loaders this is the first step of adding an entity, before its position is read. */
    @Inject(method = "addEntityUuid", at = @At("HEAD"), cancellable = true)
    private void zarith$admit(EntityAccess entity, CallbackInfoReturnable<Boolean> isAdded) {
        if (entity instanceof BlockGroupEntity group && !EntityAdapter.of(group).join()) {
            isAdded.setReturnValue(false);
        }
    }
}
