package dev.zarith.core.server.soak;

import java.util.EnumMap;
import java.util.Map;

/** How often each thing has taken effect in a {@link Soak}. An attempt that comes to nothing does not count. */
final class Tally {
    private final Map<Deed, Integer> counts = new EnumMap<>(Deed.class);

    void add(Deed deed) {
        counts.merge(deed, 1, Integer::sum);
    }

    int of(Deed deed) {
        return counts.getOrDefault(deed, 0);
    }

    @Override
    public String toString() {
        return counts.toString();
    }

    enum Deed {
        JOINED,
        LEFT,
        MINED,
        REFUSED_BY_CLAIM,
        PLACED,
        CHANGED,
        SPILT,
        LIT,
        PUT_OUT,
        BURNT,
        BLASTED,
        CRASHED,
        RAMMED,
        SPLIT,
        SECOND_DRIVEN,
        FITTED,
        ASSEMBLED,
        DISASSEMBLED,
        RESTORED_FROM_VOID,
        RESTORED_AFTER_KILL,
        CHUNK_RELOADED,
        RESTARTED,
        KILLED_AFTER_A_WRITE,
        AFLOAT,
        MOB_CARRIED,
        TIED,
        LEAD_RETURNED,
        ROPE_COMPARED,
        ARROW_COMPARED,
        GROUP_COMPARED,
        FIRE_COMPARED,
        VEHICLE_COMPARED,
        OUT_OF_SIGHT_COMPARED
    }
}
