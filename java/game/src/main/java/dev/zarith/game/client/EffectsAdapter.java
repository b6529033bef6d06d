package dev.zarith.game.client;

import dev.zarith.core.client.port.EffectsPort;
import dev.zarith.core.math.Vec3;
import net.minecraft.client.Minecraft;
import net.minecraft.client.multiplayer.ClientLevel;
import net.minecraft.client.particle.Particle;
import net.minecraft.client.particle.TerrainParticle;
import net.minecraft.core.particles.ParticleTypes;
import net.minecraft.resources.Identifier;
import net.minecraft.sounds.SoundEvent;
import net.minecraft.sounds.SoundEvents;
import net.minecraft.sounds.SoundSource;
import net.minecraft.world.level.block.Block;
import net.minecraft.world.level.block.RenderShape;
import net.minecraft.world.level.block.SoundType;
import net.minecraft.world.level.block.state.BlockState;

/** Volumes, pitches and sizes are those of mining in the world. */
record EffectsAdapter(ClientLevel level) implements EffectsPort {
    @Override
    public void playHitSound(int state, Vec3 place) {
        SoundType sound = Block.stateById(state).getSoundType();
        play(sound.getHitSound(), place, (sound.getVolume() + 1) / 8, sound.getPitch() * 0.5f);
    }

    @Override
    public void playBreakSound(int state, Vec3 place) {
        SoundType sound = Block.stateById(state).getSoundType();
        play(sound.getBreakSound(), place, (sound.getVolume() + 1) / 2, sound.getPitch() * 0.8f);
    }

    @Override
    public void addChip(int id, Vec3 place) {
        BlockState state = Block.stateById(id);
        if (state.getRenderShape() != RenderShape.INVISIBLE && state.shouldSpawnTerrainParticles()) {
            Minecraft.getInstance()
                    .particleEngine
                    .add(particle(state, place, Vec3.ZERO).setPower(0.2f).scale(0.6f));
        }
    }

    @Override
    public void addDebris(int id, Vec3 place, Vec3 outward) {
        BlockState state = Block.stateById(id);
        if (state.shouldSpawnTerrainParticles()) {
            Minecraft.getInstance().particleEngine.add(particle(state, place, outward));
        }
    }

    @Override
    public void addSmoke(Vec3 place) {
        level.addParticle(ParticleTypes.LARGE_SMOKE, place.x(), place.y(), place.z(), 0, 0, 0);
    }

    @Override
    public void playCrackle(Vec3 place) {
        play(
                SoundEvents.FIRE_AMBIENT,
                place,
                1.5f,
                0.3f + 0.7f * level.getRandom().nextFloat());
    }

    @Override
    public void playSound(String name, Vec3 place, float volume, float pitch) {
        play(SoundEvent.createVariableRangeEvent(Identifier.withDefaultNamespace(name)), place, volume, pitch);
    }

    private void play(SoundEvent sound, Vec3 place, float volume, float pitch) {
        level.playLocalSound(place.x(), place.y(), place.z(), sound, SoundSource.BLOCKS, volume, pitch, false);
    }

    private Particle particle(BlockState state, Vec3 at, Vec3 heading) {
        return new TerrainParticle(level, at.x(), at.y(), at.z(), heading.x(), heading.y(), heading.z(), state);
    }
}
