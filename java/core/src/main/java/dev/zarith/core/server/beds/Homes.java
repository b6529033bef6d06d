package dev.zarith.core.server.beds;

import dev.zarith.core.bridge.generated.BuildsCalls.Landing;
import dev.zarith.core.math.Pos;
import dev.zarith.core.math.Vec3;
import dev.zarith.core.math.WorldBox;
import dev.zarith.core.server.attached.Landings;
import dev.zarith.core.server.beds.Home.Place;
import dev.zarith.core.server.group.GroupHost;
import dev.zarith.core.server.group.ServerGroup;
import dev.zarith.core.server.port.BedPort;
import dev.zarith.core.server.port.BedPort.Point;
import dev.zarith.core.server.port.Block;
import dev.zarith.core.server.port.PlayerPort;
import dev.zarith.core.server.port.ViewerPort;
import dev.zarith.core.server.storage.Journal;
import dev.zarith.core.server.store.Fate;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.UUID;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;

/**
 * Follows the beds of a level's respawn points into groups and out again. It notes the points in the world too, since
 * their players may be away when those beds are launched.
 */
final class Homes {
    /** A crash takes a player back to an earlier point, which must still be known. */
    private static final int KEPT_PER_PLAYER = 16;
    /** How long a point in the world, and one aboard, waits to be written. */
    private static final int SAVE_TICKS = 600;

    private static final int SOON_TICKS = 20;
    private static final Vec3 HALF_CELL = new Vec3(0.5, 0.5, 0.5);

    private final GroupHost host;
    private final HomeFiles files;
    /** By player, newest first. */
    private final Map<UUID, List<Home>> homes;

    private final Set<UUID> unsaved = new HashSet<>();
    private int sinceSave = SOON_TICKS;
    private boolean isUrgent;

    Homes(GroupHost host) {
        this.host = host;
        files = new HomeFiles(Journal.pathOf("beds", host.level()));
        homes = files.read();
    }

    /** That of the respawn point which the player has now, if that is in this level. */
    @Nullable
    Home of(PlayerPort player) {
        Point point = host.level().beds().respawnPoint(player);
        if (point == null) {
            return null;
        }
        List<Home> own = homes.getOrDefault(player.uuid(), List.of());
        if (own.isEmpty() || !own.getFirst().point().equals(point)) {
            Home known = own.stream()
                    .filter(home -> home.point().equals(point))
                    .findAny()
                    .orElse(Home.at(point));
            return put(player.uuid(), known);
        }
        return own.getFirst();
    }

    /** Null if the bed is in the world, or its group is gone. */
    @Nullable
    Place placeOf(Home home) {
        for (Place place : home.groups()) {
            Fate fate = fateOf(place);
            if (fate != Fate.GONE) {
                return fate == Fate.ALIVE ? place : null;
            }
        }
        return null;
    }

    @Nullable
    ServerGroup loaded(Place place) {
        Integer id = host.level().riding().idOf(place.group());
        return id == null ? null : host.index().find(id);
    }

    /** Makes a bed the player's respawn point. Returns false if it is that already, or another mod objects. */
    boolean choose(PlayerPort player, Bed bed) {
        Place place = new Place(bed.group().entity().uuid(), bed.head());
        Home before = of(player);
        if (before != null && place.equals(placeOf(before))) {
            return false;
        }
        BedPort port = host.level().beds();
        port.setRespawnPoint(player, bed.inWorld());
        Point point = port.respawnPoint(player);
        if (point == null || !point.position().equals(bed.inWorld())) {
            return false;
        }
        put(player.uuid(), Home.at(point).launchedAs(place));
        isUrgent = true;
        return true;
    }

    void tick(List<ViewerPort> players) {
        for (int index = 0; index < players.size(); index++) {
            of(players.get(index).asPlayer());
        }
        sinceSave = Math.min(sinceSave + 1, SAVE_TICKS);
        if (!unsaved.isEmpty() && sinceSave >= (isUrgent ? SOON_TICKS : SAVE_TICKS)) {
            save();
        }
    }

    void launching(ServerGroup group, Pos origin) {
        host.level().viewers().forEach(player -> of(player.asPlayer()));
        move(home -> {
            Pos head = home.inWorld().minus(origin);
            return group.bounds().intersects(WorldBox.around(home.inWorld().centre(), HALF_CELL))
                            && placeOf(home) == null
                            && hasBed(group, head)
                    ? home.launchedAs(new Place(group.entity().uuid(), head))
                    : home;
        });
    }

    void split(ServerGroup parent, List<ServerGroup> pieces) {
        move(home -> {
            Pos head = headIn(parent, home);
            for (ServerGroup piece : pieces) {
                if (head != null && hasBed(piece, head)) {
                    return home.movedTo(new Place(piece.entity().uuid(), head));
                }
            }
            return home;
        });
    }

    void docking(ServerGroup group, Landing landing) {
        move(home -> {
            Pos head = headIn(group, home);
            return head == null ? home : home.dockedAt(Landings.toWorld(landing, head));
        });
    }

    void restored(ServerGroup group, UUID lost) {
        move(home -> {
            Pos head = home.groups().stream()
                    .filter(place -> place.group().equals(lost))
                    .map(Place::head)
                    .findAny()
                    .orElse(null);
            // The bed may have outlived the group, in a part that came off.
            return head != null
                            && hasBed(group, head)
                            && home.groups().stream().allMatch(place -> fateOf(place) == Fate.GONE)
                    ? home.movedTo(new Place(group.entity().uuid(), head))
                    : home;
        });
    }

    void save() {
        unsaved.removeIf(player -> files.write(player, homes.getOrDefault(player, List.of())));
        sinceSave = 0;
        isUrgent = false;
    }

    /** Whatever has changed is on the disk when it returns, ahead of the store's own record. */
    private void move(UnaryOperator<Home> step) {
        Set<UUID> moved = new HashSet<>();
        homes.forEach((player, own) -> own.replaceAll(home -> {
            Home next = step.apply(home);
            if (!next.equals(home)) {
                moved.add(player);
            }
            return next;
        }));
        if (!moved.isEmpty()) {
            unsaved.addAll(moved);
            save();
        }
    }

    private Fate fateOf(Place place) {
        return loaded(place) == null ? host.store().fate(place.group()) : Fate.ALIVE;
    }

    private @Nullable Pos headIn(ServerGroup group, Home home) {
        UUID uuid = group.entity().uuid();
        Place place = home.groups().stream().anyMatch(each -> each.group().equals(uuid)) ? placeOf(home) : null;
        return place != null && place.group().equals(uuid) ? place.head() : null;
    }

    private boolean hasBed(ServerGroup group, Pos position) {
        Block block = group.block(position);
        return block != null && Bed.isBed(host.states(), block.state());
    }

    private Home put(UUID player, Home home) {
        List<Home> own = homes.computeIfAbsent(player, _ -> new ArrayList<>());
        own.removeIf(other -> other.point().equals(home.point()));
        own.addFirst(home);
        if (own.size() > KEPT_PER_PLAYER) {
            own.removeLast();
        }
        unsaved.add(player);
        return home;
    }
}
