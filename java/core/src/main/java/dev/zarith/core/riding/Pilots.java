package dev.zarith.core.riding;

import dev.zarith.core.bridge.NativeServer;
import dev.zarith.core.bridge.generated.RidingCalls;
import dev.zarith.core.bridge.generated.RidingCalls.Aboard;
import dev.zarith.core.bridge.generated.RidingCalls.Passage;
import dev.zarith.core.bridge.generated.RidingCalls.Spot;
import dev.zarith.core.math.Pose;
import dev.zarith.core.math.Vec3;
import dev.zarith.core.riding.BodyPort.Role;
import java.util.HashSet;
import java.util.Set;
import java.util.UUID;
import org.jspecify.annotations.Nullable;

/**
 * Follows, on a server, what clients move on groups. A client has one <i>mover</i>, whose spot it claims: its player,
 * or the horse or boat that they steer.
 */
final class Pilots {
    /** One who is farther from what they sat on has not got off, but been teleported. */
    private static final double DISMOUNT = 5;

    private final ServerRiders riders;
    private final NativeServer server;
    private final RidingCalls library;
    private final RidingPort level;
    private final Berths berths;
    private final Set<Integer> claimants = new HashSet<>();
    private Set<Integer> lastClaimants = Set.of();

    Pilots(ServerRiders riders, NativeServer server, RidingPort level, Berths berths) {
        this.riders = riders;
        this.server = server;
        library = server.riding();
        this.level = level;
        this.berths = berths;
    }

    void claimsAboard(int player) {
        claimants.add(player);
    }

    void tick() {
        for (Rider player : level.players()) {
            riders.guard(player, () -> follow(player, player.mover()));
        }
        lastClaimants = Set.copyOf(claimants);
        claimants.clear();
    }

    @Nullable
    ClientMove translate(Rider player, Rider mover, Vec3 target) {
        review(player, mover);
        int id = player.body().id();
        if (!isSound(mover.body(), target)
                || !(mover.escort().holdsOn() || riders.mayBeOnDeck(mover) || lastClaimants.contains(id))) {
            return null;
        }
        Passage passage = library.passage(id, mover.describe(), target);
        ClientMove move = mover.escort().translate(passage, target);
        riders.guard(mover, () -> riders.feel(mover, passage == null ? target : passage.to()));
        return move;
    }

    /** The game holds back no moves of a vehicle that it has put elsewhere, as it does a player's. So this does. */
    @Nullable
    ClientMove translateSteered(Rider driver, Vec3 target) {
        Rider vehicle = driver.mover();
        if (vehicle.equals(driver) || !isSound(vehicle.body(), target)) {
            return null;
        }
        review(driver, vehicle);
        boolean isStale = vehicle.escort().isStale(target);
        if (!isStale && berths.isBoarding(driver.body())) {
            Passage passage = library.passage(driver.body().id(), vehicle.describe(), target);
            isStale = passage == null || !berths.arrive(driver.body(), passage.spot());
        }
        return isStale ? ClientMove.staleAt(vehicle.body().feet()) : translate(driver, vehicle, target);
    }

    private static boolean isSound(BodyPort mover, Vec3 target) {
        return mover.role() == Role.REPLAYED
                && Double.isFinite(target.length()
                        + mover.feet().length()
                        + mover.velocity().length());
    }

    private void review(Rider player, Rider mover) {
        Spot refused = mover.escort().review();
        if (refused != null && mover.equals(player)) {
            library.board(player.body().id(), refused);
        } else if (refused != null) {
            embark(player, refused.group(), refused.feet());
        }
    }

    private void embark(Rider player, int group, Vec3 spot) {
        UUID uuid = level.uuidOf(group);
        if (uuid != null) {
            berths.embark(player.body(), uuid, spot);
        }
    }

    private void follow(Rider player, Rider mover) {
        BodyPort body = player.body();
        boolean steers = !mover.equals(player);
        boolean isReplayed = mover.body().role() == Role.REPLAYED;
        review(player, mover);
        mover.escort().tick();
        Aboard aboard = claimants.contains(body.id()) && isReplayed && !(steers && berths.isBoarding(body))
                ? server.facts()
                        .<@Nullable Aboard>ask(() ->
                                library.checkAboard(body.id(), mover.body().id(), mover.describe()))
                : null;
        if (aboard != null) {
            mover.escort().carry(aboard.carried());
        }
        Vec3 docked = player.meet(this) ? berths.welcome(body) : null;
        if (docked != null && isReplayed) {
            mover.body().teleport(Clearance.freePlace(mover.body(), docked), 0);
            if (steers) {
                mover.escort().awaitEcho();
            }
        }
        Rider left = player.noteMount();
        if (left != null) {
            stepDown(player, left);
        }
        mover.setAboard(aboard, berths.follow(body, mover.body(), aboard));
        if (steers) {
            player.escort().letGo();
            player.setAboard(null, false);
            player.setFooting(Rider.NO_FOOTING);
            if (mover.isAboard() || !riders.mayBeOnDeck(mover)) {
                mover.handOver();
            }
        }
        if (isReplayed && riders.mayBeOnDeck(mover)) {
            riders.feel(mover, mover.feetOnDeck());
        } else {
            mover.setFooting(Rider.NO_FOOTING);
        }
    }

    /** The game has put them at a place in the world, where their client does not yet draw a moving deck. */
    private void stepDown(Rider player, Rider mount) {
        double travel = mount.drift().length();
        Vec3 feet = player.body().feet();
        if (travel > 0 && feet.minus(mount.body().feet()).length() <= DISMOUNT + travel) {
            mount.deck().ifPresent(group -> {
                Pose before = server.renderPose(group, 0);
                if (before != null) {
                    embark(player, group, before.toLocal(feet));
                }
            });
        }
    }
}
