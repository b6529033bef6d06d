package dev.zarith.core.server;

import dev.zarith.core.bridge.BridgeException;
import dev.zarith.core.bridge.NativeTracking;
import dev.zarith.core.bridge.NativeTracking.Passenger;
import dev.zarith.core.server.port.EntityPort;
import java.lang.System.Logger.Level;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** What the library has been told of an entity's name tag and passengers. */
final class NameAndPassengers {
    /** More than a name tag shows, and less than the bridge takes. */
    private static final int NAME_CHARS = 1024;

    private @Nullable String name;
    private List<Passenger> passengers = List.of();

    /** Calls the library only for what has changed. */
    void update(NativeTracking tracking, int group, EntityPort entity) {
        String nameNow = entity.nameTag();
        if (!Objects.equals(name, nameNow)) {
            name = nameNow;
            tracking.setName(group, name == null ? null : name.substring(0, Math.min(name.length(), NAME_CHARS)));
        }
        List<Passenger> passengersNow = entity.passengers();
        if (!passengers.equals(passengersNow)) {
            passengers = passengersNow;
            try {
                tracking.setPassengers(group, passengers);
            } catch (BridgeException refused) {
                // Another mod chooses the seats, and its mistake should not stop the level.
                LevelGroups.LOG.log(Level.WARNING, "Cannot seat the passengers of group " + group, refused);
            }
        }
    }
}
