package dev.zarith.core.server.living;

import dev.zarith.core.math.Pos;
import dev.zarith.core.server.port.PlayerPort;
import dev.zarith.core.server.port.PlotPort.Screen;
import java.util.ArrayList;
import java.util.List;
import java.util.function.BiPredicate;

/** The screens that players have open on one plot. The game itself closes those that are out of reach. */
final class Screens {
    /** A ship may be locked, or sail into a claim, while a chest is open. */
    private static final int CHECK_TICKS = 20;

    private final List<Open> open = new ArrayList<>();
    private int age;

    void add(Screen screen, PlayerPort player, Pos position) {
        open.add(new Open(screen, player, position));
    }

    boolean isEmpty() {
        return open.isEmpty();
    }

    boolean has(PlayerPort player) {
        return open.stream().anyMatch(one -> one.player().id() == player.id());
    }

    void tick(BiPredicate<PlayerPort, Pos> isAllowed) {
        open.removeIf(one -> !one.screen().isOpen());
        if (++age % CHECK_TICKS == 0) {
            for (Open one : List.copyOf(open)) {
                if (!isAllowed.test(one.player(), one.position())) {
                    one.screen().close();
                }
            }
        }
    }

    /** One that throws leaves no other open. */
    void closeAll() {
        if (!open.isEmpty()) {
            try {
                open.removeLast().screen().close();
            } finally {
                closeAll();
            }
        }
    }

    private record Open(Screen screen, PlayerPort player, Pos position) {}
}
