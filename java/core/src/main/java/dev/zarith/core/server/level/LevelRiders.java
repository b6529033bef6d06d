package dev.zarith.core.server.level;

import dev.zarith.core.riding.AbsentDecks;
import dev.zarith.core.riding.ServerRiders;
import dev.zarith.core.server.group.GroupHost;
import dev.zarith.core.server.physics.Surface;
import dev.zarith.core.server.storage.Journal;

/** Gives the riders what they need of a level's groups. */
final class LevelRiders {
    private LevelRiders() {}

    static ServerRiders open(GroupHost host, AbsentDecks absent) {
        return new ServerRiders(
                host.server(),
                host.level().riding(),
                host.index()::passengers,
                Journal.pathOf("berths", host.level()),
                absent,
                new Surface(host)::below);
    }
}
