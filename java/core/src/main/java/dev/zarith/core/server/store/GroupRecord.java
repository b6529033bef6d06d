package dev.zarith.core.server.store;

import dev.zarith.core.math.Vec3;
import dev.zarith.core.math.WorldBox;
import java.util.List;
import java.util.UUID;
import org.jspecify.annotations.Nullable;

/**
 * What the store knows of a group without loading it.
 *
 * @param place where its entity was at the last snapshot
 * @param bounds of its blocks, when they were last loaded
 * @param name empty if it has none
 * @param blocks 0 if its save could never be loaded
 * @param type its entity's, even while that type's mod is missing
 * @param revision rises with each snapshot that finds it edited
 * @param isShip whether it has had a helm or a seat, or has come off something that had
 * @param hasHadSeat whether it has had a helm or a driver's seat itself, and so counts as one of its owner's ships
 */
public record GroupRecord(
        UUID uuid,
        String dimension,
        Vec3 place,
        WorldBox bounds,
        @Nullable UUID owner,
        String name,
        int blocks,
        String type,
        long revision,
        List<UUID> crew,
        boolean isShip,
        boolean hasHadSeat) {}
