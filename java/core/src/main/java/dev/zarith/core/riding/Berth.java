package dev.zarith.core.riding;

import dev.zarith.core.math.Vec3;
import java.util.UUID;

/**
 * A player's place on a group.
 *
 * @param spot their feet in the group's grid
 * @param place where that was in the world when the group was last loaded
 * @param seenAt where the game last had the player, and so where they log in
 * @param isDocked whether the group has become part of the world, which has the spot at {@code place}
 */
record Berth(UUID group, Vec3 spot, Vec3 place, Vec3 seenAt, boolean isDocked) {
    Berth(UUID group, Vec3 spot, Vec3 place, Vec3 seenAt) {
        this(group, spot, place, seenAt, false);
    }

    Berth dockedAt(Vec3 landed) {
        return new Berth(group, spot, landed, seenAt, true);
    }

    Berth at(Vec3 nextPlace, Vec3 nextSeenAt) {
        return new Berth(group, spot, nextPlace, nextSeenAt);
    }
}
