package dev.zarith.core.server.beds;

import dev.zarith.core.math.Vec3;
import dev.zarith.core.riding.Rider;
import dev.zarith.core.riding.ServerRiders;
import dev.zarith.core.server.group.GroupHost;
import dev.zarith.core.server.group.ServerGroup;
import dev.zarith.core.server.port.BedPort;
import dev.zarith.core.server.port.PlayerPort;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;

/** Those who sleep aboard. They ride the group as passengers, which keeps them in bed on every client. */
final class Sleepers {
    /** One who has left the bed for farther than this was taken away, and is not fetched back. */
    private static final double NEAR = 8;

    private final GroupHost host;
    private final List<Sleeper> all = new ArrayList<>();

    Sleepers(GroupHost host) {
        this.host = host;
    }

    /** Puts a player at a spot of a group, and holds them there until their client has followed. */
    static void standOn(GroupHost host, PlayerPort player, ServerGroup group, Vec3 spot) {
        Rider rider = host.level().riding().rider(player.id());
        ServerRiders riders = host.riders();
        if (rider != null && riders != null) {
            rider.body().teleport(group.pose().toWorld(spot), 0);
            riders.embark(rider.body(), group.entity().uuid(), spot);
        }
    }

    boolean isOccupied(Bed bed) {
        return all.stream().anyMatch(sleeper -> sleeper.bed().isSameAs(bed));
    }

    /** Another mod may keep the player from mounting, and so from sleeping. */
    void lieDown(PlayerPort player, Bed bed) {
        bed.group().seating().seat(player, bed.head(), bed.pillow());
        Sleeper sleeper = new Sleeper(player, bed);
        if (sleeper.isSeated()) {
            all.add(sleeper);
            host.level().beds().lieDown(player, bed.inWorld());
        }
    }

    void tick() {
        if (all.isEmpty()) {
            return;
        }
        BedPort port = host.level().beds();
        for (Sleeper sleeper : List.copyOf(all)) {
            PlayerPort player = sleeper.player();
            Bed bed = sleeper.bed();
            if (!player.isPresent()) {
                all.remove(sleeper);
            } else if (!port.isSleeping(player)
                    || !sleeper.isSeated()
                    || Bed.at(host.states(), bed.group(), bed.head()) == null) {
                all.remove(sleeper);
                getUp(player, bed);
            }
        }
    }

    void split(ServerGroup parent, ServerGroup piece) {
        all.replaceAll(sleeper -> sleeper.bed().group().equals(parent)
                        && piece.block(sleeper.bed().head()) != null
                ? new Sleeper(sleeper.player(), sleeper.bed().in(piece))
                : sleeper);
    }

    private void getUp(PlayerPort player, Bed bed) {
        if (host.level().beds().isSleeping(player)) {
            host.level().beds().wake(player);
        }
        ServerGroup group = bed.group();
        if (group.isActive()) {
            group.entity().dismount(player.id());
            if (player.isAlive()
                    && group.pose().toLocal(player.eye()).minus(bed.pillow()).length() <= NEAR) {
                standOn(host, player, group, Objects.requireNonNullElse(new Bedside(host, bed).spot(), bed.pillow()));
            }
        }
    }

    private record Sleeper(PlayerPort player, Bed bed) {
        boolean isSeated() {
            return bed.group().isActive()
                    && bed.group().entity().passengers().stream()
                            .anyMatch(passenger -> passenger.entity() == player.id()
                                    && passenger.seat().equals(bed.pillow()));
        }
    }
}
