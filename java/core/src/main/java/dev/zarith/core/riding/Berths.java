package dev.zarith.core.riding;

import dev.zarith.core.bridge.NativeServer;
import dev.zarith.core.bridge.generated.RidingCalls.Aboard;
import dev.zarith.core.bridge.generated.RidingCalls.Spot;
import dev.zarith.core.bridge.generated.TrackingCalls.Passenger;
import dev.zarith.core.math.Pose;
import dev.zarith.core.math.Vec3;
import dev.zarith.core.riding.BodyPort.Role;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.UUID;
import java.util.function.IntFunction;
import java.util.function.Predicate;
import java.util.function.UnaryOperator;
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
    /** A spot is rounded, and feet that are a hair inside a floor fall through it. */
    private static final Vec3 ABOVE_FLOOR = new Vec3(0, 0.001, 0);

    private final NativeServer server;
    private final RidingPort level;
    private final IntFunction<List<Passenger>> passengers;
    private final BerthFile file;
    private final Shore shore;
    private final UnaryOperator<Vec3> ground;
    private final Map<UUID, Berth> berths;
    /** For how many ticks each returning player has waited. */
    private final Map<UUID, Integer> boarding = new HashMap<>();
    /** Those with a berth who have been here in this tick. */
    private final Set<UUID> present = new HashSet<>();

    private long ticks;

    Berths(
            NativeServer server,
            RidingPort level,
            IntFunction<List<Passenger>> passengers,
            Path path,
            UnaryOperator<Vec3> ground) {
        this.ground = ground;
        this.passengers = passengers;
        this.server = server;
        this.level = level;
        file = new BerthFile(path);
        shore = new Shore(path.resolveSibling(path.getFileName() + ".ashore"));
        berths = new HashMap<>(file.read());
    }

    boolean isAnyoneBoarding() {
        return !boarding.isEmpty();
    }

    /** The player is new to the level. Returns where to put them if their group has docked while they were away. */
    @Nullable
    Vec3 welcome(BodyPort player) {
        Berth berth = berths.get(player.uuid());
        if (berth == null || berth.seenAt().minus(player.feet()).length() > SAME_PLACE) {
            return null;
        }
        // A crash can undo a docking.
        if (berth.isDocked() && locate(berth) == null) {
            forget(player);
            return berth.place();
        }
        boarding.put(player.uuid(), 0);
        return null;
    }

    /** The group has become part of the world at {@code landing}, and those who were here have been forgotten. */
    void dock(UUID group, Pose landing) {
        if (berths.values().stream().anyMatch(berth -> berth.group().equals(group))) {
            berths.replaceAll((_, berth) -> berth.group().equals(group)
                    ? berth.dockedAt(landing.toWorld(berth.spot()).plus(ABOVE_FLOOR))
                    : berth);
            save();
        }
    }

    /**
     * Gives a berth to each absent player who stands on a build that is about to be launched. It counts as docked until
     * the group is seen, since a refusal or a crash may undo the launch.
     */
    void launch(UUID group, Vec3 origin, Predicate<Vec3> standsOnIt) {
        Map<UUID, Berth> ashore = new HashMap<>();
        shore.absent(level.players())
                .forEach((player, feet) -> ashore.put(player, new Berth(group, feet, feet, feet, true)));
        ashore.putAll(berths);
        ashore.values().removeIf(berth -> !berth.isDocked() || !standsOnIt.test(berth.place()));
        ashore.forEach((player, berth) ->
                berths.put(player, new Berth(group, berth.place().minus(origin), berth.place(), berth.seenAt(), true)));
        if (!ashore.isEmpty()) {
            save();
        }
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
        shore.see(uuid, mover.feet());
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
            present.add(uuid);
        }
        return boarding.containsKey(uuid);
    }

    /** Call it after {@link #follow}. */
    void tick() {
        ticks++;
        boarding.keySet().retainAll(present);
        shore.tick();
        if (ticks % REMINDER_TICKS == 0) {
            long docked = countDocked();
            berths.replaceAll((player, berth) -> {
                Vec3 place = present.contains(player) ? null : locate(berth);
                return place == null ? berth : berth.at(place, berth.seenAt());
            });
            if (countDocked() < docked) {
                save();
            }
        }
        present.clear();
        if (ticks % SAVE_TICKS == 0) {
            save();
        }
    }

    void close() {
        save();
        shore.close();
    }

    private void save() {
        file.write(berths);
    }

    private long countDocked() {
        return berths.values().stream().filter(Berth::isDocked).count();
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
                // It may have been an airship.
                mover.teleport(Clearance.freePlace(mover, ground.apply(mover.feet())), 0);
            }
            return null;
        }
        // Going to where the group was last makes the game load it.
        Vec3 place = located == null ? berth.place() : located;
        boolean isSteered = mover.driver() != null;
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

    private @Nullable Vec3 locate(Berth berth) {
        Integer group = level.idOf(berth.group());
        Pose pose = group == null ? null : server.pose(group);
        return pose == null ? null : pose.toWorld(berth.spot());
    }
}
