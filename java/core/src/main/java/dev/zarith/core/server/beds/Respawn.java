package dev.zarith.core.server.beds;

import dev.zarith.core.math.Vec3;
import org.jspecify.annotations.Nullable;

/**
 * Where a player comes back.
 *
 * @param feet in the world, if their bed is in a group
 * @param isBedMissing whether the game is to act as if their bed were broken or obstructed
 */
public record Respawn(@Nullable Vec3 feet, boolean isBedMissing) {
    /** The game goes by the player's respawn point, which may have just been moved to where their bed has docked. */
    public static final Respawn AS_USUAL = new Respawn(null, false);

    static final Respawn MISSING = new Respawn(null, true);
}
