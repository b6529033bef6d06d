package dev.zarith.core.server.group;

import dev.zarith.core.server.storage.Copy;
import dev.zarith.core.server.storage.Copy.Label;
import dev.zarith.core.server.store.Fate;
import dev.zarith.core.server.store.LevelStore;
import dev.zarith.core.text.Log;
import dev.zarith.core.text.Refusal;
import dev.zarith.core.text.Text;
import org.jspecify.annotations.Nullable;

/**
 * A group as bytes. While the library holds the group they go out of date, and a failed save leaves them so. The pieces
 * that such bytes still hold fail with it.
 */
public final class LastSave {
    private static final byte[] NOTHING = {};
    private static final int RETRY_TICKS = 100;

    private final ServerGroup group;
    private byte[] bytes = NOTHING;
    private boolean hasFailed;

    /** Counts what has replaced the bytes. */
    private int version;

    /** The save of the group that this one broke off, which has its blocks too for as long as it is of that version. */
    private @Nullable LastSave source;

    private int sourceVersion;

    /** Whether it was last saved while its source could not be. A restart must then find it empty. */
    private boolean isWithheld;

    /** Whether the next save counts only if the entity's mod can save its fields, as the store needs both. */
    private boolean checksFields;

    LastSave(ServerGroup group) {
        this.group = group;
    }

    /** As {@link ServerGroup#save}, for a step that must not go ahead on an outdated copy. */
    public byte[] current() throws Refusal {
        renew();
        if (hasFailed && group.isInLibrary()) {
            throw refusal();
        }
        return bytes;
    }

    /** For a step that puts its blocks somewhere else for good. */
    public void requireOutOfSource() throws Refusal {
        if (!leaveSource()) {
            throw refusal();
        }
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
                if (checksFields) {
                    var _ = group.entity().fields();
                    checksFields = false;
                }
                group.host().features().forEach(feature -> feature.saving(group));
                bytes = group.host().saves().write(group.id(), group.anchor().place());
                version++;
                isWithheld = !leaveSource();
                hasFailed = isWithheld;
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
            } else if (isWithheld) {
                // The snapshot in which its source is saved or ends must have it too.
                group.membership().tell(LevelStore::edited);
            }
        }
        return isWithheld ? NOTHING : bytes;
    }

    /** The store could not save the entity. */
    void recordFailed() {
        checksFields = true;
        renew();
    }

    void splitFrom(LastSave parent) {
        parent.checksFields = true;
        source = parent.isInSource() ? parent.source : parent;
        sourceVersion = source == null ? 0 : source.version;
    }

    boolean isWithheld() {
        return isWithheld;
    }

    /** A group is fixed while its save fails, so no edit would bring another try. Returns false if it has ended. */
    boolean tick() {
        if (source != null && !source.group.isInLibrary() && isInSource()) {
            // That has unloaded, and will return whole.
            group.discard();
        } else if (hasFailed && group.host().level().gameTime() % RETRY_TICKS == 0) {
            renew();
        }
        return group.isInLibrary();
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

    /** Has the source saved, if that is still due. Returns false if it cannot be. */
    private boolean leaveSource() {
        if (source != null && !source.hasFailed && isInSource()) {
            source.renew();
        }
        return !isInSource();
    }

    private boolean isInSource() {
        LastSave from = source;
        boolean isIn = from != null && from.version == sourceVersion && !from.isEmpty() && from.mayReturn();
        source = isIn ? from : null;
        return isIn;
    }

    /** The store hears of a disassembly before the group does. */
    private boolean mayReturn() {
        return group.isInLibrary()
                ? group.host().store().fate(group.entity().uuid()) == Fate.ALIVE
                : !group.isDestroyed();
    }

    private Refusal refusal() {
        LastSave broken = source == null ? this : source;
        return Text.LIBRARY_REFUSED.refusal("group " + broken.group.id() + " cannot be saved");
    }
}
