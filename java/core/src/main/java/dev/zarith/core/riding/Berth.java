package dev.zarith.core.riding;

import dev.zarith.core.math.Vec3;
import java.util.UUID;

/**
 * A player's place on a group.
 *
 * @param spot their feet in the group's grid
 * @param place where that was in the world when the group was last loaded
 * @param seenAt where the game last had the player, and so where they log in
 */
record Berth(UUID group, Vec3 spot, Vec3 place, Vec3 seenAt) {
    Berth at(Vec3 nextPlace, Vec3 nextSeenAt) {
        return new Berth(group, spot, nextPlace, nextSeenAt);
    }
}
