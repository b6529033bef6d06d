package dev.zarith.core.riding;

import dev.zarith.core.math.Vec3;
import dev.zarith.core.math.WorldBox;
import java.util.UUID;
import org.jspecify.annotations.Nullable;

/** What the server knows of players and groups that a level does not have right now. */
public interface Whereabouts {
    /** In any dimension. */
    boolean isOnline(UUID player);

    /** Whether the group is alive, in any dimension, loaded or not. */
    boolean exists(UUID group);

    /** Where the group will load. Null unless that is in this level. */
    @Nullable
    WorldBox boundsOf(UUID group);

    /** Takes a player to their spot of a group, if that is in another dimension. */
    void sendAfter(UUID player, UUID group, Vec3 spot);

    /** Where to put one who would fall from {@code feet}. Null if there is only lava or the void. */
    @Nullable
    Vec3 groundNear(Vec3 feet);

    /** Takes a player of this level to the world's spawn. */
    void rescue(UUID player);
}
