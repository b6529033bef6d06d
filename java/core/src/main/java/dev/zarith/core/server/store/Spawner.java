package dev.zarith.core.server.store;

import dev.zarith.core.math.Pos;
import dev.zarith.core.server.port.Column;
import dev.zarith.core.server.port.StoragePort;
import dev.zarith.core.text.Log;
import java.util.HashMap;
import java.util.Map;
import java.util.Objects;
import java.util.SequencedSet;
import java.util.UUID;

/** Gives an entity to each record of a level whose chunk has loaded without one. */
final class Spawner {
    /** Thousands of unloaded groups take turns, so that a tick costs the same. */
    private static final int CHECKS_PER_TICK = 512;

    private static final int RETRY_TICKS = 200;

    private final Home home;

    /** The tick before which a group that could not join is not tried again. */
    private final Map<UUID, Long> retries = new HashMap<>();

    private long ticks;

    Spawner(Home home) {
        this.home = home;
    }

    void tick(Ledger ledger) {
        ticks++;
        SequencedSet<Slot> unloaded = ledger.records().unloadedIn(home.level().name());
        StoragePort storage = home.level().storage();
        for (int left = Math.min(unloaded.size(), CHECKS_PER_TICK); left > 0 && !unloaded.isEmpty(); left--) {
            Slot slot = unloaded.getFirst();
            unloaded.addLast(slot);
            GroupRecord record = Objects.requireNonNull(slot.head).record();
            if (storage.areEntitiesLoaded(Column.of(record.place())) && retries.getOrDefault(slot.uuid, 0L) <= ticks) {
                retries.remove(slot.uuid);
                spawn(ledger, slot, record);
            }
        }
    }

    private void spawn(Ledger ledger, Slot slot, GroupRecord record) {
        byte[] tag = ledger.records().tag(slot);
        Member member = null;
        long pause = RETRY_TICKS;
        try {
            if (tag != null) {
                member = home.newMember(record.type());
                member.replace(tag);
                ledger.snapshots().seat(slot, member, record.dimension());
                if (member.join()) {
                    if (!member.entity().isSaved()) {
                        // Its mod counts on its being gone, and may make another. The journal gets it.
                        member.entity().discard();
                        retries.put(slot.uuid, ticks + pause);
                        return;
                    }
                    if (member.entity().addToLevel()) {
                        return;
                    }
                }
            }
        } catch (RuntimeException failure) {
            // A subclass reads its own fields, and may throw anything.
            Log.error(
                    "Cannot make the " + record.type() + " at " + Pos.containing(record.place())
                            + "; its record is kept",
                    failure);
            pause = Integer.MAX_VALUE;
        }
        retries.put(slot.uuid, ticks + pause);
        if (member != null) {
            if (member.equals(slot.live)) {
                ledger.records().park(slot);
            }
            member.discard();
        }
    }
}
