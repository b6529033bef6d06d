package dev.zarith.core.server.store;

import dev.zarith.core.server.port.DiskPort;
import dev.zarith.core.server.port.EntityPort;
import dev.zarith.core.text.Log;
import dev.zarith.core.text.Text;
import java.io.IOException;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.UUID;
import java.util.concurrent.CompletableFuture;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * The groups of a whole server, as files of our own. The game writes entities far less often than blocks, so these
 * records decide what exists, and entities are copies. {@code docs/dev/storage.md} has the design.
 *
 * <p>Nothing is read or written until a level with a usable library has been attached.
 */
public final class GroupStore {
    private static final int SNAPSHOT_TICKS = 100;
    private static final Duration FLUSH_WAIT = Duration.ofSeconds(30);

    private final Path folder;
    private final DiskPort disk;
    private final List<LevelStore> levels = new ArrayList<>();
    private final Set<LevelStore> tickedLevels = new HashSet<>();
    private @Nullable Ledger ledger;
    private @Nullable String fault;
    private Set<String> pendingLists = Set.of();
    private int ticksToSnapshot = SNAPSHOT_TICKS;

    /** Whether a wait for an adoption has failed since the last regular snapshot. */
    private boolean isAdoptionStuck;

    public GroupStore(Path worldFolder, DiskPort disk) {
        folder = folderIn(worldFolder);
        this.disk = disk;
    }

    public static Path folderIn(Path worldFolder) {
        return worldFolder.resolve("zarith").resolve("store");
    }

    public Fate fate(UUID group) {
        if (ledger == null) {
            // Unreadable is not missing.
            return fault == null ? Fate.GONE : Fate.ALIVE;
        }
        Slot slot = ledger.records().find(group);
        if (slot != null) {
            return ledger.snapshots().isKilled(slot) ? Fate.GONE : Fate.ALIVE;
        }
        Tombstone tombstone = ledger.records().tombstone(group);
        return tombstone != null && tombstone.isDisassembled() ? Fate.DISASSEMBLED : Fate.GONE;
    }

    /** Of every dimension, as of the last snapshot or unloading. A group made since then has none. */
    public List<GroupRecord> records() {
        return ledger == null
                ? List.of()
                : ledger.records().all().stream()
                        .flatMap(slot -> Stream.ofNullable(slot.head))
                        .map(Head::record)
                        .toList();
    }

    /** One of the {@link #records}, if its group is alive. */
    public @Nullable GroupRecord record(UUID group) {
        Slot slot = living(group);
        return slot == null || slot.head == null ? null : slot.head.record();
    }

    /** The entity of a group that is alive, if it is in that dimension now. */
    public @Nullable EntityPort entityOf(UUID group, String dimension) {
        Slot slot = living(group);
        return slot == null || slot.live == null || !slot.dimension.equals(dimension) ? null : slot.live.entity();
    }

    /** A player's groups that have had a helm or a seat, in all dimensions, loaded or not. */
    long countVehicles(UUID owner) {
        return ledger == null
                ? 0
                : ledger.records().all().stream()
                        .filter(slot -> slot.isVehicleOf(owner) && fate(slot.uuid) == Fate.ALIVE)
                        .count();
    }

    /** Whether {@link #countVehicles} counts the group for that owner. */
    boolean isVehicleOf(UUID group, UUID owner) {
        Slot slot = ledger == null ? null : ledger.records().find(group);
        return slot != null && slot.isVehicleOf(owner);
    }

    /** Whether a dimension has groups to spawn or a transfer to recover, so that it must be attached. */
    public boolean needs(String dimension) {
        return ledger != null
                && (!ledger.records().unloadedIn(dimension).isEmpty()
                        || (!pendingLists.isEmpty() && pendingLists.contains(PendingList.fileName(dimension))));
    }

    /**
     * Call it when the game has saved its levels, or passed over them.
     *
     * @param isForced whether it saves in spite of {@code /save-off}
     */
    public void gameSaved(boolean isForced, boolean flushes) {
        if (ledger != null && (isForced || !isSavingOff())) {
            List.copyOf(levels).forEach(level -> level.settle(flushes));
            ledger.snapshots().stage(true);
            CompletableFuture<Boolean> outcome = ledger.snapshots().commit(flushes);
            if (flushes && !ledger.files().await(outcome, FLUSH_WAIT)) {
                Log.error("The latest changes to groups have not reached " + folder, null);
            }
            ledger.snapshots().finishAdoptions();
        }
    }

    /** Saves what is left. Close the levels first. */
    public void close() {
        try {
            gameSaved(true, true);
        } finally {
            ledger = null;
            disk.close();
        }
    }

    void attach(LevelStore level) {
        levels.add(level);
        if (levels.size() == 1) {
            try {
                Ledger opened = Ledger.open(folder, disk);
                pendingLists = opened.files().names(PendingList.FOLDER);
                ledger = opened;
                var _ = opened.snapshots().commit(false);
            } catch (IOException failure) {
                fault = String.valueOf(failure.getMessage());
                Log.error(Text.STORE_UNREADABLE.with(fault) + ". All groups are inactive", failure);
            }
        }
    }

    /** Null if it cannot be read, and once it is closed. */
    @Nullable
    Ledger ledger() {
        return ledger;
    }

    @Nullable
    String fault() {
        return fault;
    }

    /** A server tick begins when a level ticks again. No one level is the clock, since a mod may unload any. */
    void ticked(LevelStore level) {
        if (ledger == null || (!tickedLevels.isEmpty() && tickedLevels.add(level))) {
            return;
        }
        tickedLevels.clear();
        tickedLevels.add(level);
        ledger.snapshots().finishAdoptions();
        boolean isDue = --ticksToSnapshot <= 0;
        if ((isDue || ledger.snapshots().isUrgent()) && !isSavingOff()) {
            ticksToSnapshot = SNAPSHOT_TICKS;
            isAdoptionStuck = false;
            ledger.snapshots().stage(false);
            if (ledger.files().hasWork()) {
                var _ = ledger.snapshots().commit(false);
            }
        }
    }

    /** Waits briefly for the records of adopted groups. */
    void awaitAdoptions() {
        if (ledger != null && !isAdoptionStuck && !isSavingOff()) {
            isAdoptionStuck = !ledger.commitNow();
        }
    }

    private @Nullable Slot living(UUID group) {
        return ledger == null || fate(group) != Fate.ALIVE
                ? null
                : ledger.records().find(group);
    }

    /** Mods turn it off for good in dimensions of their own. */
    private boolean isSavingOff() {
        return levels.stream().allMatch(LevelStore::isSavingOff);
    }
}
