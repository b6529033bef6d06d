package dev.zarith.core.server.group;

import dev.zarith.core.bridge.generated.VehiclesCalls.VehicleStatus;
import dev.zarith.core.math.Pos;
import dev.zarith.core.math.Pose;
import dev.zarith.core.server.port.EntityPort;
import dev.zarith.core.server.store.LevelStore;
import dev.zarith.core.server.store.Mark;
import dev.zarith.core.server.store.Member;
import dev.zarith.core.text.Log;
import dev.zarith.core.text.Refusal;
import dev.zarith.core.text.Text;
import java.util.function.BiConsumer;
import org.jspecify.annotations.Nullable;

/** Ties a group's entity to the store, which decides whether it may join a level and hears what becomes of it. */
public final class Membership implements Member {
    private final ServerGroup group;
    private final Title title;
    private final Consents consents;
    private Origin origin = Origin.SAVED;
    private @Nullable Mark mark;

    /** Null until the entity joins a level. */
    private @Nullable LevelStore store;

    private @Nullable Outline outline;
    private @Nullable Refusal bar;
    private boolean isFixed;
    private boolean hasEnded;

    Membership(ServerGroup group) {
        this.group = group;
        title = new Title(group);
        consents = new Consents(group);
    }

    /** Has an edit that a player is told of saved at the end of this tick, and not with the next snapshot. */
    public void decided() {
        group.edited();
        tell(LevelStore::hurry);
    }

    public Title title() {
        return title;
    }

    public Consents consents() {
        return consents;
    }

    /** Takes what {@link #savedMark} gave. An entity in a level keeps its own, whatever {@code /data} hands it. */
    public void loadMark(byte[] saved) {
        if (store == null) {
            mark = Mark.parse(saved);
        }
    }

    /** For the entity's tag. Null if it has none. */
    public byte @Nullable [] savedMark() {
        return mark == null ? null : mark.toBytes();
    }

    /** Moves a group that has just been built, and its entity, which is not in the level yet. */
    public void relocate(Pose pose) {
        group.teleport(pose);
        group.anchor().placeNewEntity();
    }

    /** Adds a newly built group to its level, or else discards it. */
    public void enterLevel() throws Refusal {
        if (!group.isInLoadedChunk()) {
            group.discard();
            throw Text.NOT_LOADED.refusal(Pos.containing(group.entity().position()));
        }
        if (!group.entity().addToLevel() || !joinLate()) {
            group.discard();
            throw Text.VETOED.refusal();
        }
    }

    /** The entity takes the place of one in another dimension. */
    public void travelled() {
        origin = Origin.TRAVELLED;
    }

    /** Call it just before the entity is added to its level. */
    @Override
    public boolean join() {
        store = group.host().store();
        if (store.admit(this)) {
            return true;
        }
        discard();
        return false;
    }

    /** False while it {@link #isFixed}. It may wait a second for an adopted group's record. */
    public boolean awaitEditable() {
        if (isFixed && store != null) {
            store.awaitAdoptions();
        }
        return !isFixed();
    }

    /** Whether a restart would undo any change to it: it is adopted and has no record yet, or its save has failed. */
    public boolean isFixed() {
        return isFixed || group.hasSaveFailed();
    }

    @Override
    public EntityPort entity() {
        return group.entity();
    }

    @Override
    public Origin origin() {
        return origin;
    }

    @Override
    public @Nullable Mark mark() {
        return mark;
    }

    @Override
    public void setMark(Mark next) {
        mark = next;
    }

    @Override
    public byte[] save() {
        return group.save();
    }

    @Override
    public void saveFailed() {
        group.lastSave().recordFailed();
    }

    @Override
    public boolean isEmpty() {
        return !group.isInLibrary() && group.save().length == 0;
    }

    @Override
    public @Nullable Outline outline(boolean loads) {
        if (loads ? group.isActive() : group.isInLibrary()) {
            group.host()
                    .library()
                    .survive(() -> outline = new Outline(
                            group.body().owner(),
                            title.crew(),
                            title.isShip(),
                            hasSeat(),
                            group.blockCount(),
                            group.bounds()));
        }
        return outline;
    }

    @Override
    public void setFixed(boolean fixed) {
        if (isFixed != fixed) {
            isFixed = fixed;
            tellLibrary();
        }
    }

    @Override
    public void replace(byte[] tag) {
        group.forget();
        entity().loadTag(tag);
    }

    @Override
    public void deactivate(Refusal why) {
        group.store();
        bar = why;
    }

    @Override
    public void discard() {
        // Only this copy ends, and not its group.
        hasEnded = true;
        group.end();
        try {
            entity().withdraw();
        } catch (RuntimeException thrown) {
            // It would leave the chunk's entities half loaded, and the game's stop waits for those without end.
            Log.error("The entity of a stale copy of group " + entity().uuid() + " threw as it was removed", thrown);
        }
    }

    /** Only a group that is in the library can give back its leads. */
    void leaving(boolean isDestroyed) {
        if (isDestroyed && store != null) {
            group.host().library().survive(group::isActive);
        }
    }

    void built() {
        origin = Origin.BUILT;
    }

    /** Throws if the store keeps the group inactive. */
    void checkAllowed() throws Refusal {
        if (bar != null) {
            throw bar;
        }
    }

    void woken() {
        if (isFixed()) {
            tellLibrary();
        }
    }

    /** Where a mod has replaced the game's way of adding entities, the decision comes with the first tick. */
    boolean joinLate() {
        return store != null || join();
    }

    void tell(BiConsumer<LevelStore, Member> event) {
        if (store != null) {
            event.accept(store, this);
        }
    }

    /** Tells the store how the entity has ended, and the features if that is also the end of a group of the level. */
    void ended(BiConsumer<LevelStore, Member> how, boolean endsGroup) {
        tell(how);
        if (endsGroup && store != null && !hasEnded) {
            group.host().features().forEach(feature -> feature.ended(group));
        }
        hasEnded = true;
    }

    private boolean hasSeat() {
        VehicleStatus vehicle = title.isShip() ? group.active().vehicles().status(group.id()) : null;
        return vehicle != null && vehicle.seat() != null;
    }

    void tellLibrary() {
        if (group.isInLibrary()) {
            group.host().library().survive(() -> group.host().server().setFixed(group.id(), isFixed()));
        }
    }
}
