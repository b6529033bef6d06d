package dev.zarith.core.server;

import dev.zarith.core.math.Pos;
import dev.zarith.core.server.port.PlayerPort;
import dev.zarith.core.text.Refusal;
import dev.zarith.core.text.Text;
import org.jspecify.annotations.Nullable;

/** What every change by a player must pass, at its position in the world. {@code Access} adds a group's lock. */
public final class Protection {
    private Protection() {}

    /** For breaking and building. */
    public static boolean mayChange(PlayerPort player, Pos position, int state) {
        return player.mayBuild(position) && player.mayHandle(state) && mayUse(player, position, state);
    }

    /** Some claims keep strangers from building, and let them dig. */
    public static boolean mayPlace(PlayerPort player, Pos position, int state) {
        return mayChange(player, position, state) && player.passesPlaceEvent(position, state);
    }

    /** As {@link #require}, for a block that arrives in the world. */
    public static void requirePlace(@Nullable PlayerPort player, Pos position, int state) throws Refusal {
        require(player, position, state);
        if (player != null && !player.passesPlaceEvent(position, state)) {
            throw Text.PROTECTED.refusal(position);
        }
    }

    /** For opening a door, which adventure mode allows. */
    public static boolean mayUse(PlayerPort player, Pos position, int state) {
        return player.mayInteract(position) && player.passesBreakEvent(position, state);
    }

    /** For commands, which work in any game mode. The console needs no permission. */
    public static void require(@Nullable PlayerPort player, Pos position, int state) throws Refusal {
        if (player != null && !mayUse(player, position, state)) {
            throw Text.PROTECTED.refusal(position);
        }
    }
}
