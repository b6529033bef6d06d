package dev.zarith.core.server.group;

import dev.zarith.core.server.storage.Copy;
import dev.zarith.core.server.storage.Copy.Label;
import dev.zarith.core.text.Log;
import dev.zarith.core.text.Refusal;
import dev.zarith.core.text.Text;

/** A group as bytes. While the library holds the group they go out of date, and a failed save leaves them so. */
public final class LastSave {
    private static final byte[] NOTHING = {};
    private static final int RETRY_TICKS = 100;

    private final ServerGroup group;
    private byte[] bytes = NOTHING;
    private boolean hasFailed;

    LastSave(ServerGroup group) {
        this.group = group;
    }

    /** As {@link ServerGroup#save}, for a step that must not go ahead on an outdated copy. */
    public byte[] current() throws Refusal {
        renew();
        if (hasFailed && group.isInLibrary()) {
            throw Text.LIBRARY_REFUSED.refusal("group " + group.id() + " cannot be saved");
        }
        return bytes;
    }

    /** The {@link #current} save, for the journal. */
    public Copy copy() throws Refusal {
        return new Copy(current(), label()).with(group.entity());
    }

    Label label() {
        return Label.of(group.entity(), group.isInLibrary() ? group.blockCount() : 0);
    }

    byte[] renew() {
        if (group.isInLibrary()) {
            boolean hadFailed = hasFailed;
            try {
                group.host().features().forEach(feature -> feature.saving(group));
                bytes = group.host().saves().write(group.id(), group.anchor().place());
                hasFailed = false;
            } catch (RuntimeException failure) {
                // The game would drop an entity whose saving throws.
                if (!hasFailed) {
                    Log.error("Cannot save group " + group.id() + "; its previous save is kept", failure);
                }
                hasFailed = true;
            }
            if (hasFailed != hadFailed) {
                group.membership().tellLibrary();
            }
            if (hadFailed && !hasFailed) {
                // The store has only the bytes from before.
                group.edited();
            }
        }
        return bytes;
    }

    /** A group is fixed while its save fails, so no edit would bring another try. */
    void tick() {
        if (hasFailed && group.host().level().gameTime() % RETRY_TICKS == 0) {
            renew();
        }
    }

    byte[] bytes() {
        return bytes;
    }

    boolean isEmpty() {
        return bytes.length == 0;
    }

    boolean hasFailed() {
        return hasFailed;
    }

    void set(byte[] save) {
        bytes = save;
    }

    void clear() {
        bytes = NOTHING;
    }
}
