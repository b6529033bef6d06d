package dev.zarith.core.server.store;

import dev.zarith.core.server.store.files.StoreFiles;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.UUID;
import java.util.concurrent.CompletableFuture;
import org.jspecify.annotations.Nullable;

/** Follows what happens to the groups that have entities, and hands all of it to the disk at once. */
final class Snapshots {
    private final StoreFiles files;
    private final Records records;
    private final UUID storeId;
    private final Set<Slot> edited = new LinkedHashSet<>();

    /** Adopted groups whose records are not safe yet, each with the last commit that was to make it so. */
    private final Map<Slot, CompletableFuture<Boolean>> adopting = new LinkedHashMap<>();

    /** Killed groups. Each keeps its record until its level's journal has it. */
    private final Map<Slot, Home> killed = new LinkedHashMap<>();

    private boolean isUrgent;

    Snapshots(StoreFiles files, Records records, UUID storeId) {
        this.files = files;
        this.records = records;
        this.storeId = storeId;
    }

    boolean isOurs(@Nullable Mark mark, UUID group) {
        return mark != null && mark.store().equals(storeId) && mark.group().equals(group);
    }

    /** Makes an entity the one of its group. */
    void seat(Slot slot, Member member, String dimension) {
        killed.remove(slot);
        records.seat(slot, member, dimension);
        stamp(slot);
    }

    void adopt(Member member, String dimension) {
        Slot slot = new Slot(member.entity().uuid());
        slot.isAdopted = true;
        adopting.put(slot, CompletableFuture.completedFuture(false));
        seat(slot, member, dimension);
        edited(slot);
        hurry();
    }

    void edited(Slot slot) {
        // Saving a group may edit it, so one that has just been captured can be listed already.
        if (edited.add(slot) || !slot.isEdited) {
            slot.isEdited = true;
            stamp(slot);
        }
    }

    /** Stages a group's record now. Returns false if its entity cannot be saved. A game save tries again. */
    boolean capture(Slot slot) {
        edited.remove(slot);
        return slot.live == null || records.capture(slot, slot.live);
    }

    void unloaded(Slot slot) {
        capture(slot);
        records.park(slot);
    }

    void killed(Slot slot, Home home) {
        killed.put(slot, home);
    }

    /** Takes a kill back. Returns whether the group has a record to return from. */
    boolean spare(Slot slot) {
        if (!isKilled(slot) || !capture(slot) || slot.head == null) {
            return false;
        }
        killed.remove(slot);
        records.park(slot);
        return true;
    }

    boolean isKilled(Slot slot) {
        return killed.containsKey(slot);
    }

    void end(Slot slot, boolean isDisassembled) {
        edited.remove(slot);
        killed.remove(slot);
        records.end(slot, isDisassembled);
    }

    /** Takes back the end of a group that was to be disassembled. */
    void revive(Slot slot, Member member) {
        records.dropTombstone(slot.uuid);
        seat(slot, member, slot.dimension);
        edited(slot);
    }

    /** Asks for a snapshot at the end of this tick. */
    void hurry() {
        isUrgent = true;
    }

    boolean isUrgent() {
        return isUrgent;
    }

    /** With {@code takesAll}, it also takes the groups that have only moved. */
    void stage(boolean takesAll) {
        Map.copyOf(killed).forEach((slot, home) -> {
            if (!home.owesCopies()) {
                end(slot, false);
            }
        });
        List.copyOf(takesAll ? records.all() : edited).forEach(this::capture);
        isUrgent = false;
    }

    /** Commits what has been staged. */
    CompletableFuture<Boolean> commit(boolean flushes) {
        CompletableFuture<Boolean> outcome = flushes ? files.flush() : files.commit();
        adopting.replaceAll((slot, last) -> (slot.isEdited && slot.live != null) || last.getNow(true) ? last : outcome);
        return outcome;
    }

    /** Lets go of the adopted groups whose records are safe. */
    void finishAdoptions() {
        Map.copyOf(adopting).forEach((slot, commit) -> {
            if (commit.getNow(false)) {
                adopting.remove(slot);
                stamp(slot);
            }
        });
    }

    /** Until its record is safe, an entity must stay what a crash would have adopted again. */
    private void stamp(Slot slot) {
        if (slot.live != null) {
            boolean isAdopting = adopting.containsKey(slot);
            slot.live.setFixed(isAdopting);
            if (!isAdopting && slot.damage == null) {
                slot.live.setMark(new Mark(storeId, slot.uuid, slot.revision()));
            }
        }
    }
}
