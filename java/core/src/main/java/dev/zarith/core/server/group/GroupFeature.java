package dev.zarith.core.server.group;

import dev.zarith.core.bridge.generated.BuildsCalls.Landing;
import dev.zarith.core.bridge.generated.EditsCalls.Found;
import dev.zarith.core.math.Pos;
import dev.zarith.core.server.port.PlayerPort;
import dev.zarith.core.server.storage.Copy;
import java.util.List;
import java.util.Map;
import java.util.UUID;
import org.jspecify.annotations.Nullable;

/**
 * Something that groups have besides their blocks, and all that it does as they come and go. Add a new one to the list
 * in {@code LevelGroups}. The group is active in every call.
 */
public interface GroupFeature {
    /** A new group has its blocks. Its entity is not in the level yet. */
    default void spawned(ServerGroup group) {}

    /** A group has come back from its save. */
    default void loaded(ServerGroup group) {}

    /** The last moment to tell the library what must be in the save. */
    default void saving(ServerGroup group) {}

    /** A new group is about to take its blocks out of the world, from {@code origin} on. That may yet be refused. */
    default void launching(ServerGroup group, Pos origin) {}

    /** It has taken them, for good. {@code player} is null for the server. */
    default void launched(ServerGroup group, Pos origin, @Nullable PlayerPort player) {}

    /** It is about to put its blocks back into the world. That may yet be refused. */
    default void docking(ServerGroup group, Landing landing) {}

    /** They are there, for good. It is about to end. */
    default void docked(ServerGroup group, Landing landing, @Nullable PlayerPort player) {}

    /** It has been restored from a copy of the group {@code lost}, which is gone. */
    default void restored(ServerGroup group, UUID lost) {}

    /** A player has put a block there, without the game's own logic. */
    default void placed(ServerGroup group, PlayerPort player, Pos position) {}

    /** The next snapshot will take it. It need not be active. */
    default void edited(ServerGroup group) {}

    /** The blocks in a box of its grid are about to be read, with their data. */
    default void reading(ServerGroup group, Pos min, Pos max) {}

    /** All its blocks are about to be taken, as they are when this returns. They may yet stay. */
    default void resting(ServerGroup group) {}

    /** A {@link BlockEdit} has been made. Null is for a block that is gone; {@code mined} has what players broke. */
    default void blocksEdited(ServerGroup group, Map<Pos, @Nullable Found> changes, Map<Pos, Integer> mined) {}

    /** Parts are about to come off. They may yet stay. */
    default void splitting(ServerGroup parent) {}

    /** The pieces have their blocks. Their entities are not in the level yet. */
    default void split(ServerGroup parent, List<ServerGroup> pieces) {}

    /** A contact has begun in this tick, and has not yet done any damage. Each is told once, not for each side. */
    default void collided(Contact contact) {}

    default void entityTicked(ServerGroup group) {}

    /** A player is shown a group only if all features agree. */
    default boolean shows(ServerGroup group, PlayerPort player) {
        return true;
    }

    default void viewerAdded(ServerGroup group, PlayerPort player) {}

    default void viewerRemoved(ServerGroup group, PlayerPort player) {}

    /**
     * Asked just before fire, an explosion or mining takes blocks. {@code isStandIn} says that one is a missing mod's.
     */
    default boolean mayLoseBlocks(ServerGroup group, boolean isStandIn) {
        return true;
    }

    /** Its entity has left the level, and is expected back. {@link #despawning} follows. */
    default void unloading(ServerGroup group) {}

    /** It is about to leave the library, whether unloaded or for good. */
    default void despawning(ServerGroup group) {}

    /** One that was in the level is gone for good, by whatever route, and no longer active. */
    default void ended(ServerGroup group) {}

    /** An entity has been killed, and this is all that is left of its group. */
    default void destroyed(Copy copy) {}

    /** The library has recovered from a panic since the last tick. */
    default void recovered() {}
}
