package dev.zarith.core.riding;

import dev.zarith.core.math.GridBox;
import dev.zarith.core.math.Pos;
import dev.zarith.core.math.Pose;
import dev.zarith.core.math.Side;
import dev.zarith.core.math.Vec3;
import dev.zarith.core.math.WorldBox;
import dev.zarith.standin.entity.Boxes;
import dev.zarith.standin.entity.Kind;
import dev.zarith.standin.entity.Living;
import dev.zarith.standin.server.Level;
import java.util.List;
import java.util.UUID;
import java.util.function.Function;
import java.util.function.Supplier;
import java.util.stream.Stream;

/** A player's body that tries one step: to the next column of a build, or a block up or down a ladder. */
final class Walker extends Living {
    private static final double NEAR_MIDDLE = 0.3;
    private static final double FOOTHOLD = 0.2;
    private static final int PATIENCE_TICKS = 20;
    /** A longer fall hurts, and is no way. */
    private static final double SAFE_FALL = 3.5;
    /** An open door leaves a walker in the middle of its cell 0.0125 to spare. */
    private static final double IN_LANE = 0.01;

    private static final double LANE_PULL = 2;
    private static final int SIDLING_TICKS = 4;

    final Step step;

    private final Supplier<Pose> frame;
    private int blockedTicks;

    /** {@code frame} is where the build is. */
    Walker(Level level, int id, Supplier<Pose> frame, Step step, Vec3 sole) {
        super(Kind.PLAYER, level, id, new UUID(1, id));
        this.frame = frame;
        this.step = step;
        place(frame.get().toWorld(sole).minus(toSole()));
        onGround = true;
        // It is put on the deck before the deck next moves.
        move(new Vec3(0, -0.001, 0), false);
        velocity = new Vec3(0, -0.0784, 0);
    }

    /** The middle of the bottom of its box, in the build. */
    Vec3 sole() {
        return frame.get().toLocal(feet().plus(toSole()));
    }

    /** The cell that it stands or climbs in. */
    Pos place() {
        return Pos.containing(sole().plus(new Vec3(0, 0.01, 0)));
    }

    boolean hasArrived(Function<Pos, List<GridBox>> shapes) {
        Vec3 off = toGoal();
        boolean isThere = step.way.step().y() == 0
                ? Math.max(Math.abs(off.x()), Math.abs(off.z())) < NEAR_MIDDLE
                : place().equals(step.from.beside(step.way));
        return isThere && longestFall < SAFE_FALL && (isOnClimbable() || (onGround && stands(shapes)));
    }

    /** On more than a sliver. The game also has one on the ground in the tick in which one walks off an edge. */
    private boolean stands(Function<Pos, List<GridBox>> shapes) {
        Vec3 sole = sole();
        return Stream.of(sole, sole.plus(toGoal())).allMatch(point -> {
            WorldBox patch = WorldBox.around(point, new Vec3(FOOTHOLD, 0.01, FOOTHOLD));
            return Boxes.cells(Boxes.swept(patch, new Vec3(0, -0.5, 0))).stream()
                    .anyMatch(cell -> shapes.apply(cell).stream()
                            .anyMatch(part -> Boxes.at(cell, part).intersects(patch)));
        });
    }

    boolean givesUp() {
        return age > PATIENCE_TICKS * (fall > 0 ? 2 : 1) || Math.max(fall, longestFall) >= SAFE_FALL;
    }

    @Override
    protected void tick() {
        Vec3 goal = toGoal();
        Pos ahead = step.way.step();
        Vec3 toLane = new Vec3(goal.x() * Math.abs(ahead.z()), 0, goal.z() * Math.abs(ahead.x()));
        Vec3 aim = goal.plus(toLane.times(LANE_PULL));
        Vec3 way = frame.get().rotation().apply(aim).minus(velocity.times(onGround ? 1 : 4));
        yaw = Math.toDegrees(Math.atan2(-way.x(), way.z()));
        input = new Vec3(0, 0, Math.min(0.98, 4 * Math.hypot(way.x(), way.z())));
        // One who clips a door's edge steps aside. A jump on a heeled deck would bring them down off the lane again.
        blockedTicks += isBlocked ? 1 : 0;
        boolean sidles = onGround && toLane.length() > IN_LANE && blockedTicks <= SIDLING_TICKS;
        jumps = step.way == Side.UP || (isBlocked && !sidles && step.way != Side.DOWN);
        feelFluids();
        walk();
    }

    @Override
    public boolean isSneaking() {
        return step.way == Side.DOWN;
    }

    @Override
    protected double walkingSpeed() {
        return 0.1;
    }

    private Vec3 toGoal() {
        Vec3 way = step.from.beside(step.way).centre().minus(sole());
        return new Vec3(way.x(), 0, way.z());
    }

    /** Its box tilts with the deck about its middle. */
    private Vec3 toSole() {
        Vec3 up = new Vec3(0, 1, 0);
        return up.minus(frame.get().rotation().apply(up)).times(height() / 2);
    }

    record Step(Pos from, Side way) {}
}
