package dev.zarith.core.server.group;

import dev.zarith.core.bridge.generated.ImpactsCalls.Blame;
import dev.zarith.core.server.port.LevelPort;
import dev.zarith.core.server.port.PlayerPort;
import dev.zarith.core.server.port.ViewerPort;
import java.util.Objects;
import java.util.UUID;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * In whose name something is done to a group.
 *
 * @param id null for a creeper, lava and the like
 * @param player whom claim mods are asked about: the fake player, unless the actor is in the level
 */
public record Actor(@Nullable UUID id, PlayerPort player) {
    /** No player has it. The library takes it for "somebody unknown", who is the owner of nothing. */
    private static final UUID UNKNOWN = new UUID(0, 0);

    public static Actor of(PlayerPort player) {
        return new Actor(player.uuid(), player);
    }

    public static Actor of(LevelPort level, @Nullable UUID id) {
        return level.viewers().stream()
                .map(ViewerPort::asPlayer)
                .filter(player -> player.uuid().equals(id))
                .findFirst()
                .map(Actor::of)
                .orElseGet(() -> new Actor(id, level.people().nobody()));
    }

    public static Actor orNobody(LevelPort level, @Nullable PlayerPort player) {
        return player == null ? nobody(level) : of(player);
    }

    public static Actor nobody(LevelPort level) {
        return new Actor(null, level.people().nobody());
    }

    /** An owner who has not set a group moving lends it no rights: a stranger may have dug the ground from under it. */
    public static Stream<Actor> answerable(LevelPort level, Blame blame) {
        Actor named = of(level, blame.actor());
        return blame.hasHandled() || !named.isPlayer() ? Stream.of(named) : Stream.of(named, nobody(level));
    }

    public boolean isPresent() {
        return player.uuid().equals(id);
    }

    /** Whether it is some player, here or not. */
    public boolean isPlayer() {
        return !UNKNOWN.equals(idOrUnknown());
    }

    public UUID idOrUnknown() {
        return Objects.requireNonNullElse(id, UNKNOWN);
    }
}
