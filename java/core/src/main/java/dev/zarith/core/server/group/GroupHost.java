package dev.zarith.core.server.group;

import dev.zarith.core.bridge.NativeServer;
import dev.zarith.core.constants.FluidIds;
import dev.zarith.core.math.Pos;
import dev.zarith.core.server.Library;
import dev.zarith.core.server.States;
import dev.zarith.core.server.port.LevelPort;
import dev.zarith.core.server.storage.Saves;
import dev.zarith.core.server.store.LevelStore;
import java.util.List;

/** What a level's groups and their rules share. */
public interface GroupHost {
    LevelPort level();

    States states();

    Library library();

    default NativeServer server() {
        return library().server();
    }

    Saves saves();

    LevelStore store();

    GroupIndex index();

    List<GroupFeature> features();

    /** The fluid at a position of the world, which need not be loaded. */
    default int fluidAt(Pos position) {
        return level().isReadable(position)
                ? states().facts(level().state(position)).fluid()
                : FluidIds.NONE;
    }
}
