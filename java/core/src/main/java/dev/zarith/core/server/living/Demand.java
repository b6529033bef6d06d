package dev.zarith.core.server.living;

import dev.zarith.core.math.Pos;
import java.util.LinkedHashMap;
import java.util.Map;

/** Why one group wants a plot. Times are counts of {@link Living#tick}. */
final class Demand {
    private static final int KEPT_AFTER_USE = 600;
    private static final int KEPT_AFTER_TICK = 100;
    private static final int MAX_UPDATES = 1024;

    /** Whether it has blocks that work by themselves, or ticks that wait. */
    boolean isBusy;

    /** When its entity last ticked. */
    long ticked = -KEPT_AFTER_TICK;

    private long usedUntil;
    private final Map<Pos, Integer> updates = new LinkedHashMap<>();

    void use(long now) {
        usedUntil = now + KEPT_AFTER_USE;
    }

    boolean isInUse(long now) {
        return now < usedUntil;
    }

    boolean stands(long now) {
        return isInUse(now) || (isBusy && now - ticked < KEPT_AFTER_TICK);
    }

    /** Notes that a block has gone whose neighbours could not be told yet. */
    void oweUpdate(Pos position, int before) {
        if (updates.size() < MAX_UPDATES) {
            updates.putIfAbsent(position, before);
        }
    }

    Map<Pos, Integer> takeUpdates() {
        Map<Pos, Integer> taken = new LinkedHashMap<>(updates);
        updates.clear();
        return taken;
    }
}
