package dev.zarith.core.server.store;

import java.util.UUID;
import org.jspecify.annotations.Nullable;

/** One group that is alive, loaded or not. */
final class Slot {
    final UUID uuid;

    /** Null before its first snapshot, or if its record cannot be read. */
    @Nullable
    Head head;

    /** Its one entity, if that is in a level. */
    @Nullable
    Member live;

    /** Where that entity is, or last was. */
    String dimension = "";

    /** Whether it has been made or edited since its last snapshot. */
    boolean isEdited;

    boolean isAdopted;

    /** Why its record cannot be read. Such a record is never replaced. */
    @Nullable
    String damage;

    Slot(UUID uuid) {
        this.uuid = uuid;
    }

    /** A hull that loses its helm keeps its lock, so it still counts. */
    boolean isVehicleOf(UUID owner) {
        Member.Outline now = live == null ? null : live.outline(false);
        boolean hasHadSeat = head != null && head.record().hasHadSeat();
        if (now != null) {
            return (hasHadSeat || now.hasSeat()) && owner.equals(now.owner());
        }
        return head != null && hasHadSeat && owner.equals(head.record().owner());
    }

    /** What its next snapshot would have. */
    long revision() {
        return (head == null ? 0 : head.record().revision()) + (isEdited ? 1 : 0);
    }
}
