package dev.zarith.core.server.level;

import dev.zarith.core.math.Pos;
import dev.zarith.core.server.arrows.ProjectileHit;
import dev.zarith.core.server.group.Contact;
import dev.zarith.core.server.group.ServerGroup;
import dev.zarith.core.server.port.PlayerPort;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** What other mods hear of. Its groups may have changed or ended by then. */
public sealed interface GroupEvent {
    /** {@code origin} is the cell of the world that has become (0, 0, 0) of the grid. */
    record Launched(ServerGroup group, Pos origin, @Nullable PlayerPort player) implements GroupEvent {}

    /** The grid was turned clockwise about its cell (0, 0, 0), and that was put at {@code origin}. */
    record Docked(
            ServerGroup group,
            Pos origin,
            int quarterTurns,
            @Nullable PlayerPort player) implements GroupEvent {}

    record Struck(ProjectileHit hit) implements GroupEvent {}

    record Split(ServerGroup group, List<ServerGroup> pieces) implements GroupEvent {}

    record Collided(Contact contact) implements GroupEvent {}

    record Removed(ServerGroup group) implements GroupEvent {}
}
