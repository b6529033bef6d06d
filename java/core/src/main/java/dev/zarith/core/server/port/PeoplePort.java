package dev.zarith.core.server.port;

import dev.zarith.core.math.Vec3;
import dev.zarith.core.math.WorldBox;
import dev.zarith.core.text.Message;
import java.util.List;
import java.util.OptionalInt;
import java.util.UUID;
import org.jspecify.annotations.Nullable;

/** The server's players, whether they are here or not, and the level's mobs. */
public interface PeoplePort {
    /** The loader's fake player in this level. It owns no land, so claim mods refuse it wherever there is a claim. */
    PlayerPort nobody();

    /** The player of that name, in any dimension, if they are online. */
    @Nullable
    UUID online(String name);

    /** Their UUID in words, if the server has forgotten their name. */
    String nameOf(UUID player);

    /** Whether the game's rule lets players hurt each other. */
    boolean allowsPvp();

    /** The players and mobs in a box that a block could hit. */
    List<Creature> creatures(WorldBox box);

    /** A player or a mob. */
    interface Creature {
        int id();

        UUID uuid();

        String name();

        /** The id of the lowest entity that it rides, or else its own. */
        int mount();

        /** The group that this mount stands on. */
        OptionalInt deck();

        WorldBox box();

        /** In blocks a tick. */
        Vec3 motion();

        boolean isPlayer();

        /** Hurts it by half hearts, as an attack by the {@code driver} if there is one. */
        void runOver(int group, @Nullable UUID driver, float damage, Message death);
    }
}
