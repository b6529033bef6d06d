package dev.zarith.core.riding;

import dev.zarith.core.math.Vec3;
import dev.zarith.core.math.WorldBox;
import org.jspecify.annotations.Nullable;

/**
 * Tells a client that waits for a group that the server has put its player on firm ground, as docking does. The group
 * will not come then. If it does after all, the server asks the client to board again.
 */
final class Landfall {
    /** A deck that was tilted leaves feet a little above the floor. */
    private static final double DROP = 0.25;

    private @Nullable Vec3 lastFeet;
    /** Ground alone says nothing: that of a build that has just been launched is about to go. */
    private boolean wasPut;

    /** Between two ticks only the server moves the player, or what they steer. */
    void startTick(BodyPort mover) {
        wasPut |= !mover.feet().equals(lastFeet);
    }

    void endTick(BodyPort mover, boolean isBoarding) {
        lastFeet = mover.feet();
        wasPut &= isBoarding;
    }

    boolean hasHappened(BodyPort mover) {
        if (!wasPut) {
            return false;
        }
        Vec3 half = new Vec3(mover.width(), DROP, mover.width()).times(0.5);
        WorldBox below = WorldBox.around(mover.feet().minus(new Vec3(0, half.y(), 0)), half);
        return mover.terrain(below).stream().anyMatch(below::intersects);
    }
}
