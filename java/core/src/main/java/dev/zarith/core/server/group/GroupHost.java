package dev.zarith.core.server.group;

import dev.zarith.core.bridge.NativeServer;
import dev.zarith.core.constants.FluidIds;
import dev.zarith.core.math.Pos;
import dev.zarith.core.riding.ServerRiders;
import dev.zarith.core.server.Library;
import dev.zarith.core.server.ServerSettings;
import dev.zarith.core.server.States;
import dev.zarith.core.server.port.LevelPort;
import dev.zarith.core.server.storage.Saves;
import dev.zarith.core.server.store.LevelStore;
import dev.zarith.core.settings.Setting;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** What a level's groups and their rules share. */
public interface GroupHost {
    LevelPort level();

    States states();

    Library library();

    default NativeServer server() {
        return library().server();
    }

    ServerSettings settings();

    /** Ask each time, since a reload changes it. */
    default <T> T setting(Setting<T> key) {
        return settings().get(key);
    }

    Saves saves();

    LevelStore store();

    GroupIndex index();

    List<GroupFeature> features();

    /** Call it before taking a group's blocks from the library by any way but a {@link BlockEdit} or a save. */
    default void rest(ServerGroup group) {
        features().forEach(feature -> feature.resting(group));
    }

    /** Sends what the library has for clients now, and not at the end of the tick. */
    void flush();

    /** Null with no usable library, and once closed. */
    @Nullable
    ServerRiders riders();

    /** The fluid at a position of the world, which need not be loaded. */
    default int fluidAt(Pos position) {
        return level().isReadable(position)
                ? states().facts(level().state(position)).fluid()
                : FluidIds.NONE;
    }
}
