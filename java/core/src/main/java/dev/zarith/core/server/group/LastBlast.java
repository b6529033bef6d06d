package dev.zarith.core.server.group;

import java.util.UUID;
import org.jspecify.annotations.Nullable;

/** Whether claims let the last explosion throw a large group, so that a heap of TNT asks about it once a tick. */
public final class LastBlast {
    private static final int REFUSAL_TICKS = 20;

    private final ServerGroup group;
    private @Nullable UUID culprit;
    private long time;
    private boolean threw;

    LastBlast(ServerGroup group) {
        this.group = group;
    }

    /** Null if claims must be asked. */
    public @Nullable Boolean answerFor(Actor actor) {
        boolean stands = actor.idOrUnknown().equals(culprit)
                && Math.abs(now() - time) < (threw ? 1 : REFUSAL_TICKS)
                && !new Access(group).isSmall();
        return stands ? threw : null;
    }

    public void note(Actor actor, boolean mayThrow) {
        culprit = actor.idOrUnknown();
        time = now();
        threw = mayThrow;
    }

    private long now() {
        return group.host().level().gameTime();
    }
}
