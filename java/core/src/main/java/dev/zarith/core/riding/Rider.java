package dev.zarith.core.riding;

import dev.zarith.core.bridge.generated.FloatingCalls.Bilge;
import dev.zarith.core.bridge.generated.RidingCalls.Aboard;
import dev.zarith.core.bridge.generated.RidingCalls.Body;
import dev.zarith.core.bridge.generated.RidingCalls.Carried;
import dev.zarith.core.bridge.generated.RidingCalls.Footing;
import dev.zarith.core.bridge.generated.RidingCalls.Gait;
import dev.zarith.core.bridge.generated.RidingCalls.Ride;
import dev.zarith.core.bridge.generated.RidingCalls.Stride;
import dev.zarith.core.bridge.generated.RidingCalls.Walked;
import dev.zarith.core.constants.FluidIds;
import dev.zarith.core.math.Pos;
import dev.zarith.core.math.Vec3;
import dev.zarith.core.math.WorldBox;
import java.util.List;
import java.util.Objects;
import java.util.OptionalInt;
import org.jspecify.annotations.Nullable;

/**
 * What is kept about one entity between its moves. A move of the game's goes: {@link Riders#startMove}; its check for
 * edges, unless there is a {@link #wish}; its collision, unless there is a {@link #motion}; {@link #finishMove}; the
 * floor's factor on its speed.
 */
public final class Rider {
    static final Footing NO_FOOTING = new Footing(null, null, false, null, null, false, List.of());

    /** From a longer fall the game lets nobody sink into powder snow. */
    private static final double PLUNGE = 2.5;
    /** A mob that stops walking slides on for a few moves. */
    private static final int WARY_MOVES = 10;

    private final BodyPort body;
    private final Escort escort;
    private Footing footing = NO_FOOTING;
    /** How it stood in a room when the game last looked for fluids. */
    private @Nullable Bilge bilge;

    private int waryMoves;
    /** What a server has believed of this player on its last tick. */
    private @Nullable Aboard aboard;

    private @Nullable Ride ride;
    private boolean climbs;
    /** Whether a server has believed, on its last tick, that this player is on a group. */
    private boolean isAboard;
    /** The level that last met this player. */
    private @Nullable Object host;

    private @Nullable Walked walked;
    private @Nullable Vec3 motion;
    private @Nullable Vec3 wish;

    /** How far a group has carried it in a server's last tick. */
    private Vec3 drift = Vec3.ZERO;
    /** What this player sat on in a server's last tick. */
    private @Nullable Rider mount;
    /** The cell of a group that it was in when the game last asked. */
    private @Nullable Pos cell;

    private Vec3 ownMove = Vec3.ZERO;
    private Vec3 wholeMove = Vec3.ZERO;

    public Rider(BodyPort body) {
        this.body = body;
        escort = new Escort(body);
    }

    /** Whether it is at a ladder or the like on a group. */
    public boolean climbs() {
        return climbs;
    }

    /** The id of the group that carries it. */
    public OptionalInt group() {
        return ride == null ? OptionalInt.empty() : OptionalInt.of(ride.group());
    }

    /** The blocks of a group that the game is to read in place of the world's, as of the last move. */
    public Footing footing() {
        return footing;
    }

    /** {@code fluid} is one of the {@code FluidIds}. */
    public Pool pool(int fluid) {
        Pool pool = Pool.of(body, footing.touches(), fluid);
        return bilge == null || fluid != FluidIds.WATER
                ? pool
                : new Pool(Math.max(pool.depth(), bilge.depth()), pool.coversEyes() || bilge.coversEyes());
    }

    /** In place of {@link Riders#exposedToSea}, where that is not asked. */
    public void leaveRoom() {
        bilge = null;
    }

    /** Whether a hull keeps the world's fluids from its feet. */
    public boolean isSheltered() {
        return bilge != null && (bilge.seaFrom() > 0 || bilge.seaTo() == 0);
    }

    /** Whether it would still be in a group's fluid after rising this far, so that it cannot hop out yet. */
    public boolean isInPoolAt(double rise) {
        double depth =
                Math.max(pool(FluidIds.WATER).depth(), pool(FluidIds.LAVA).depth());
        return depth > Math.max(rise, 0);
    }

    /** Adds the deck's share, which the game's check was not shown, to a player's move. Their throws take it along. */
    public Vec3 withDeck(Vec3 own) {
        ownMove = own;
        wholeMove = own.plus(mover().escort.deckVelocity());
        return wholeMove;
    }

    /** Takes that share off again. What the game has noted by itself since, such as no move at all, stays as it is. */
    public Vec3 withoutDeck(Vec3 known) {
        return known.equals(wholeMove) ? ownMove : known;
    }

    /**
     * The velocity of a lead's holder as this entity meets it. What a server moves on a deck has no share of the deck's
     * velocity in its own, while a player has.
     *
     * @param known what the game takes the holder's to be
     */
    public Vec3 velocityOf(Rider holder, Vec3 known) {
        if (body.role() != BodyPort.Role.OWN) {
            return known;
        }
        Rider root = Objects.requireNonNullElse(holder.body.vehicle(), holder);
        if (ride != null && (root.isOn(ride.group()) || root.body.id() == ride.group())) {
            return Objects.requireNonNullElse(root.body.driver(), holder).withoutDeck(known);
        }
        return known.plus(root.drift).minus(drift);
    }

    /** What this player's client moves: the player, or what they steer. */
    public Rider mover() {
        Rider vehicle = body.vehicle();
        return vehicle != null && equals(vehicle.body.driver()) ? vehicle : this;
    }

    /** In place of the game's check for edges, which knows only of terrain and would hold a sneaker on a deck fast. */
    public @Nullable Vec3 wish() {
        return wish;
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
        plan(null, null);
    }

    public BodyPort body() {
        return body;
    }

    Escort escort() {
        return escort;
    }

    /** The id of the group that it moves with, whoever moves it. */
    OptionalInt deck() {
        return aboard == null ? group() : OptionalInt.of(aboard.spot().group());
    }

    /** Whether it moves with that group. */
    boolean isOn(int group) {
        return (ride != null && ride.group() == group)
                || (aboard != null && aboard.spot().group() == group);
    }

    /** Where a server's groups have this player, which is not where the game has one who trails behind. */
    Vec3 feetOnDeck() {
        return aboard == null ? body.feet() : aboard.feet();
    }

    boolean rides() {
        return ride != null;
    }

    boolean isAboard() {
        return isAboard;
    }

    Body describe() {
        return describe(body.feet(), body.height());
    }

    Body describe(Vec3 feet, double height) {
        return new Body(
                feet,
                body.width(),
                height,
                body.velocity(),
                body.stepHeight(),
                body.onGround(),
                body.holdsEdges(),
                new Gait(body.descends(), body.treadsSnow(), body.treadsLava(), body.fall() > PLUNGE, waryMoves > 0),
                ride);
    }

    /** Its box, grown on every side. */
    WorldBox surroundings(double margin) {
        Vec3 half = new Vec3(body.width(), body.height(), body.width()).times(0.5);
        return WorldBox.around(body.feet().plus(new Vec3(0, half.y(), 0)), half.plus(new Vec3(margin, margin, margin)));
    }

    /** Call it before each move of its own. */
    void heedWill() {
        waryMoves = switch (body.will()) {
            case WALKS -> WARY_MOVES;
            case RESTS -> body.onGround() ? Math.max(waryMoves - 1, 0) : waryMoves;
            case NONE -> 0;
        };
    }

    void setBilge(@Nullable Bilge next) {
        bilge = next;
    }

    void setFooting(Footing next) {
        footing = next;
    }

    void plan(@Nullable Vec3 nextMotion, @Nullable Vec3 nextWish) {
        walked = null;
        motion = nextMotion;
        wish = nextWish;
    }

    void follow(Walked next, Vec3 asked) {
        Stride stride = next.stride();
        plan(stride == null ? null : stride.motion(), stride == null ? null : asked);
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
    void setAboard(@Nullable Aboard believed, boolean isBoarding) {
        aboard = believed;
        isAboard = believed != null || isBoarding;
        climbs = believed != null && believed.climbs();
    }

    /** For a vehicle that the other side has moved until now. */
    void takeOverOn(int group) {
        ride = new Ride(group, 0);
    }

    /** For a vehicle whose driver has got off. */
    void takeBack() {
        if (isAboard) {
            deck().ifPresent(this::takeOverOn);
            setAboard(null, false);
            escort.letGo();
        }
    }

    /** For a vehicle whose driver's client now says where it is. */
    void handOver() {
        ride = null;
    }

    Vec3 drift() {
        return drift;
    }

    void setDrift(Vec3 next) {
        drift = next;
    }

    /** Returns what this player has got off since the last call, if they now sit on nothing. */
    @Nullable
    Rider noteMount() {
        Rider before = mount;
        mount = body.vehicle();
        return mount == null ? before : null;
    }

    /** Returns whether that is another than last time. */
    boolean enter(@Nullable Pos next) {
        boolean isNew = !Objects.equals(cell, next);
        cell = next;
        return isNew;
    }

    /** Makes the move under way come to nothing. */
    void hold() {
        release();
        plan(Vec3.ZERO, null);
    }

    void release() {
        ride = null;
        aboard = null;
        climbs = false;
        footing = NO_FOOTING;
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
