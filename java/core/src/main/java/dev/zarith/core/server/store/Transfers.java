package dev.zarith.core.server.store;

import dev.zarith.core.server.port.Column;
import dev.zarith.core.server.port.Placed;
import dev.zarith.core.server.port.StoragePort;
import dev.zarith.core.text.Log;
import dev.zarith.core.text.Refusal;
import dev.zarith.core.text.Text;
import java.io.IOException;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.concurrent.CompletableFuture;
import java.util.function.IntPredicate;
import org.jspecify.annotations.Nullable;

/**
 * Keeps the disk right while blocks move between one level and its groups. The outcome is committed with a list of the
 * cells before any of them changes, and the list stays until their chunks are on the disk.
 */
final class Transfers {
    private static final int RETRY_TICKS = 100;

    /** For a save whose outcome does not come. */
    private static final int PATIENCE_TICKS = 600;

    private static final int TICKET_TICKS = 20;

    private final Ledger ledger;
    private final Home home;
    private final Strays strays;
    private final StoragePort storage;
    private final String key;

    /** The chunks of the list that is on the disk, if there is one. */
    private @Nullable Set<Column> listed;

    /** The chunks whose entities that list changes. */
    private Set<Column> inhabited = Set.of();

    /** Those of a recovery, which waits for their chunks' entities to load. */
    private @Nullable Belongings unsettled;

    private CompletableFuture<Boolean> saved = new CompletableFuture<>();
    private int ticksSinceSave;
    private int ticksUnsettled;
    private boolean canSave = true;
    private boolean hasRecovered;

    Transfers(Ledger ledger, Home home, Strays strays) {
        this.ledger = ledger;
        this.home = home;
        this.strays = strays;
        storage = home.level().storage();
        key = PendingList.key(home.level().name());
    }

    /** Only the first call does anything. */
    void recover() {
        if (hasRecovered) {
            return;
        }
        hasRecovered = true;
        try {
            PendingList list = ledger.files().read(key, file -> PendingList.read(file, home.states()));
            if (list != null) {
                new Recovery(home, strays).redo(list);
                inhabited = list.belongings().chunks();
                unsettled = inhabited.isEmpty() ? null : list.belongings();
                saveListed(list.chunks().keySet());
            }
        } catch (IOException | RuntimeException failure) {
            Log.error(
                    "Cannot finish a build's move into or out of "
                            + home.level().name() + ". Some blocks may be missing or doubled",
                    failure);
            ledger.files().setAside(key);
        }
    }

    /**
     * {@code slot} is the group's, which has just joined the level or is to end.
     *
     * @param change sets the cells. It is not run if this throws
     */
    void run(
            Slot slot,
            boolean docks,
            List<Placed> cells,
            IntPredicate mayHaveData,
            Belongings belongings,
            Safeguard safeguard,
            Runnable change)
            throws Refusal {
        Member member = Objects.requireNonNull(slot.live);
        recover();
        if (unsettled != null) {
            throw Text.DISK_BEHIND.refusal();
        }
        PendingWriter list = new PendingWriter(home.level(), cells, mayHaveData);
        Set<Column> chunks = new LinkedHashSet<>(list.chunks());
        chunks.addAll(listed == null ? Set.of() : listed);
        Set<Column> ofEntities = belongings.chunks();
        ofEntities.addAll(inhabited);
        CompletableFuture<Boolean> matches = save(chunks, ofEntities);
        if (canSave && !ledger.disk().await(matches, Ledger.BRIEF_WAIT)) {
            throw Text.DISK_BEHIND.refusal();
        }
        if (!canSave && docks) {
            home.keepCopy(member.save());
        }
        if (docks) {
            ledger.snapshots().end(slot, true);
        } else if (member.save().length == 0 || !ledger.snapshots().capture(slot)) {
            throw Text.LIBRARY_REFUSED.refusal("the group cannot be saved");
        }
        listed = null;
        inhabited = Set.of();
        ledger.files().put(key, canSave ? list.file(home.states(), belongings) : null);
        try {
            if (!ledger.commitNow()) {
                throw Text.DISK_BEHIND.refusal();
            }
            safeguard.run();
        } catch (Refusal | RuntimeException failure) {
            undo(slot, member, docks);
            throw failure;
        }
        if (canSave) {
            // Should the change throw, a later tick saves the cells.
            listed = list.chunks();
            inhabited = belongings.chunks();
            saved = CompletableFuture.completedFuture(false);
        }
        change.run();
        if (listed != null) {
            saveListed(listed);
        } else if (!belongings.chunks().isEmpty()) {
            var _ = storage.saveEntities(belongings.chunks());
        }
    }

    void tick() {
        settle();
        endIfSaved(false);
        if (listed == null || !canSave) {
            return;
        }
        ticksSinceSave++;
        boolean hasFailed = !saved.getNow(true);
        if (ticksSinceSave >= (hasFailed ? RETRY_TICKS : PATIENCE_TICKS) && !storage.isSavingOff()) {
            saveListed(listed);
        } else if (ticksSinceSave % TICKET_TICKS == 0) {
            // A chunk whose write has failed counts as saved, and would be dropped as it unloads.
            listed.forEach(storage::load);
            inhabited.forEach(storage::request);
        }
    }

    /** Where another mod saves the chunks, only the game's own flush says that they are written. */
    void endIfSaved(boolean hasGameFlushed) {
        if (listed != null
                && unsettled == null
                && strays.isEmpty()
                && (canSave ? saved.getNow(false) : hasGameFlushed)) {
            listed = null;
            inhabited = Set.of();
            ledger.files().put(key, null);
            ledger.snapshots().hurry();
        }
    }

    /** A chunk's entities come some ticks after its blocks, or never if the game cannot read them. */
    private void settle() {
        Belongings waiting = unsettled;
        if (waiting == null) {
            return;
        }
        inhabited.forEach(storage::request);
        if (inhabited.stream().allMatch(storage::areEntitiesLoaded)) {
            unsettled = null;
            home.settle(waiting);
            saved = CompletableFuture.completedFuture(false);
            ticksSinceSave = RETRY_TICKS;
        } else if (++ticksUnsettled >= PATIENCE_TICKS) {
            Log.error(
                    "The entities of " + inhabited + " in " + home.level().name()
                            + " do not load. Some item frames may be missing or doubled",
                    null);
            ledger.files().setAside(key);
            unsettled = null;
            inhabited = Set.of();
        }
    }

    /** The commit that was waited for may yet reach the disk, so another must follow it. */
    private void undo(Slot slot, Member member, boolean docks) {
        if (docks) {
            ledger.snapshots().revive(slot, member);
        } else {
            ledger.snapshots().end(slot, false);
        }
        ledger.files().put(key, null);
        ledger.snapshots().stage(false);
        var _ = ledger.snapshots().commit(false);
    }

    private void saveListed(Set<Column> chunks) {
        listed = chunks;
        ticksSinceSave = 0;
        saved = save(chunks, unsettled == null ? inhabited : Set.of());
    }

    private CompletableFuture<Boolean> save(Set<Column> chunks, Set<Column> ofEntities) {
        try {
            if (canSave) {
                chunks.forEach(storage::load);
                CompletableFuture<Boolean> blocks = storage.save(chunks);
                return ofEntities.isEmpty()
                        ? blocks
                        : blocks.thenCombine(storage.saveEntities(ofEntities), Boolean::logicalAnd);
            }
        } catch (RuntimeException | LinkageError replaced) {
            canSave = false;
            Log.warn(
                    "Another mod saves the chunks of " + home.level().name()
                            + ". A crash just after assembling or disassembling"
                            + " may double a build, or leave it only in the journal",
                    replaced);
        }
        return CompletableFuture.completedFuture(false);
    }
}
