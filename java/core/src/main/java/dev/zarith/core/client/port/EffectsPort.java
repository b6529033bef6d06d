package dev.zarith.core.client.port;

import dev.zarith.core.math.Vec3;

/** Sounds and particles of a block state, for this player alone. Positions are in the world. */
public interface EffectsPort {
    void playHitSound(int state, Vec3 place);

    void playBreakSound(int state, Vec3 place);

    /** A small, slow particle from a blow. */
    void addChip(int state, Vec3 place);

    /** A particle of a broken block, which flies along {@code outward}. */
    void addDebris(int state, Vec3 place, Vec3 outward);

    void addSmoke(Vec3 place);

    void playCrackle(Vec3 place);

    /** Plays one of the game's sounds, such as {@code entity.blaze.burn}. */
    void playSound(String name, Vec3 place, float volume, float pitch);
}
