package dev.zarith.core.server.helm;

import dev.zarith.core.math.Vec3;
import dev.zarith.core.server.port.PlayerPort;
import dev.zarith.core.text.Refusal;
import dev.zarith.core.text.Text;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** What one player has lately done at helms. Times are the level's. */
final class Helmsman {
    static final int PREVIEW_TICKS = 200;

    private static final int COOL_DOWN_TICKS = 60;
    private static final int TICKS_PER_SECOND = 20;

    /** The game repeats a held button at this interval. The network makes that a tick more or less. */
    private static final int REPEAT_TICKS = 4;

    /** A player's searches get a tick's pause for this many cells, so that clicking cannot slow the server. */
    private static final int CELLS_PER_TICK = 50_000;

    @Nullable
    Preview preview;

    boolean hasHadHint;

    private long clickedAt = Long.MIN_VALUE;
    private long busyUntil = Long.MIN_VALUE;
    private long coolUntil = Long.MIN_VALUE;

    /** False for the repeats of a held button, and while their last search is being paid for. */
    boolean click(long now) {
        boolean isRepeat = clickedAt + REPEAT_TICKS - 1 <= now && now <= clickedAt + REPEAT_TICKS + 1;
        clickedAt = now;
        return !isRepeat && now >= busyUntil;
    }

    void charge(long now, int cells) {
        busyUntil = Math.max(now, busyUntil) + cells / CELLS_PER_TICK;
    }

    void requireRested(long now) throws Refusal {
        if (now < coolUntil) {
            throw Text.HELM_TOO_SOON.refusal(Math.ceilDiv(coolUntil - now, TICKS_PER_SECOND));
        }
    }

    void startCoolDown(long now) {
        coolUntil = now + COOL_DOWN_TICKS;
        preview = null;
    }

    /** A draft that has been shown to them. */
    record Preview(PlayerPort player, Draft draft, List<Vec3> outline, long since) {}
}
