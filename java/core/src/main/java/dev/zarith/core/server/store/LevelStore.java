package dev.zarith.core.server.store;

import dev.zarith.core.server.port.Placed;
import dev.zarith.core.text.Refusal;
import dev.zarith.core.text.Text;
import java.util.List;
import java.util.Objects;
import java.util.UUID;
import java.util.concurrent.CompletableFuture;
import java.util.function.BiConsumer;
import java.util.function.IntPredicate;
import org.jspecify.annotations.Nullable;

/** One level's way to the {@link GroupStore}. With no library, or a store that cannot be read, it keeps nothing. */
public final class LevelStore {
    private final GroupStore store;
    private final Home home;
    private final Strays strays;
    private final Spawner spawner;
    private final @Nullable Transfers transfers;
    private boolean isBusy;

    public LevelStore(GroupStore store, Home home, boolean hasLibrary) {
        this.store = store;
        this.home = home;
        strays = new Strays(home);
        spawner = new Spawner(home);
        if (hasLibrary) {
            store.attach(this);
        }
        Ledger ledger = hasLibrary ? store.ledger() : null;
        transfers = ledger == null ? null : new Transfers(ledger, home, strays);
    }

    public Fate fate(UUID group) {
        return store.fate(group);
    }

    /** Of every dimension. */
    public List<GroupRecord> records() {
        return store.records();
    }

    /** As {@link GroupStore#record}. */
    public @Nullable GroupRecord record(UUID group) {
        return store.record(group);
    }

    /** As {@link GroupStore#countVehicles}. */
    public long countVehicles(UUID owner) {
        return store.countVehicles(owner);
    }

    /** As {@link GroupStore#isVehicleOf}. */
    public boolean isVehicleOf(UUID group, UUID owner) {
        return store.isVehicleOf(group, owner);
    }

    /** Finishes a transfer that a crash cut short. Call it before the level first ticks, or else that tick does. */
    public void recover() {
        if (transfers != null) {
            transfers.recover();
        }
    }

    /** Call it at the end of the level's tick. */
    public void tick() {
        Ledger ledger = ledger();
        if (ledger != null && transfers != null) {
            transfers.recover();
            spawner.tick(ledger);
            strays.tick();
            transfers.tick();
            store.ticked(this);
        }
    }

    /** Decides on an entity that is about to join the level. Returns false if it must not. */
    public boolean admit(Member member) {
        Ledger ledger = ledger();
        if (ledger != null) {
            return new Admission(ledger, home.level(), strays::add).admit(member);
        }
        if (store.fault() != null && member.origin() != Member.Origin.BUILT) {
            member.deactivate(Text.STORE_UNREADABLE.refusal(store.fault()));
        }
        return true;
    }

    public void edited(Member member) {
        with(member, Snapshots::edited);
    }

    /** Has the next snapshot taken at the end of this tick. */
    public void hurry(Member member) {
        with(member, (snapshots, _) -> snapshots.hurry());
    }

    /** Takes a snapshot now. The outcome says whether it is on the disk, and may never come. */
    public CompletableFuture<Boolean> commit() {
        Ledger ledger = ledger();
        if (ledger == null) {
            return CompletableFuture.completedFuture(false);
        }
        ledger.snapshots().stage(false);
        return ledger.snapshots().commit(false);
    }

    public void unloaded(Member member) {
        with(member, Snapshots::unloaded);
    }

    /** It has been destroyed, and its copy is on the way to the journal. */
    public void killed(Member member) {
        with(member, (snapshots, slot) -> snapshots.killed(slot, home));
    }

    /** Has a killed group of which no copy can be made come back as it was. Returns false if it cannot. */
    public boolean spare(UUID group) {
        Ledger ledger = ledger();
        Slot slot = ledger == null ? null : ledger.records().find(group);
        return ledger != null && slot != null && ledger.snapshots().spare(slot);
    }

    public void disassembled(Member member) {
        with(member, (snapshots, slot) -> snapshots.end(slot, true));
    }

    public void ended(Member member) {
        with(member, (snapshots, slot) -> snapshots.end(slot, false));
    }

    /** Waits, at most a second, for adopted groups to be let go. */
    public void awaitAdoptions() {
        store.awaitAdoptions();
    }

    /**
     * Runs all the steps of a transfer, unless another is under way. Mods hear of those steps, and one that answered by
     * taking the same blocks would double them, or hear of itself without end.
     */
    public <T> T alone(Attempt<T> steps) throws Refusal {
        requireIdle();
        isBusy = true;
        try {
            return steps.run();
        } finally {
            isBusy = false;
        }
    }

    /** Throws within {@link #alone}. */
    public void requireIdle() throws Refusal {
        if (isBusy) {
            throw Text.TRANSFER_UNDER_WAY.refusal();
        }
    }

    /** Throws if no transfer can be made now. */
    public void checkTransfer() throws Refusal {
        if (ledger() == null) {
            throw Text.STORE_UNREADABLE.refusal(store.fault());
        }
        if (isSavingOff()) {
            throw Text.SAVING_OFF.refusal();
        }
    }

    /**
     * Commits that a group in this level has taken the blocks of the cells, or with {@code docks} that it has given
     * them its own and ended. Then {@code change} sets the cells. A refusal has changed neither them nor the group.
     */
    public void transfer(
            Member member,
            boolean docks,
            List<Placed> cells,
            IntPredicate mayHaveData,
            Belongings belongings,
            Safeguard safeguard,
            Runnable change)
            throws Refusal {
        checkTransfer();
        Slot slot = Objects.requireNonNull(ledger()).records().of(member);
        if (slot == null) {
            // A mod has removed it on hearing of it.
            throw Text.VETOED.refusal();
        }
        Objects.requireNonNull(transfers).run(slot, docks, cells, mayHaveData, belongings, safeguard, change);
    }

    boolean isSavingOff() {
        return home.level().storage().isSavingOff();
    }

    /** Does what would wait for the next tick, which may not come after a save. */
    void settle(boolean hasGameFlushed) {
        strays.write();
        if (transfers != null) {
            transfers.endIfSaved(hasGameFlushed);
        }
    }

    private @Nullable Ledger ledger() {
        return transfers == null ? null : store.ledger();
    }

    private void with(Member member, BiConsumer<Snapshots, Slot> event) {
        Ledger ledger = ledger();
        Slot slot = ledger == null ? null : ledger.records().of(member);
        if (ledger != null && slot != null) {
            event.accept(ledger.snapshots(), slot);
        }
    }
}
