package dev.zarith.game.mixin.client;

import java.util.Map;
import net.minecraft.client.particle.ParticleEngine;
import net.minecraft.client.particle.ParticleGroup;
import net.minecraft.client.particle.ParticleRenderType;
import org.spongepowered.asm.mixin.Mixin;
import org.spongepowered.asm.mixin.gen.Accessor;

/** Lets a hull clear its rooms of the sea's particles. */
@Mixin(ParticleEngine.class)
public interface ParticleEngineAccess {
    @Accessor("particles")
    Map<ParticleRenderType, ParticleGroup<?>> zarith$particles();
}
