package dev.zarith.core.server.level;

import dev.zarith.core.server.group.GroupFeature;
import dev.zarith.core.server.group.ServerGroup;
import dev.zarith.core.server.port.LevelPort;
import dev.zarith.core.server.storage.Copy;
import dev.zarith.core.server.storage.Journal;
import dev.zarith.core.text.Log;
import dev.zarith.core.text.Refusal;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.SequencedMap;
import java.util.UUID;

/** Gives the journal a copy of a build just before fire, an explosion or mining first takes a block of it. */
final class DamageCopies implements GroupFeature {
    /** Ticks after a copy in which further damage makes none. */
    private static final int INTERVAL = 5 * 60 * 20;

    /** A group with fewer blocks is debris. */
    private static final int SMALLEST_BUILD = 8;

    private static final int RETRY_TICKS = 200;

    private final LevelPort level;
    private final Journal journal;

    /** The time of each recent copy, oldest first. */
    private final SequencedMap<UUID, Long> copied = new LinkedHashMap<>();

    /** Those of one tick make one entry, so that a blast in a harbour waits for the disk once. */
    private final List<Copy> waiting = new ArrayList<>();

    private int ticksToWait;

    DamageCopies(LevelPort level, Journal journal) {
        this.level = level;
        this.journal = journal;
    }

    /** A stand-in drops nothing, so it goes only once the journal has it. */
    @Override
    public boolean mayLoseBlocks(ServerGroup group, boolean isStandIn) {
        UUID uuid = group.entity().uuid();
        if (!copied.containsKey(uuid) && (isStandIn || isBuild(group))) {
            try {
                waiting.add(group.lastSave().copy());
                countAsCopied(group);
            } catch (Refusal unsaved) {
                return !isStandIn;
            }
        }
        return !isStandIn || write();
    }

    /** The copy of the whole holds the pieces. */
    @Override
    public void split(ServerGroup parent, List<ServerGroup> pieces) {
        if (copied.containsKey(parent.entity().uuid())) {
            pieces.forEach(this::countAsCopied);
        }
    }

    void countAsCopied(ServerGroup group) {
        copied.putLast(group.entity().uuid(), level.gameTime());
    }

    /** The bounds settle it for most debris, without a call into the library. */
    private static boolean isBuild(ServerGroup group) {
        return group.bounds().volume() >= SMALLEST_BUILD && group.blockCount() >= SMALLEST_BUILD;
    }

    void tick() {
        while (!copied.isEmpty()
                && Math.abs(level.gameTime() - copied.firstEntry().getValue()) >= INTERVAL) {
            copied.pollFirstEntry();
        }
        if (ticksToWait > 0) {
            ticksToWait--;
        } else {
            write();
        }
    }

    /** Returns whether the journal has every copy. */
    boolean write() {
        try {
            if (!waiting.isEmpty()) {
                journal.keep(Journal.Cause.DAMAGED, waiting);
                waiting.clear();
            }
            return true;
        } catch (Refusal refusal) {
            ticksToWait = RETRY_TICKS;
            Log.error(
                    "The copies of damaged builds wait in memory, and stand-ins cannot be mined: "
                            + refusal.reason().arguments().getFirst(),
                    null);
            return false;
        }
    }
}
