package dev.zarith.core.server.port;

import dev.zarith.core.math.Pos;
import dev.zarith.core.math.Vec3;
import dev.zarith.core.math.WorldBox;
import java.util.List;

/** What fire and tools ask of a level. Positions are in the world, and in loaded chunks. */
public interface FirePort {
    long seed();

    /** 0 for peaceful to 3 for hard. */
    int difficulty();

    /** Whether the game's rule lets fire act there. */
    boolean spreadsAt(Pos position);

    boolean isRainingAt(Pos position);

    /** Whether fire burns out faster there, as in a jungle. */
    boolean isHumid(Pos position);

    /** The entities in a box that fire can hurt. */
    List<Victim> victims(WorldBox box);

    /** Lets out what lives in a block that has burnt, as bees do in a hive. */
    void smokeOut(int state, byte[] data, Vec3 place);

    /** Sets the fire block in an empty cell, as fire that spreads does. */
    void kindle(Pos position, int age);

    /** Makes lit TNT there. Returns false if the game's rule forbids it. */
    boolean prime(Pos position);

    /** Plays a sound, with its particles, for everyone. */
    void play(Cue cue, Vec3 place);

    /** What is heard. */
    enum Cue {
        FLINT,
        CHARGE,
        HISS,
        STRIP,
        SCRAPE,
        UNWAX
    }

    /** An entity near fire. */
    interface Victim {
        int id();

        WorldBox box();

        boolean isPlayer();

        /** Hurts it as standing in fire does, in half hearts. */
        void scorch(int damage);

        void ignite(int seconds);
    }
}
