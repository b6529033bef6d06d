package dev.zarith.core.riding;

import dev.zarith.core.bridge.FactSupply;
import dev.zarith.core.bridge.NativeClient;
import dev.zarith.core.bridge.generated.FloatingCalls.Bilge;
import dev.zarith.core.bridge.generated.RidingCalls.Body;
import dev.zarith.core.bridge.generated.RidingCalls.Carried;
import dev.zarith.core.bridge.generated.RidingCalls.Footing;
import dev.zarith.core.bridge.generated.RidingCalls.Walked;
import dev.zarith.core.bridge.generated.client.AmbienceCalls;
import dev.zarith.core.bridge.generated.client.DrawingCalls;
import dev.zarith.core.bridge.generated.client.WalkingCalls;
import dev.zarith.core.bridge.generated.client.WalkingCalls.DeckSurvey;
import dev.zarith.core.bridge.generated.client.WalkingCalls.DrawnRider;
import dev.zarith.core.math.Vec3;
import dev.zarith.core.riding.BodyPort.Role;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A client's entities on groups as they are drawn. Each unpaused tick: the groups' tick, {@link #startTick}, the
 * entities' ticks, {@link #endTick}. Before each frame, {@link #startFrame}.
 *
 * <p>An entity is carried before its own tick, which so sees only its own walking and animates only that. Afterwards
 * its frames are made to start from where it was before.
 */
public final class ClientRiders extends Riders {
    private static final int[] NONE = {};

    private final WalkingCalls library;
    private final AmbienceCalls ambience;
    private final DrawingCalls drawing;
    private final FactSupply facts;
    private final RidingPort level;
    private final Runnable send;
    private final List<Runnable> atEndOfTick = new ArrayList<>();
    private final Landfall landfall = new Landfall();
    private boolean isBoarding;
    /** Whether the server was last told that the player rides. */
    private boolean isClaimed;
    /** What the player steered in the last tick. */
    private @Nullable Rider steered;
    /** The player, while the deck turns them. */
    private @Nullable BodyPort turning;

    private double turnOfTick;
    private double turnedShare;

    /** {@code send} sends what the library has for the server. */
    public ClientRiders(NativeClient client, RidingPort level, Runnable send) {
        library = client.walking();
        ambience = client.ambience();
        drawing = client.drawing();
        facts = client.facts();
        this.level = level;
        this.send = send;
    }

    @Override
    public boolean isIdle() {
        return super.isIdle() && !isBoarding && !isClaimed;
    }

    public void startTick() {
        startFrame(1);
        turning = null;
        DeckSurvey survey = library.survey();
        vicinity().apply(survey.changes());
        isBoarding = survey.isBoarding();
        survey.riders().forEach(this::show);
        for (Rider player : level.players()) {
            if (player.body().role() == Role.EXEMPT) {
                player.release();
            }
            Rider mover = player.mover();
            landfall.startTick(mover.body());
            if (steered != null && !steered.equals(mover)) {
                steered.release();
            }
            steered = mover.equals(player) ? null : mover;
            if (isClaimed && !mover.rides()) {
                isClaimed = false;
                library.disembark();
            }
            if (!survey.changes().active().isEmpty()) {
                carry(player);
            }
        }
    }

    public void endTick() {
        atEndOfTick.forEach(Runnable::run);
        atEndOfTick.clear();
        for (Rider player : level.players()) {
            landfall.endTick(player.mover().body(), isBoarding);
        }
    }

    /** Turns the view as far as the deck is drawn turned. The game does not ease the player's own yaw between ticks. */
    public void startFrame(double partialTick) {
        if (turning != null && partialTick > turnedShare) {
            turning.turn(turnOfTick * (partialTick - turnedShare));
            turnedShare = partialTick;
        }
    }

    @Override
    Walked walk(Rider rider, Vec3 motion) {
        boolean isPlayer = isPlayers(rider);
        Walked walked =
                facts.ask(terrain -> library.walk(isPlayer, rider.describe(), motion, terrain), rider.body()::terrain);
        if (isPlayer) {
            isClaimed = walked.ride() != null;
            if (isBoarding && !isClaimed && landfall.hasHappened(rider.body())) {
                isBoarding = false;
                library.disembark();
            }
            // Ahead of the game's own packet, whose fall the server then measures on the deck.
            send.run();
        }
        return walked;
    }

    @Override
    @Nullable
    Bilge bilge(Vec3 feet, double eyeHeight, boolean trails) {
        return ambience.bilge(feet, eyeHeight, trails);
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
    boolean isWaiting(Rider rider) {
        return isBoarding && isPlayers(rider);
    }

    @Override
    boolean meetsBlock(Rider user, Vec3 eye, Vec3 look, double distance) {
        double moment = user.body().vehicle() == null ? 1 : 0;
        return drawing.pick(eye.x(), eye.y(), eye.z(), look.x(), look.y(), look.z(), distance, moment, NONE)
                .bool();
    }

    /** Whether it is the player, or what they steer. */
    private static boolean isPlayers(Rider rider) {
        Role role = rider.body().role();
        return role == Role.LOCAL_PLAYER || (role == Role.OWN && rider.body().driver() != null);
    }

    /** Carries the player, or what they steer. */
    private void carry(Rider player) {
        Rider vehicle = player.body().vehicle();
        Rider mover = vehicle == null ? player : vehicle;
        BodyPort body = mover.body();
        boolean isOurs = body.role() == Role.LOCAL_PLAYER || body.role() == Role.OWN;
        if (!isOurs || !(mover.rides() || vicinity().meets(mover.surroundings(0)))) {
            return;
        }
        guard(mover, () -> {
            Vec3 start = body.feet();
            Carried carried =
                    facts.<@Nullable Carried>ask(terrain -> library.carry(mover.describe(), terrain), body::terrain);
            if (carried != null) {
                mover.follow(carried);
                atEndOfTick.add(() -> body.drawFrom(start));
                if (vehicle != null) {
                    body.turn(carried.yaw());
                }
                turning = player.body();
                turnOfTick = carried.yaw();
                turnedShare = 0;
            }
        });
    }

    private void show(DrawnRider drawn) {
        Rider rider = level.rider(drawn.entity());
        if (rider != null && rider.body().role() == Role.OWN && isPlayers(rider) && !rider.equals(steered)) {
            // The player has just mounted it.
            rider.takeOverOn(drawn.group());
        } else if (rider != null && rider.body().role() == Role.SHOWN) {
            BodyPort body = rider.body();
            body.place(drawn.carried());
            body.easeTowards(drawn.goal());
            atEndOfTick.add(() -> {
                body.place(drawn.to());
                body.drawFrom(drawn.from());
            });
        }
    }
}
