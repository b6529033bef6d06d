package dev.zarith.core.riding;

import dev.zarith.core.math.Vec3;

/**
 * What the game is to check in place of a client's move. The player, or what they steer, is put at {@code from} first,
 * unchecked.
 *
 * @param isStale whether the client made it before it heard of a teleport, so that its heading must not count either
 */
public record ClientMove(Vec3 from, Vec3 to, boolean isStale) {
    ClientMove(Vec3 from, Vec3 to) {
        this(from, to, false);
    }

    static ClientMove staleAt(Vec3 feet) {
        return new ClientMove(feet, feet, true);
    }
}
