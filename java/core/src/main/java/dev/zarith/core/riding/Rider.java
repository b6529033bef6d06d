package dev.zarith.core.riding;

import dev.zarith.core.bridge.generated.RidingCalls.Body;
import dev.zarith.core.bridge.generated.RidingCalls.Carried;
import dev.zarith.core.bridge.generated.RidingCalls.Ride;
import dev.zarith.core.bridge.generated.RidingCalls.Stride;
import dev.zarith.core.bridge.generated.RidingCalls.Walked;
import dev.zarith.core.math.Vec3;
import dev.zarith.core.math.WorldBox;
import java.util.OptionalInt;
import org.jspecify.annotations.Nullable;

/**
 * What is kept about one entity between its moves. A move of the game's goes: {@link Riders#startMove}; its check for
 * edges, unless {@link #skipsEdgeCheck}; its collision, unless there is a {@link #motion}; {@link #finishMove}.
 */
public final class Rider {
    private final BodyPort body;
    private @Nullable Ride ride;
    private boolean climbs;
    /** Whether a server has believed, on its last tick, that this player is on a group. */
    private boolean isAboard;
    /** The level that last met this player. */
    private @Nullable Object host;

    private @Nullable Walked walked;
    private @Nullable Vec3 motion;
    private boolean skipsEdgeCheck;

    public Rider(BodyPort body) {
        this.body = body;
    }

    /** Whether it is at a ladder or the like on a group. */
    public boolean climbs() {
        return climbs;
    }

    /** The id of the group that carries it. */
    public OptionalInt group() {
        return ride == null ? OptionalInt.empty() : OptionalInt.of(ride.group());
    }

    /** The game's check knows only of terrain, so it would hold a sneaker on a deck fast. */
    public boolean skipsEdgeCheck() {
        return skipsEdgeCheck;
    }

    /** What the move under way comes to, in place of the game's collision. */
    public @Nullable Vec3 motion() {
        return motion;
    }

    /** Corrects what the game has concluded from the move, which it takes to have met only upright walls. */
    public void finishMove() {
        if (walked != null) {
            Vec3 velocity = body.velocity();
            Stride stride = walked.stride();
            if (stride != null) {
                body.setBlocked(stride.isBlocked());
                velocity = new Vec3(
                        stride.velocity().x(), velocity.y(), stride.velocity().y());
            }
            body.setVelocity(velocity.plus(walked.inherited()));
        }
        plan(null, false);
    }

    BodyPort body() {
        return body;
    }

    boolean rides() {
        return ride != null;
    }

    boolean isAboard() {
        return isAboard;
    }

    Body describe() {
        return new Body(
                body.feet(),
                body.width(),
                body.height(),
                body.velocity(),
                body.stepHeight(),
                body.onGround(),
                body.holdsEdges(),
                ride);
    }

    /** Its box, grown on every side. */
    WorldBox surroundings(double margin) {
        Vec3 half = new Vec3(body.width(), body.height(), body.width()).times(0.5);
        return WorldBox.around(body.feet().plus(new Vec3(0, half.y(), 0)), half.plus(new Vec3(margin, margin, margin)));
    }

    void plan(@Nullable Vec3 nextMotion, boolean skipsEdges) {
        walked = null;
        motion = nextMotion;
        skipsEdgeCheck = skipsEdges;
    }

    void follow(Walked next) {
        Stride stride = next.stride();
        plan(stride == null ? null : stride.motion(), stride != null);
        walked = next;
        ride = next.ride();
        climbs = next.climbs();
        shift(next.shift());
    }

    /** Does all but the turn. */
    void follow(Carried carried) {
        shift(carried.shift());
        body.setVelocity(carried.velocity());
    }

    /** Says what a server knows of a player. */
    void setAboard(boolean aboard, boolean atLadder) {
        isAboard = aboard;
        climbs = atLadder;
    }

    /** Makes the move under way come to nothing. */
    void hold() {
        release();
        plan(Vec3.ZERO, false);
    }

    void release() {
        ride = null;
        climbs = false;
    }

    /** Returns whether the player is new to that level. */
    boolean meet(Object level) {
        boolean isNew = !level.equals(host);
        host = level;
        return isNew;
    }

    private void shift(Vec3 by) {
        if (by.length() > 0) {
            body.place(body.feet().plus(by));
        }
    }
}
