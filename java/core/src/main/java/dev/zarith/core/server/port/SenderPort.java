package dev.zarith.core.server.port;

import dev.zarith.core.math.Vec3;
import dev.zarith.core.text.Message;
import org.jspecify.annotations.Nullable;

/** Whoever runs a command. It is kept for some seconds by commands that answer late. */
public interface SenderPort {
    /** Null for the console and command blocks. */
    @Nullable
    PlayerPort player();

    /** Where the command runs: a player's feet. */
    Vec3 position();

    /** Where the sender looks from: an entity's eyes, or else {@link #position}. */
    Vec3 eye();

    /** A unit vector. */
    Vec3 look();

    /** How far the look goes before it meets the outline of a world block, not a fluid; {@code limit} at most. */
    double sightDistance(double limit);

    void reply(Message message);

    void fail(Message message);
}
