package dev.zarith.core.server.living;

import dev.zarith.core.server.group.ServerGroup;
import dev.zarith.core.server.port.PlayerPort;
import dev.zarith.core.text.Message;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.UUID;
import java.util.function.Function;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/** The clicks that wait for plots, and what players are told of those that cannot be carried out. */
final class Visits {
    private static final int PATIENCE_TICKS = 200;
    private static final int MAX_WAITING_BLOCKS = 8;

    /** A held button repeats its click five times a second. */
    private static final int QUIET_TICKS = 60;

    private final List<Waiting> waiting = new ArrayList<>();
    private final Map<UUID, Long> told = new HashMap<>();

    /** Of clicks that place nothing only the last counts: one who sees no answer clicks a lever again. */
    void await(Visit visit, long now) {
        Predicate<Waiting> isTheirs =
                one -> one.visit().player().id() == visit.player().id();
        waiting.removeIf(isTheirs.and(one -> !one.visit().places()));
        if (waiting.stream().filter(isTheirs).count() < MAX_WAITING_BLOCKS) {
            waiting.add(new Waiting(visit, now + PATIENCE_TICKS));
        }
    }

    boolean isEmpty() {
        return waiting.isEmpty();
    }

    void run(Visit visit, Plot plot, long now) {
        Message refusal = visit.run(plot);
        if (refusal != null) {
            tell(visit.player(), refusal, now);
        }
    }

    void tick(Function<ServerGroup, @Nullable Plot> plots, long now) {
        told.values().removeIf(until -> until <= now);
        waiting.removeIf(one -> one.until() <= now || !one.visit().group().isActive());
        for (Waiting one : List.copyOf(waiting)) {
            Plot plot = plots.apply(one.visit().group());
            if (plot != null
                    && plot.isLive()
                    && waiting.remove(one)
                    && one.visit().isCurrent()) {
                run(one.visit(), plot, now);
            }
        }
    }

    void tell(PlayerPort player, Message reason, long now) {
        if (told.putIfAbsent(player.uuid(), now + QUIET_TICKS) == null) {
            player.tell(reason);
        }
    }

    private record Waiting(Visit visit, long until) {}
}
