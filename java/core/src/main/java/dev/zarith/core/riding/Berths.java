package dev.zarith.core.riding;

import dev.zarith.core.bridge.NativeServer;
import dev.zarith.core.bridge.generated.RidingCalls.Aboard;
import dev.zarith.core.bridge.generated.RidingCalls.Spot;
import dev.zarith.core.bridge.generated.TrackingCalls.Passenger;
import dev.zarith.core.math.Pose;
import dev.zarith.core.math.Vec3;
import dev.zarith.core.math.WorldBox;
import dev.zarith.core.riding.BodyPort.Role;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.UUID;
import java.util.function.IntFunction;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Puts players who rejoin back where they stood on a group. The places are kept with the level, not with the players:
 * the group may sail on and unload, and somebody has to know where.
 */
final class Berths {
    /** One who appears farther than this from where they were last seen has not logged in, but respawned. */
    private static final double SAME_PLACE = 8;
    /** A waiting player is kept this near their spot, from where the game lets their client step onto it. */
    private static final double NEAR_SPOT = 3;
    /** A client may ride on for a few ticks before the server can tell that it has boarded. */
    private static final double ON_SPOT = 1;
    /** How far above their feet the game has a player's seat. */
    static final double SEAT_HEIGHT = 0.6;
    /** How often a waiting client is reminded, and the places of the absent are brought up to date. */
    private static final int REMINDER_TICKS = 10;
    /** A group that has not loaded by then is taken to be gone. */
    private static final int GROUP_WAIT_TICKS = 200;
    /** The longest wait for a client to receive the group. */
    private static final int CLIENT_WAIT_TICKS = 1200;

    private static final int SAVE_TICKS = 600;
    /** A spot may be this far outside the bounds of its group. */
    private static final Vec3 NEAR_GROUP = new Vec3(4, 4, 4);

    private final NativeServer server;
    private final RidingPort level;
    private final IntFunction<List<Passenger>> passengers;
    private final Whereabouts whereabouts;
    private final SavedPlaces saved;
    /** Of those who are here. */
    private final Map<UUID, Berth> berths = new HashMap<>();
    /** For how many ticks each returning player has waited. */
    private final Map<UUID, Integer> boarding = new HashMap<>();
    /** Where the players were when they were last followed. */
    private final Map<UUID, Vec3> feet = new HashMap<>();
    /** Those who have been here in this tick. */
    private final Set<UUID> present = new HashSet<>();
    /** Those who have died or gone to another level since the game last saved them. */
    private final Set<UUID> elsewhere = new HashSet<>();
    /** Those who have begun to wait in this tick, for a group that may be in another dimension. */
    private final Map<UUID, Berth> stranded = new HashMap<>();

    /** Those whose group has turned out in this tick to be gone, with no ground near. */
    private final List<UUID> castaways = new ArrayList<>();

    private long ticks;

    Berths(
            NativeServer server,
            RidingPort level,
            IntFunction<List<Passenger>> passengers,
            Path path,
            Whereabouts whereabouts) {
        this.whereabouts = whereabouts;
        this.passengers = passengers;
        this.server = server;
        this.level = level;
        saved = new SavedPlaces(path);
    }

    /** With those who have logged out since the last tick. */
    SavedPlaces saved() {
        noteLeavers(level.players().stream().map(player -> player.body().uuid()).collect(Collectors.toSet()));
        return saved;
    }

    boolean isAnyoneBoarding() {
        return !boarding.isEmpty();
    }

    /** The player is new to the level. Returns where to put them if their group has docked while they were away. */
    @Nullable
    Vec3 welcome(BodyPort player) {
        UUID uuid = player.uuid();
        Berth berth = berths.get(uuid);
        if (berth == null && !feet.containsKey(uuid) && !elsewhere.contains(uuid)) {
            berth = saved.berthOf(uuid);
        }
        if (berth == null || berth.seenAt().minus(player.feet()).length() > SAME_PLACE) {
            return null;
        }
        // A crash can undo a docking.
        if (berth.isDocked() && locate(berth) == null && !whereabouts.exists(berth.group())) {
            forget(player);
            return berth.place();
        }
        berths.put(uuid, berth);
        boarding.put(uuid, 0);
        return null;
    }

    /** The player's group has teleported, and their client may have to receive it anew. */
    void boardAgain(BodyPort player) {
        if (berths.containsKey(player.uuid())) {
            boarding.put(player.uuid(), 0);
        }
    }

    /** The player stands at a spot of a group that their client has yet to receive. */
    void embark(BodyPort player, UUID group, Vec3 spot) {
        berths.put(player.uuid(), new Berth(group, spot, player.feet(), player.feet()));
        boarding.put(player.uuid(), 0);
    }

    void forget(BodyPort player) {
        berths.remove(player.uuid());
        boarding.remove(player.uuid());
    }

    boolean isBoarding(BodyPort player) {
        return boarding.containsKey(player.uuid());
    }

    /** Whether a player waits to board, or is too new to the level to tell. */
    boolean isArriving(UUID player) {
        return boarding.containsKey(player) || !feet.containsKey(player);
    }

    /** Null unless the player is waiting to board that group. */
    @Nullable
    Vec3 awaitedSpot(BodyPort player, int group) {
        Berth berth = isBoarding(player) ? berths.get(player.uuid()) : null;
        return berth != null && berth.group().equals(level.uuidOf(group)) ? berth.spot() : null;
    }

    /** Ends a driver's wait if their client has taken up the spot. Moves that it had made before are still arriving. */
    boolean arrive(BodyPort driver, Spot claimed) {
        Berth berth = berths.get(driver.uuid());
        boolean isThere = berth != null
                && boarding.getOrDefault(driver.uuid(), 0) > 0
                && berth.group().equals(level.uuidOf(claimed.group()))
                && berth.spot().minus(claimed.feet()).length() <= ON_SPOT;
        if (isThere) {
            boarding.remove(driver.uuid());
        }
        return isThere;
    }

    /**
     * Call it each tick for each player in the level. Returns whether they are waiting to board.
     *
     * @param mover the player, or what they steer
     */
    boolean follow(BodyPort player, BodyPort mover, @Nullable Aboard aboard) {
        UUID uuid = player.uuid();
        present.add(uuid);
        Berth berth = berths.remove(uuid);
        Integer waited = boarding.remove(uuid);
        if (berth != null && waited != null && (aboard == null || waited == 0)) {
            berth = mover.role() == Role.REPLAYED ? board(player, mover, berth, waited) : null;
            if (berth != null) {
                boarding.put(uuid, waited + 1);
            }
        } else {
            UUID group = aboard == null ? null : level.uuidOf(aboard.spot().group());
            berth = aboard == null || group == null
                    ? ofPassenger(player)
                    : new Berth(group, aboard.spot().feet(), aboard.feet(), mover.feet());
        }
        if (berth != null) {
            berths.put(uuid, berth);
        }
        feet.put(uuid, mover.feet());
        return boarding.containsKey(uuid);
    }

    /** Call it after {@link #follow}. */
    void tick() {
        ticks++;
        noteLeavers(present);
        boarding.keySet().retainAll(present);
        berths.keySet().retainAll(present);
        elsewhere.removeAll(present);
        present.clear();
        if (ticks % REMINDER_TICKS == 0) {
            saved.follow(this::locate);
        }
        if (ticks % SAVE_TICKS == 0) {
            saved.save();
        }
        if (!stranded.isEmpty()) {
            Map<UUID, Berth> leaving = Map.copyOf(stranded);
            stranded.clear();
            leaving.forEach((player, berth) -> whereabouts.sendAfter(player, berth.group(), berth.spot()));
        }
        while (!castaways.isEmpty()) {
            whereabouts.rescue(castaways.removeLast());
        }
    }

    void gameSaved() {
        feet.forEach((player, place) -> saved.note(player, place, berths.get(player)));
        elsewhere.forEach(saved::forget);
        elsewhere.clear();
        saved.save();
    }

    /** The game saves a player who logs out, and not one who goes to another level. */
    private void noteLeavers(Set<UUID> here) {
        if (here.containsAll(feet.keySet())) {
            return;
        }
        Map<UUID, Vec3> left = new HashMap<>(feet);
        left.keySet().removeAll(here);
        left.forEach((player, place) -> {
            feet.remove(player);
            boarding.remove(player);
            Berth berth = berths.remove(player);
            if (whereabouts.isOnline(player)) {
                elsewhere.add(player);
            } else {
                saved.note(player, place, berth);
            }
        });
        saved.save();
    }

    /** Null unless the player sits on a group. The game saves a passenger in the middle of the vehicle. */
    private @Nullable Berth ofPassenger(BodyPort player) {
        Rider vehicle = player.vehicle();

        Pose pose = vehicle == null ? null : server.renderPose(vehicle.body().id(), 0);
        UUID group = vehicle == null ? null : level.uuidOf(vehicle.body().id());
        if (vehicle == null || pose == null || group == null) {
            return null;
        }
        Vec3 seat = player.feet().plus(new Vec3(0, SEAT_HEIGHT, 0));
        // The game has seated them before physics moved the group, but after it drove itself. So ask for the seat.
        Vec3 spot = passengers.apply(vehicle.body().id()).stream()
                .filter(passenger -> passenger.entity() == player.id())
                .map(Passenger::seat)
                .filter(inGrid -> Double.isFinite(inGrid.length()))
                .findAny()
                .orElseGet(() -> pose.toLocal(seat));
        Vec3 middle = vehicle.body().feet();
        return new Berth(group, spot, seat, new Vec3(middle.x(), player.feet().y(), middle.z()));
    }

    /** Null once the wait is given up. */
    private @Nullable Berth board(BodyPort player, BodyPort mover, Berth berth, int waited) {
        Vec3 located = locate(berth);
        if (waited >= (located == null ? GROUP_WAIT_TICKS : CLIENT_WAIT_TICKS)) {
            if (located == null) {
                setDown(player, mover);
            }
            return null;
        }
        Vec3 place = located == null ? loadingPlace(berth, mover.feet()) : located;
        boolean isSteered = mover.driver() != null;
        if (located == null && waited == 0 && !isSteered) {
            stranded.put(player.uuid(), berth);
        }
        boolean isAway = isSteered
                ? waited % REMINDER_TICKS == 0
                : place.minus(mover.feet()).length() > NEAR_SPOT;
        if (isAway) {
            mover.teleport(place, 0);
        } else if (isSteered) {
            // Its client's moves do not count meanwhile, so it need not hear of this.
            mover.place(place);
        }
        // A teleport may reach a client that has just boarded, which must then do so again.
        if (isAway || waited % REMINDER_TICKS == 0) {
            Integer group = located == null ? null : level.idOf(berth.group());
            server.riding().board(player.id(), group == null ? null : new Spot(group, berth.spot()));
        }
        return berth.at(place, mover.feet());
    }

    /** The group may have been an airship. */
    private void setDown(BodyPort player, BodyPort mover) {
        Vec3 ground = whereabouts.groundNear(mover.feet());
        if (ground == null) {
            castaways.add(player.uuid());
        } else {
            mover.teleport(Clearance.freePlace(mover, ground), 0);
        }
    }

    /** Going there makes the game load the group. A crash may have taken it back from where it was last seen. */
    private Vec3 loadingPlace(Berth berth, Vec3 current) {
        WorldBox bounds = whereabouts.boundsOf(berth.group());
        return bounds == null
                ? berth.place()
                : Stream.of(berth.place(), current)
                        .filter(place -> WorldBox.around(place, NEAR_GROUP).intersects(bounds))
                        .findFirst()
                        .orElseGet(bounds::top);
    }

    private @Nullable Vec3 locate(Berth berth) {
        Integer group = level.idOf(berth.group());
        Pose pose = group == null ? null : server.pose(group);
        return pose == null ? null : pose.toWorld(berth.spot());
    }
}
