package dev.zarith.core.server.store;

import dev.zarith.core.text.Log;
import dev.zarith.core.text.Refusal;
import java.util.ArrayList;
import java.util.List;

/** Saves that a level has no place for, on their way to its journal. Those of one tick make one entry. */
final class Strays {
    private static final int RETRY_TICKS = 200;

    private final Home home;
    private final List<byte[]> saves = new ArrayList<>();
    private int ticksToWait;

    Strays(Home home) {
        this.home = home;
    }

    void add(byte[] save) {
        saves.add(save);
    }

    boolean isEmpty() {
        return saves.isEmpty();
    }

    void tick() {
        if (--ticksToWait <= 0) {
            write();
        }
    }

    void write() {
        ticksToWait = 0;
        if (!saves.isEmpty()) {
            try {
                Log.info("The journal has " + saves.size() + " spare copies of builds in "
                        + home.level().name() + ". If a build is missing: /zarith restore " + home.keepStrays(saves));
                saves.clear();
            } catch (Refusal refusal) {
                ticksToWait = RETRY_TICKS;
                Log.error(refusal.reason().toString(), null);
            }
        }
    }
}
