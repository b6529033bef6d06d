package dev.zarith.core.server.store;

import dev.zarith.core.math.WorldBox;
import dev.zarith.core.server.port.EntityPort;
import dev.zarith.core.text.Refusal;
import java.util.List;
import java.util.UUID;
import org.jspecify.annotations.Nullable;

/** A group's entity, as the store sees it. */
public interface Member {
    EntityPort entity();

    Origin origin();

    /** Asks the store whether it may join its level. If not, it is discarded. Asking again does no harm. */
    boolean join();

    @Nullable
    Mark mark();

    void setMark(Mark mark);

    /** The group's save. Empty if it has never had a block. */
    byte[] save();

    /** Its entity has thrown while it was saved, so its record lacks the latest edits. */
    void saveFailed();

    /** Whether it has never had a block. */
    boolean isEmpty();

    /** Null if its blocks have not been loaded. With {@code loads} they are, if they can be. */
    @Nullable
    Outline outline(boolean loads);

    /** A fixed group does not move by physics, split or take edits. */
    void setFixed(boolean fixed);

    /** Gives the entity another tag, blocks included. */
    void replace(byte[] tag);

    /** Makes the group inactive for as long as this entity lasts. */
    void deactivate(Refusal why);

    /**
     * Ends the entity without a copy, and sets its passengers down. Its mod sees an unloading: the group may live on.
     */
    void discard();

    /** Where an entity that joins a level comes from. */
    enum Origin {
        /** It has just been built, split off or restored. */
        BUILT,
        /** Another dimension. */
        TRAVELLED,
        /** A tag, as in a chunk or a structure. */
        SAVED
    }

    record Outline(
            @Nullable UUID owner, List<UUID> crew, boolean isShip, boolean hasSeat, int blocks, WorldBox bounds) {}
}
