package dev.zarith.core.riding;

import dev.zarith.core.bridge.FactSupply;
import dev.zarith.core.bridge.NativeServer;
import dev.zarith.core.bridge.generated.FloatingCalls.Bilge;
import dev.zarith.core.bridge.generated.RidingCalls;
import dev.zarith.core.bridge.generated.RidingCalls.Body;
import dev.zarith.core.bridge.generated.RidingCalls.Carried;
import dev.zarith.core.bridge.generated.RidingCalls.Changes;
import dev.zarith.core.bridge.generated.RidingCalls.Footing;
import dev.zarith.core.bridge.generated.RidingCalls.Leap;
import dev.zarith.core.bridge.generated.RidingCalls.Walked;
import dev.zarith.core.bridge.generated.TrackingCalls.Passenger;
import dev.zarith.core.math.Pos;
import dev.zarith.core.math.Pose;
import dev.zarith.core.math.Vec3;
import dev.zarith.core.math.WorldBox;
import dev.zarith.core.riding.BodyPort.Role;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.UUID;
import java.util.function.IntFunction;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/**
 * A server's entities on one level's groups. It moves all but the players, whose clients say where they stand. Call
 * {@link #tick} after the events of each tick of the groups, before their payloads are sent.
 */
public final class ServerRiders extends Riders implements AutoCloseable {
    /** How far above and below their box a player on foot picks up items. */
    private static final Vec3 PICKUP_RISE = new Vec3(0, 0.5, 0);
    /** Holds those who jump on a group, and a tick of its travel. */
    private static final Vec3 AROUND = new Vec3(12, 12, 12);

    /** Keeps rounding from putting feet into the floor's cell. */
    private static final Vec3 SOLE = new Vec3(0, 0.01, 0);

    private final NativeServer server;
    private final RidingCalls library;
    private final RidingPort level;
    private final FactSupply facts;
    private final Berths berths;
    private final Pilots pilots;
    private final AbsentDecks absent;
    private final Scales scales;
    /** Where groups have moved or changed in this tick. */
    private final List<WorldBox> active = new ArrayList<>();

    private final List<Leap> leaps = new ArrayList<>();
    /** Those whom the last tick has carried. */
    private final List<Rider> drifting = new ArrayList<>();

    /** {@code berthFile} keeps the places of players who have left while aboard. {@code passengers} is by group. */
    public ServerRiders(
            NativeServer server,
            RidingPort level,
            IntFunction<List<Passenger>> passengers,
            Path berthFile,
            AbsentDecks absent,
            Whereabouts whereabouts) {
        this.absent = absent;
        this.server = server;
        library = server.riding();
        facts = server.facts();
        this.level = level;
        berths = new Berths(server, level, passengers, berthFile, whereabouts);
        pilots = new Pilots(this, server, level, berths);
        scales = new Scales(level);
    }

    public Scales scales() {
        return scales;
    }

    @Override
    public boolean isIdle() {
        return super.isIdle() && !berths.isAnyoneBoarding() && absent.isEmpty();
    }

    @Override
    public void startMove(Rider rider, Vec3 motion, boolean isReplay) {
        if (absent.mayHold(rider)) {
            rider.hold();
        } else {
            super.startMove(rider, motion, isReplay);
        }
    }

    public void decksChanged(Changes changes) {
        vicinity().apply(changes);
        active.addAll(changes.active().values());
        leaps.addAll(changes.leaps());
    }

    /** A player's client says that they are on a group. */
    public void claimsAboard(int player) {
        pilots.claimsAboard(player);
    }

    /** Holds a player at a spot of a new group until their client has it. */
    public void embark(BodyPort player, UUID group, Vec3 spot) {
        berths.embark(player, group, spot);
    }

    /** Has those who were last saved on a build come back on its new group, whose grid begins at {@code origin}. */
    public void embarkAbsent(UUID group, Pos origin, Predicate<Vec3> standsOnIt) {
        berths.saved().launch(group, origin.corner(), standsOnIt);
    }

    /** Whether a player may be held in place while a group moves on, until their client can board it. */
    public boolean isArriving(UUID player) {
        return berths.isArriving(player);
    }

    /** Ends a wait for a new group. */
    public void disembark(BodyPort player) {
        berths.forget(player);
    }

    public void tick() {
        drifting.forEach(rider -> rider.setDrift(Vec3.ZERO));
        drifting.clear();
        leaps.forEach(this::takeAlong);
        leaps.clear();
        Set<Rider> near = new LinkedHashSet<>();
        active.forEach(reach -> near.addAll(level.ridersIn(reach)));
        active.clear();
        for (Rider rider : near) {
            switch (rider.body().role()) {
                case OWN -> guard(rider, () -> carry(rider));
                case EXEMPT -> rider.release();
                default -> {}
            }
        }
        pilots.tick();
        berths.tick();
    }

    /** Whether the game must not kick a player, or the driver of this vehicle, for flying. */
    public boolean isSupported(Rider rider) {
        return mayBeOnDeck(rider);
    }

    /**
     * What the game is to check, now that a player's client has moved them to {@code target}. Null if just that. Do not
     * call it while the game waits for a teleport to be confirmed.
     */
    public @Nullable ClientMove translate(Rider player, Vec3 target) {
        return pilots.translate(player, player, target);
    }

    /** The same for a move of the horse or boat that the player steers. */
    public @Nullable ClientMove translateSteered(Rider driver, Vec3 target) {
        return pilots.translateSteered(driver, target);
    }

    /**
     * Whether an entity has stepped into another cell since the last call, upon which the game runs and wears its
     * enchantments. Aboard, that is a cell of the group.
     */
    public boolean changesCell(Rider rider, boolean inWorld) {
        Pose pose = rider.deck().isPresent() ? deckOf(rider, 1) : null;
        return pose == null
                ? rider.enter(null) || inWorld
                : rider.enter(Pos.containing(pose.toLocal(rider.feetOnDeck()).plus(SOLE)));
    }

    /**
     * What a seated player picks up items from, before their reach is added. A group's box is as large as the build.
     */
    public WorldBox seatedBox(Rider player, WorldBox withVehicle) {
        Rider vehicle = player.body().vehicle();
        if (vehicle == null || server.pose(vehicle.body().id()) == null) {
            return withVehicle;
        }
        WorldBox own = player.surroundings(0);
        return new WorldBox(own.min().minus(PICKUP_RISE), own.max().plus(PICKUP_RISE));
    }

    /** Those who stand or sit on, or are boarding, a group that is about to enter the world at {@code landing}. */
    public Crew crewOf(int group, WorldBox bounds, Pose landing) {
        // Its riders are where the last tick has carried them.
        Crew crew = new Crew(
                library,
                berths,
                level.uuidOf(group),
                Objects.requireNonNullElse(server.renderPose(group, 1), landing),
                landing);
        for (Rider rider : level.ridersIn(
                new WorldBox(bounds.min().minus(AROUND), bounds.max().plus(AROUND)))) {
            guard(rider, () -> {
                BodyPort body = rider.body();
                Rider vehicle = body.vehicle();
                if (vehicle != null && vehicle.body().id() == group) {
                    crew.add(rider, body.feet().plus(new Vec3(0, Berths.SEAT_HEIGHT, 0)));
                } else if (body.role() != Role.EXEMPT && (rider.isOn(group) || standsUnnoticed(rider, bounds))) {
                    crew.add(rider, rider.feetOnDeck());
                }
            });
        }
        addBoarding(crew, group);
        return crew;
    }

    /** The game has saved its players, so a crash would take them back to where they are now. */
    public void gameSaved() {
        berths.gameSaved();
    }

    /** Writes the places of those aboard. */
    @Override
    public void close() {
        gameSaved();
    }

    @Override
    Walked walk(Rider rider, Vec3 motion) {
        scales.note(rider);
        return facts.ask(terrain -> library.walk(rider.describe(), motion, terrain), rider.body()::terrain);
    }

    @Override
    @Nullable
    Bilge bilge(Vec3 feet, double eyeHeight, boolean trails) {
        return server.floating().bilge(feet, eyeHeight, trails);
    }

    @Override
    Footing footing(Body body) {
        return facts.ask(() -> library.footing(body));
    }

    @Override
    boolean isCramped(Body body) {
        return facts.ask(() -> library.isCramped(body));
    }

    @Override
    boolean meetsBlock(Rider user, Vec3 eye, Vec3 look, double distance) {
        Rider vehicle = user.body().vehicle();
        Pose then = vehicle == null ? null : deckOf(vehicle, 0);
        Pose now = vehicle == null ? null : deckOf(vehicle, 1);
        if (then == null || now == null) {
            return server.pick(eye, look, distance) != null;
        }
        Vec3 from = now.toWorld(then.toLocal(eye));
        return server.pick(from, now.toWorld(then.toLocal(eye.plus(look))).minus(from), distance) != null;
    }

    private void takeAlong(Leap leap) {
        Crew crew = new Crew(library, berths, level.uuidOf(leap.group()), leap.from(), leap.to());
        for (Rider rider : level.ridersIn(leap.reach())) {
            if (rider.isOn(leap.group()) && rider.body().role() != Role.EXEMPT) {
                guard(rider, () -> crew.add(rider, rider.feetOnDeck()));
            }
        }
        addBoarding(crew, leap.group());
        crew.follow();
    }

    private void addBoarding(Crew crew, int group) {
        if (berths.isAnyoneBoarding()) {
            level.players().forEach(player -> guard(player, () -> crew.addIfBoarding(player, group)));
        }
    }

    /** One that makes no moves here, such as a horse under a player without the mod, rides nothing. */
    private boolean standsUnnoticed(Rider rider, WorldBox bounds) {
        return !rider.rides()
                && !rider.isAboard()
                && bounds.intersects(rider.surroundings(0.01))
                && footing(rider.describe()).stands();
    }

    private void carry(Rider rider) {
        rider.takeBack();
        BodyPort body = rider.body();
        Carried carried = facts.<@Nullable Carried>ask(
                terrain -> library.carry(body.id(), rider.describe(), terrain), body::terrain);
        if (carried != null) {
            rider.follow(carried);
            body.turn(carried.yaw());
            rider.setDrift(carried.shift());
            drifting.add(rider);
        }
    }

    /** The pose of the group that it rides, or that it is. */
    private @Nullable Pose deckOf(Rider rider, double partialTick) {
        return server.renderPose(rider.deck().orElse(rider.body().id()), partialTick);
    }
}
