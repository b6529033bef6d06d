package dev.zarith.game.mixin.client;

import net.minecraft.client.multiplayer.MultiPlayerGameMode;
import org.spongepowered.asm.mixin.Mixin;
import org.spongepowered.asm.mixin.gen.Accessor;
import org.spongepowered.asm.mixin.gen.Invoker;

/** Lets mining on a group share the pause between breaks, and the hotbar's sync, with mining in the world. */
@Mixin(MultiPlayerGameMode.class)
public interface GameModeAccess {
    @Accessor("destroyDelay")
    int zarith$destroyDelay();

    @Accessor("destroyDelay")
    void zarith$setDestroyDelay(int ticks);

    @Invoker("ensureHasSentCarriedItem")
    void zarith$sendCarriedItem();
}
