package dev.zarith.core.server.group;

import dev.zarith.core.bridge.BridgeException;
import dev.zarith.core.math.GridBox;
import dev.zarith.core.math.Pos;
import dev.zarith.core.math.Pose;
import dev.zarith.core.math.Vec3;
import dev.zarith.core.math.WorldBox;
import dev.zarith.core.server.port.EntityPort;
import org.jspecify.annotations.Nullable;

/** Keeps a group's entity and its blocks together, whichever of the two moves. */
final class Anchor {
    private final ServerGroup group;
    private final EntityPort entity;
    /** Where we last put the entity. */
    private Vec3 place = Vec3.ZERO;

    private @Nullable WorldBox bounds;

    Anchor(ServerGroup group, EntityPort entity) {
        this.group = group;
        this.entity = entity;
    }

    Vec3 place() {
        return place;
    }

    WorldBox bounds() {
        if (bounds == null) {
            GridBox local = group.gridBounds();
            if (local == null) {
                return new WorldBox(entity.position(), entity.position());
            }
            bounds = WorldBox.around(local, group.pose());
        }
        return bounds;
    }

    void forgetBounds() {
        bounds = null;
    }

    /** Whether something else has moved the entity. */
    boolean isDisplaced() {
        return !entity.position().equals(place);
    }

    /** Takes the blocks to the entity. */
    void catchUp() {
        if (isDisplaced()) {
            try {
                group.teleport(shifted(group.pose(), place));
            } catch (BridgeException outOfWorld) {
                group.changed();
            }
        }
    }

    /** Takes the entity to the blocks, which now fill {@code box}. */
    void follow(WorldBox box) {
        bounds = box;
        moveEntity(entity.position());
    }

    /** Moving an entity into a chunk that lacks its entities would load that, or unload the group. It waits instead. */
    void moveEntity(Vec3 waitingPlace) {
        place = home();
        if (!group.host().level().hasEntitiesAt(Pos.containing(place))) {
            place = waitingPlace;
            group.unsettle();
        }
        // NeoForge renews a chunk's ticket whenever a position in it is set, even to what it was.
        if (isDisplaced()) {
            entity.moveTo(place, bounds());
        } else {
            entity.setBounds(bounds());
        }
    }

    /** An entity that is not in its level yet can go anywhere. */
    void placeNewEntity() {
        place = home();
        entity.moveTo(place, bounds());
    }

    void keepEntityWhereItIs() {
        place = entity.position();
    }

    boolean isInLoadedChunk() {
        return group.host().level().isLoaded(Pos.containing(place));
    }

    /** Moves a pose as far as the entity is from {@code expected}, as it is after {@code /tp}. */
    Pose shifted(Pose pose, Vec3 expected) {
        return new Pose(pose.origin().plus(entity.position().minus(expected)), pose.rotation());
    }

    /** The middle of the blocks, but not in the void, where the game would remove the entity before we do. */
    private Vec3 home() {
        Vec3 centre = bounds().centre();
        return new Vec3(centre.x(), Math.max(centre.y(), group.host().level().minY()), centre.z());
    }
}
