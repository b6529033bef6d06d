package dev.zarith.core.riding;

import dev.zarith.core.bridge.FactSupply;
import dev.zarith.core.bridge.NativeServer;
import dev.zarith.core.bridge.generated.RidingCalls;
import dev.zarith.core.bridge.generated.RidingCalls.Aboard;
import dev.zarith.core.bridge.generated.RidingCalls.Carried;
import dev.zarith.core.bridge.generated.RidingCalls.Changes;
import dev.zarith.core.bridge.generated.RidingCalls.Walked;
import dev.zarith.core.bridge.generated.TrackingCalls.Passenger;
import dev.zarith.core.math.Vec3;
import dev.zarith.core.math.WorldBox;
import dev.zarith.core.riding.BodyPort.Role;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.function.IntFunction;
import org.jspecify.annotations.Nullable;

/**
 * A server's entities on one level's groups. It moves all but the players, whose clients say where they stand. Call
 * {@link #tick} after the events of each tick of the groups, before their payloads are sent.
 */
public final class ServerRiders extends Riders implements AutoCloseable {
    private final RidingCalls library;
    private final RidingPort level;
    private final FactSupply facts;
    private final Berths berths;
    private final AbsentDecks absent;
    /** Where groups have moved or changed in this tick. */
    private final List<WorldBox> active = new ArrayList<>();

    private final Set<Integer> claimants = new HashSet<>();

    /** {@code berthFile} keeps the places of players who have left while aboard. {@code passengers} is by group. */
    public ServerRiders(
            NativeServer server,
            RidingPort level,
            IntFunction<List<Passenger>> passengers,
            Path berthFile,
            AbsentDecks absent) {
        this.absent = absent;
        library = server.riding();
        facts = server.facts();
        this.level = level;
        berths = new Berths(server, level, passengers, new BerthFile(berthFile));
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
    }

    /** A player's client says that they are on a group. */
    public void claimsAboard(int player) {
        claimants.add(player);
    }

    public void tick() {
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
        for (Rider player : level.players()) {
            boolean claims = claimants.contains(player.body().id());
            guard(player, () -> follow(player, claims));
        }
        claimants.clear();
        berths.tick();
    }

    /** Whether the game must not kick a player, or the driver of this vehicle, for flying. */
    public boolean isSupported(Rider rider) {
        return mayBeOnDeck(rider);
    }

    /** The height that counts for a player's fall, of a move that gained {@code rise} in the world. */
    public double riseOf(Rider player, double rise) {
        return Objects.requireNonNullElse(
                player.isAboard() ? library.takeRise(player.body().id()) : null, rise);
    }

    /** Writes the places of those aboard. */
    @Override
    public void close() {
        berths.save();
    }

    @Override
    Walked walk(Rider rider, Vec3 motion) {
        return facts.ask(terrain -> library.walk(rider.describe(), motion, terrain), rider.body()::terrain);
    }

    private void carry(Rider rider) {
        BodyPort body = rider.body();
        Carried carried = facts.<@Nullable Carried>ask(
                terrain -> library.carry(body.id(), rider.describe(), terrain), body::terrain);
        if (carried != null) {
            rider.follow(carried);
            body.turn(carried.yaw());
        }
    }

    private void follow(Rider player, boolean claims) {
        BodyPort body = player.body();
        boolean isOnFoot = body.role() == Role.REPLAYED;
        Aboard aboard = claims && isOnFoot
                ? facts.<@Nullable Aboard>ask(() -> library.checkAboard(body.id(), player.describe()))
                : null;
        if (aboard != null && !player.isAboard()) {
            // The game has counted the fall so far.
            library.takeRise(body.id());
        }
        if (player.meet(this)) {
            berths.welcome(body);
        }
        boolean isBoarding = berths.follow(body, aboard);
        player.setAboard(aboard != null || isBoarding, aboard != null && aboard.climbs());
    }
}
