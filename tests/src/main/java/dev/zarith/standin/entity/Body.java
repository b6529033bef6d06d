package dev.zarith.standin.entity;

import dev.zarith.core.math.Vec3;
import dev.zarith.core.riding.BodyPort;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;

/** Where an entity is, how it moves, and what has happened to it. All of it is open to tests. */
public abstract class Body implements BodyPort {
    public final Kind kind;

    /** In blocks a tick. */
    public Vec3 velocity = Vec3.ZERO;

    /** In degrees. 0 faces +z, and 90 faces -x. */
    public double yaw;

    /** In degrees, downward. */
    public double pitch;

    public boolean onGround;

    /** Whether its last move met a wall. */
    public boolean isBlocked;

    /** How far it has fallen so far, and the longest fall that it has landed from. */
    public double fall;

    public double longestFall;

    /** The half hearts that fire has cost it, and for how long it was last set alight. */
    public int scorches;

    public int burnSeconds;

    /** The blocks that its steps have sounded on, those that have hurt it, and the one that it last fell on. */
    public final List<String> steps = new ArrayList<>();

    public final Set<String> hurtBy = new HashSet<>();
    public String landedOn = "";

    /** As with leather boots. */
    public boolean treadsSnow;

    /** Where the frames of this tick start from. */
    public Vec3 drawnFrom = Vec3.ZERO;

    /** Its ticks so far. */
    public int age;

    /** Whether the wall of its last move only grazed it. */
    protected boolean isGrazed;

    Vec3 feet = Vec3.ZERO;

    Body(Kind kind) {
        this.kind = kind;
    }

    protected void meetBubbles(boolean drags, boolean isAtTop) {
        double rise = drags
                ? Math.max(isAtTop ? -0.9 : -0.3, velocity.y() - 0.03)
                : Math.min(isAtTop ? 1.8 : 0.7, velocity.y() + (isAtTop ? 0.1 : 0.06));
        velocity = new Vec3(velocity.x(), rise, velocity.z());
        fall = isAtTop ? fall : 0;
    }

    /** How the game takes it to move. */
    public Vec3 knownMovement() {
        return velocity;
    }

    /** Whether no floor slows it. */
    protected boolean keepsPace() {
        return false;
    }

    @Override
    public final Vec3 feet() {
        return feet;
    }

    @Override
    public double width() {
        return kind.width();
    }

    @Override
    public double height() {
        return kind.height();
    }

    @Override
    public double stepHeight() {
        return kind.isLiving() ? 0.6 : 0;
    }

    @Override
    public final Vec3 velocity() {
        return velocity;
    }

    @Override
    public final boolean onGround() {
        return onGround;
    }

    @Override
    public boolean holdsEdges() {
        return false;
    }

    @Override
    public final boolean treadsSnow() {
        return treadsSnow;
    }

    @Override
    public final boolean treadsLava() {
        return false;
    }

    @Override
    public final double fall() {
        return fall;
    }

    @Override
    public Will will() {
        return Will.NONE;
    }

    @Override
    public void place(Vec3 next) {
        feet = next;
    }

    @Override
    public final void setVelocity(Vec3 next) {
        velocity = next;
    }

    @Override
    public final void setBlocked(boolean blocked) {
        isBlocked = blocked;
        isGrazed &= blocked;
    }

    @Override
    public final void turn(double degrees) {
        yaw += degrees;
    }

    @Override
    public final void drawFrom(Vec3 start) {
        drawnFrom = start;
    }

    @Override
    public void easeTowards(Vec3 goal) {}

    @Override
    public void teleport(Vec3 next, double turnDegrees) {
        teleport(next);
        turn(turnDegrees);
    }

    public void teleport(Vec3 next) {
        place(next);
        fall = 0;
    }
}
