package dev.zarith.core.server.beds;

import dev.zarith.core.math.Vec3;
import dev.zarith.core.riding.Rider;
import dev.zarith.core.riding.ServerRiders;
import dev.zarith.core.server.beds.Home.Place;
import dev.zarith.core.server.group.Access;
import dev.zarith.core.server.group.Actor;
import dev.zarith.core.server.group.GroupHost;
import dev.zarith.core.server.group.ServerGroup;
import dev.zarith.core.server.port.PlayerPort;
import dev.zarith.core.server.port.ViewerPort;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.UUID;
import org.jspecify.annotations.Nullable;

/** Brings respawning players to their beds aboard. One whose group is not loaded waits above it, which loads it. */
final class Arrivals {
    /** One who turns up farther than this from where they were sent has been sent elsewhere by another mod. */
    private static final double SAME_PLACE = 16;
    /** Just short of how long a player is held for a group that does not come. */
    private static final int WAIT_TICKS = 190;

    private final GroupHost host;
    private final Homes homes;
    private final Map<UUID, Arrival> expected = new HashMap<>();

    Arrivals(GroupHost host, Homes homes) {
        this.host = host;
        this.homes = homes;
    }

    Respawn respawn(PlayerPort player) {
        Home home = homes.of(player);
        if (home == null || home.groups().isEmpty()) {
            return Respawn.AS_USUAL;
        }
        Place place = homes.placeOf(home);
        if (place == null) {
            if (!home.inWorld().equals(home.point().position())) {
                host.level().beds().setRespawnPoint(player, home.inWorld());
            }
            return Respawn.AS_USUAL;
        }
        ServerGroup group = homes.loaded(place);
        Vec3 spot = group == null ? null : spotBeside(player, group, place);
        Vec3 feet = group == null
                ? above(place.group())
                : spot == null ? null : group.pose().toWorld(spot);
        if (feet == null) {
            return Respawn.MISSING;
        }
        expected.put(player.uuid(), new Arrival(place, feet, 0));
        return new Respawn(feet, false);
    }

    void tick(List<ViewerPort> players) {
        if (expected.isEmpty()) {
            return;
        }
        Map<UUID, Arrival> due = Map.copyOf(expected);
        expected.clear();
        for (ViewerPort viewer : players) {
            PlayerPort player = viewer.asPlayer();
            Arrival arrival = due.get(player.uuid());
            if (arrival != null
                    && player.isAlive()
                    && player.eye().minus(arrival.feet()).length() <= SAME_PLACE) {
                receive(player, arrival);
            }
        }
    }

    private void receive(PlayerPort player, Arrival arrival) {
        Rider rider = host.level().riding().rider(player.id());
        ServerRiders riders = host.riders();
        if (rider == null || riders == null) {
            return;
        }
        Place place = arrival.place();
        ServerGroup group = homes.loaded(place);
        Vec3 spot = group == null ? null : spotBeside(player, group, place);
        if (group != null && spot != null) {
            Sleepers.standOn(host, player, group, spot);
        } else if (group == null && arrival.waited() < WAIT_TICKS) {
            if (arrival.waited() == 0) {
                riders.embark(rider.body(), place.group(), place.head().centre());
            }
            expected.put(player.uuid(), new Arrival(place, arrival.feet(), arrival.waited() + 1));
        } else {
            riders.disembark(rider.body());
            host.level().beds().sendToSpawn(player);
        }
    }

    /** Null if the bed is gone or cannot be used, or its ship is locked against the player by now. */
    private @Nullable Vec3 spotBeside(PlayerPort player, ServerGroup group, Place place) {
        Bed bed = Bed.at(host.states(), group, place.head());
        return bed == null
                        || !new Access(group).isOpenTo(Actor.of(player))
                        || !bed.isUpright()
                        || !host.level().beds().rule(bed.inWorld()).canSetSpawn()
                ? null
                : new Bedside(host, bed).spot();
    }

    /** Null if the group has gone to another dimension. */
    private @Nullable Vec3 above(UUID group) {
        return host.store().records().stream()
                .filter(record -> record.uuid().equals(group)
                        && record.dimension().equals(host.level().name()))
                .map(record -> new Vec3(
                        record.place().x(),
                        record.bounds().max().y(),
                        record.place().z()))
                .findAny()
                .orElse(null);
    }

    private record Arrival(Place place, Vec3 feet, int waited) {}
}
