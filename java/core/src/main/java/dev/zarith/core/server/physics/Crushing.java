package dev.zarith.core.server.physics;

import dev.zarith.core.block.BlockFacts;
import dev.zarith.core.constants.BlockFlags;
import dev.zarith.core.constants.FluidIds;
import dev.zarith.core.math.Pos;
import dev.zarith.core.math.Side;
import dev.zarith.core.server.Protection;
import dev.zarith.core.server.group.GroupHost;
import dev.zarith.core.server.group.ServerGroup;
import dev.zarith.core.server.port.LevelPort;
import dev.zarith.core.server.port.PlayerPort;
import dev.zarith.core.server.port.ViewerPort;
import java.util.List;
import java.util.Optional;
import java.util.UUID;

/** Breaks the lily pads, ice and the like that groups run into. What stays unbroken does not hold them either. */
public final class Crushing {
    private Crushing() {}

    public static void crush(GroupHost host, int id, Pos position) {
        LevelPort level = host.level();
        ServerGroup group = host.index().find(id);
        if (group == null || !level.isReadable(position)) {
            return;
        }
        int state = level.state(position);
        BlockFacts facts = host.states().facts(state);
        boolean isFrozen = (facts.flags() & BlockFlags.FROZEN) != 0;
        // A tag may name a block that holds something.
        if (!(isFrozen || (facts.flags() & BlockFlags.FLIMSY) != 0) || level.data(position) != null) {
            return;
        }
        PlayerPort player = answerable(host, group).orElse(null);
        // A listener of the break event may change the block.
        if (player == null || !Protection.mayChange(player, position, state) || level.state(position) != state) {
            return;
        }
        int fluid = isFrozen ? host.fluidAt(position.beside(Side.DOWN)) : facts.fluid();
        level.set(position, host.states().vanilla(fluid == FluidIds.WATER ? "water" : "air"), null);
        level.updateNeighbours(position, state);
        level.showBreak(state, position.centre(), null);
        if (!isFrozen) {
            player.dropLoot(state, null, position.centre());
        }
    }

    /** Whose rights count: the driver's, or else the owner's. With neither in the level, nothing breaks. */
    private static Optional<PlayerPort> answerable(GroupHost host, ServerGroup group) {
        List<PlayerPort> players =
                host.level().viewers().stream().map(ViewerPort::asPlayer).toList();
        UUID owner = group.body().owner();
        return group.seating().offBenches().stream()
                .flatMap(seated -> players.stream().filter(player -> player.id() == seated))
                .findFirst()
                .or(() -> players.stream()
                        .filter(player -> player.uuid().equals(owner))
                        .findFirst());
    }
}
