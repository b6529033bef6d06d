package dev.zarith.core.riding;

import dev.zarith.core.bridge.generated.RidingCalls.Passage;
import dev.zarith.core.bridge.generated.RidingCalls.Spot;
import dev.zarith.core.math.Vec3;
import org.jspecify.annotations.Nullable;

/**
 * Keeps a server's copy of one player, or of what they steer, on the deck where it is now, however late their client
 * draws it. The game then sees only the player's own travel: in its check for speed, in falls and in hunger.
 */
final class Escort {
    private static final double SAME_PLACE = 1e-6;
    /** A client that is this near stays where it is. */
    private static final double ECHO_ERROR = 1e-5;

    /** Longer than any stall that a player keeps their spot through. */
    private static final int ECHO_TICKS = 200;

    private final BodyPort body;
    private @Nullable Step last;
    /** Where the player is, unless the game has refused a move or put them elsewhere. */
    private Vec3 expected = Vec3.ZERO;

    /** For how much longer a driver's client may take to answer a teleport to {@link #expected}. */
    private int echoTicks;

    Escort(BodyPort body) {
        this.body = body;
    }

    /** Null leaves the move as it is. */
    @Nullable
    ClientMove translate(@Nullable Passage passage, Vec3 target) {
        Step before = last;
        Vec3 feet = body.feet();
        last = null;
        if (passage != null) {
            Vec3 from = before == null ? passage.from() : feet;
            boolean isPlain = from.equals(feet) && passage.to().equals(target);
            if (isPlain || (Clearance.isClear(body, feet, from) && Clearance.isClear(body, from, passage.to()))) {
                last = new Step(passage, target, from, before == null ? passage.spot() : before.passage.spot());
                expected = passage.to();
                return isPlain ? null : new ClientMove(from, passage.to());
            }
        }
        // They have left the group, or terrain is where it has gone. Their client is still in its wake.
        return before != null && Clearance.isClear(body, feet, before.claimed)
                ? new ClientMove(before.claimed, target)
                : null;
    }

    /**
     * Lets go of a player whom the game has moved. Call it before anything else. If it has set them back, to a place in
     * the world where their client does not draw the deck, this gives the spot that they are to board again.
     */
    @Nullable
    Spot review() {
        Step step = last;
        if (step == null || isAt(expected)) {
            return null;
        }
        last = null;
        return isAt(step.from) ? step.spotBefore : null;
    }

    /** The game waits for a player's client to confirm a teleport, but not for a driver's, which only echoes it. */
    void awaitEcho() {
        expected = body.feet();
        echoTicks = ECHO_TICKS;
    }

    /** Whether a move to there was made before the teleport whose echo is awaited. */
    boolean isStale(Vec3 target) {
        if (target.minus(expected).length() <= ECHO_ERROR) {
            echoTicks = 0;
        }
        return echoTicks > 0;
    }

    void tick() {
        echoTicks = Math.max(echoTicks - 1, 0);
    }

    /** Takes the player along by a tick of the deck's travel. */
    void carry(Vec3 travel) {
        Vec3 next = body.feet().plus(travel);
        if (last != null && travel.length() > 0 && Clearance.isClear(body, body.feet(), next)) {
            body.place(next);
            expected = next;
        }
    }

    boolean holdsOn() {
        return last != null;
    }

    /** The deck's velocity in the last move, which that move no longer includes. */
    Vec3 deckVelocity() {
        return last == null ? Vec3.ZERO : last.passage.velocity();
    }

    void letGo() {
        last = null;
        echoTicks = 0;
    }

    private boolean isAt(Vec3 place) {
        return body.feet().minus(place).length() <= SAME_PLACE;
    }

    /** A move that the client {@code claimed} to end at a place in the world. */
    private record Step(Passage passage, Vec3 claimed, Vec3 from, Spot spotBefore) {}
}
