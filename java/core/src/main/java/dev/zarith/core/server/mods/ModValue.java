package dev.zarith.core.server.mods;

import dev.zarith.core.math.Pos;
import dev.zarith.core.server.group.ServerGroup;
import org.jspecify.annotations.Nullable;

/**
 * The place of a value that another mod keeps in a group's save.
 *
 * @param block null for the whole group
 */
public record ModValue(ServerGroup group, @Nullable Pos block, String name) {
    /** Null if there is none, or the group is not active. */
    public byte @Nullable [] get() {
        return group.isActive() ? group.active().mods().modValue(group.id(), block, name) : null;
    }

    /** Null removes it. A change is saved as an edit of blocks is, and in the same write. */
    public void set(byte @Nullable [] value) {
        if (group.isActive() && !group.membership().awaitEditable()) {
            throw new IllegalStateException(
                    "this group takes no data until it can be saved; is saving off, or the disk full?");
        }
        if (group.active().mods().setModValue(group.id(), block, name, value)) {
            group.edited();
        }
    }
}
