package dev.zarith.core.server.level;

import dev.zarith.core.server.group.GroupFeature;
import dev.zarith.core.server.group.ServerGroup;
import dev.zarith.core.server.port.LevelPort;
import dev.zarith.core.server.storage.Copy;
import dev.zarith.core.server.storage.Journal;
import dev.zarith.core.text.Log;
import dev.zarith.core.text.Refusal;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Objects;
import java.util.UUID;
import java.util.function.Predicate;

/** Gives the journal a copy of each group of a level that is killed, cleared, or lost in the void. */
public final class LostGroups implements GroupFeature {
    /** Ticks between attempts on a journal that cannot be written. */
    private static final int RETRY_TICKS = 200;

    private final LevelPort level;
    private final Journal journal;
    private final Predicate<UUID> spare;

    /** One {@code /kill} of many groups makes one journal entry. */
    private final List<Copy> killed = new ArrayList<>();

    private int ticksToWait;

    /** {@code spare} brings a killed group back, if it can. */
    LostGroups(LevelPort level, Journal journal, Predicate<UUID> spare) {
        this.spare = spare;
        this.level = level;
        this.journal = journal;
    }

    @Override
    public void destroyed(Copy copy) {
        killed.add(copy);
        ticksToWait = 0;
    }

    /** Ends groups, once the journal has them. Returns the entry's name. */
    public String discardWithCopy(Journal.Cause cause, List<ServerGroup> groups) throws Refusal {
        List<Copy> copies = new ArrayList<>();
        for (ServerGroup group : groups) {
            copies.add(group.lastSave().copy());
        }
        String entry = journal.keep(cause, copies);
        groups.forEach(ServerGroup::discard);
        // A subclass may have spilt its cargo as it went, which a restore must not bring back too.
        boolean hasSpilt = false;
        for (int i = 0; i < copies.size(); i++) {
            Copy now = copies.get(i).with(groups.get(i).entity());
            hasSpilt |= !Arrays.equals(copies.set(i, now).fields(), now.fields());
        }
        if (hasSpilt) {
            journal.amend(entry, copies);
        }
        return entry;
    }

    boolean owesCopies() {
        return !killed.isEmpty();
    }

    /** Those of the {@code fallen} that the journal cannot take yet stay, and must be named again. */
    void tick(List<ServerGroup> fallen) {
        if (ticksToWait > 0) {
            ticksToWait--;
        } else {
            write(fallen);
        }
    }

    void close() {
        write(List.of());
    }

    private void write(List<ServerGroup> fallen) {
        try {
            if (!killed.isEmpty()) {
                log(killed.size(), journal.keep(Journal.Cause.KILLED, killed));
                killed.clear();
            }
            if (!fallen.isEmpty()) {
                log(fallen.size(), discardWithCopy(Journal.Cause.VOID, fallen));
            }
        } catch (Refusal refusal) {
            ticksToWait = RETRY_TICKS;
            killed.removeIf(
                    copy -> spare.test(Objects.requireNonNull(copy.label()).group()));
            String waiting =
                    killed.isEmpty() ? "" : ". But " + killed.size() + " killed group(s) are now only in memory";
            Log.error(refusal.reason() + waiting, null);
        }
    }

    private void log(int count, String entry) {
        Log.info(count + " group(s) lost in " + level.name() + ". To undo it: /zarith restore " + entry);
    }
}
