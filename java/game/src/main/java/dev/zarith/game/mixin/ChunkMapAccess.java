package dev.zarith.game.mixin;

import net.minecraft.server.level.ChunkMap;
import net.minecraft.world.level.chunk.ChunkAccess;
import org.spongepowered.asm.mixin.Mixin;
import org.spongepowered.asm.mixin.gen.Invoker;

/** Opens the saving of one chunk, which the game otherwise does only when it chooses. */
@Mixin(ChunkMap.class)
public interface ChunkMapAccess {
    /** True means only that it is queued. False means that it was unchanged, or that copying it has failed. */
    @Invoker("save")
    boolean zarith$save(ChunkAccess chunk);
}
