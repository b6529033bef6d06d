package dev.zarith.core.riding;

import dev.zarith.core.bridge.NativeRiding;
import dev.zarith.core.bridge.NativeRiding.Aboard;
import dev.zarith.core.bridge.NativeRiding.Survey;
import dev.zarith.core.bridge.NativeServer;
import dev.zarith.core.bridge.Riding.Carried;
import dev.zarith.core.bridge.Riding.Reach;
import dev.zarith.core.bridge.Riding.Walked;
import dev.zarith.core.math.Vec3;
import dev.zarith.core.riding.BodyPort.Role;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.LinkedHashSet;
import java.util.Set;

/**
 * A server's entities on one level's groups. It moves all but the players, whose clients say where they stand. Call
 * {@link #tick} after each tick of the groups, before their payloads are sent.
 */
public final class ServerRiders extends Riders implements AutoCloseable {
    private final NativeRiding library;
    private final RidingPort level;
    private final Berths berths;

    /** {@code berthFile} keeps the places of players who have left while aboard. */
    public ServerRiders(NativeServer server, RidingPort level, Path berthFile) {
        library = server.riding();
        this.level = level;
        berths = new Berths(server, level, new BerthFile(berthFile));
    }

    @Override
    public boolean isIdle() {
        return super.isIdle() && !berths.isAnyoneBoarding();
    }

    public void tick() {
        Survey survey = library.survey();
        vicinity().apply(survey.changes());
        Set<Rider> near = new LinkedHashSet<>();
        for (Reach reach : survey.changes().active()) {
            near.addAll(level.ridersIn(reach.box()));
        }
        for (Rider rider : near) {
            switch (rider.body().role()) {
                case OWN -> guard(rider, () -> carry(rider));
                case EXEMPT -> rider.release();
                default -> {}
            }
        }
        for (Rider player : level.players()) {
            boolean claims =
                    Arrays.binarySearch(survey.claimants(), player.body().id()) >= 0;
            guard(player, () -> follow(player, claims));
        }
        berths.tick();
    }

    /** Whether the game must not kick a player, or the driver of this vehicle, for flying. */
    public boolean isSupported(Rider rider) {
        return mayBeOnDeck(rider);
    }

    /** The height that counts for a player's fall, of a move that gained {@code rise} in the world. */
    public double riseOf(Rider player, double rise) {
        return player.isAboard() ? library.takeRise(player.body().id(), rise) : rise;
    }

    /** Writes the places of those aboard. */
    @Override
    public void close() {
        berths.save();
    }

    @Override
    Walked walk(Rider rider, Vec3 motion) {
        return library.walk(rider.describe(), motion, rider.body()::terrain);
    }

    private void carry(Rider rider) {
        BodyPort body = rider.body();
        Carried carried = library.carry(body.id(), rider.describe(), body::terrain);
        if (carried != null) {
            rider.follow(carried);
            body.turn(carried.yaw());
        }
    }

    private void follow(Rider player, boolean claims) {
        BodyPort body = player.body();
        boolean isOnFoot = body.role() == Role.REPLAYED;
        Aboard aboard = claims && isOnFoot ? library.checkAboard(body.id(), player.describe()) : null;
        if (aboard != null && !player.isAboard()) {
            // The game has counted the fall so far.
            library.takeRise(body.id(), 0);
        }
        if (player.meet(this)) {
            berths.welcome(body);
        }
        boolean isBoarding = berths.follow(body, aboard);
        player.setAboard(aboard != null || isBoarding, aboard != null && aboard.climbs());
    }
}
