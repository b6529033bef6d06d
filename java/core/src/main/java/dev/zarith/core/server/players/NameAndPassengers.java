package dev.zarith.core.server.players;

import dev.zarith.core.bridge.BridgeException;
import dev.zarith.core.bridge.generated.TrackingCalls.Passenger;
import dev.zarith.core.server.group.GroupFeature;
import dev.zarith.core.server.group.ServerGroup;
import dev.zarith.core.text.Log;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** Tells the library of each entity's name tag and passengers. */
public final class NameAndPassengers implements GroupFeature {
    /** More than a name tag shows, and less than the bridge takes. */
    private static final int NAME_CHARS = 1024;

    private final Map<Integer, Told> told = new HashMap<>();

    /** Calls the library only for what has changed. */
    @Override
    public void entityTicked(ServerGroup group) {
        Told now = new Told(group.entity().nameTag(), group.entity().passengers());
        Told before = Objects.requireNonNullElse(told.put(group.id(), now), Told.NOTHING);
        String name = now.name();
        if (!Objects.equals(name, before.name())) {
            group.active()
                    .tracking()
                    .setName(group.id(), name == null ? null : name.substring(0, Math.min(name.length(), NAME_CHARS)));
        }
        if (!now.passengers().equals(before.passengers())) {
            try {
                Integer lead = group.seating().leadOf(now.passengers());
                group.active().tracking().setPassengers(group.id(), now.passengers(), lead);
            } catch (BridgeException refused) {
                // Another mod chooses the seats, and its mistake should not stop the level.
                Log.warn("Cannot seat the passengers of group " + group.id(), refused);
            }
        }
    }

    @Override
    public void despawning(ServerGroup group) {
        told.remove(group.id());
    }

    private record Told(@Nullable String name, List<Passenger> passengers) {
        static final Told NOTHING = new Told(null, List.of());
    }
}
