package dev.zarith.core.server.store;

import dev.zarith.core.server.port.Column;
import dev.zarith.core.server.port.EntityPort;
import dev.zarith.core.server.port.LevelPort;
import dev.zarith.core.server.store.files.Frame;
import dev.zarith.core.text.Log;
import dev.zarith.core.text.Text;
import java.util.UUID;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** Decides what an entity that joins a level is: the copy of a record, a stale one, or a group that is new to us. */
record Admission(Ledger ledger, LevelPort level, Consumer<byte[]> strays) {
    /** Returns false if the entity must not join. */
    boolean admit(Member member) {
        Slot slot = ledger.records().find(member.entity().uuid());
        if (slot != null && member.equals(slot.live)) {
            return true;
        }
        return switch (member.origin()) {
            case BUILT -> (slot == null || ledger.snapshots().isKilled(slot)) && take(slot, member);
            case TRAVELLED -> take(slot, member);
            case SAVED -> slot == null ? admitUnrecorded(member) : admitRecorded(slot, member);
        };
    }

    private boolean take(@Nullable Slot known, Member member) {
        Slot slot = known == null ? new Slot(member.entity().uuid()) : known;
        // What has no mark of ours may have copies without one.
        slot.isAdopted |= member.origin() == Member.Origin.TRAVELLED
                && !ledger.snapshots().isOurs(member.mark(), slot.uuid);
        ledger.snapshots().seat(slot, member, level.name());
        ledger.snapshots().edited(slot);
        return slot.damage == null || keepInactive(slot, member);
    }

    private boolean admitRecorded(Slot slot, Member member) {
        Head head = slot.head;
        EntityPort entity = member.entity();
        if (slot.live != null) {
            return refuse(member, slot.revision());
        }
        if (head == null) {
            return keepInactive(slot, member);
        }
        long revision = head.record().revision();
        boolean hasTypeAgain = entity.lacksType()
                && level.storage().hasEntityType(head.record().type());
        if (!head.liesIn(level.name(), Column.of(entity.position())) || hasTypeAgain) {
            return refuse(member, revision);
        }
        try {
            // Unless there has been a crash the two are the same, and no file is read.
            if (slot.damage != null || Frame.digestOf(entity.tag()) != head.digest()) {
                byte[] tag = ledger.records().tag(slot);
                if (tag == null) {
                    return keepInactive(slot, member);
                }
                keepIfNewer(member, revision);
                member.replace(tag);
            }
        } catch (RuntimeException failure) {
            Log.error("The entity of group " + slot.uuid + " does not take its record", failure);
            return refuse(member, revision);
        }
        ledger.snapshots().seat(slot, member, level.name());
        return true;
    }

    private boolean admitUnrecorded(Member member) {
        UUID uuid = member.entity().uuid();
        Tombstone tombstone = ledger.records().tombstone(uuid);
        if (tombstone != null || ledger.snapshots().isOurs(member.mark(), uuid)) {
            return refuse(member, tombstone == null ? -1 : tombstone.revision());
        }
        // One with no blocks is discarded in its first tick.
        if (!member.isEmpty()) {
            ledger.snapshots().adopt(member, level.name());
        }
        return true;
    }

    private boolean keepInactive(Slot slot, Member member) {
        member.deactivate(Text.STORE_UNREADABLE.refusal(slot.damage));
        ledger.snapshots().seat(slot, member, level.name());
        return true;
    }

    private boolean refuse(Member member, long knownRevision) {
        keepIfNewer(member, knownRevision);
        return false;
    }

    private void keepIfNewer(Member member, long knownRevision) {
        Mark mark = member.mark();
        boolean isKnown = mark != null
                && ledger.snapshots().isOurs(mark, member.entity().uuid())
                && mark.revision() <= knownRevision;
        byte[] save = member.save();
        if (!isKnown && save.length > 0) {
            strays.accept(save);
        }
    }
}
