package dev.zarith.api;

import static dev.zarith.game.Convert.toCore;

import dev.zarith.core.bridge.generated.JointsCalls.JointEnd;
import dev.zarith.core.bridge.generated.JointsCalls.JointKind;
import dev.zarith.core.bridge.generated.JointsCalls.Travel;
import dev.zarith.core.server.level.JointAccess;
import dev.zarith.core.server.level.LevelGroups;
import dev.zarith.core.server.level.ModAccess;
import dev.zarith.game.server.Levels;
import net.minecraft.core.BlockPos;
import net.minecraft.server.level.ServerLevel;
import net.minecraft.world.phys.Vec3;
import org.jspecify.annotations.Nullable;

/**
 * Describes a {@link GroupJoint}. Each end is anchored to a block: it follows that block into a piece, and the joint
 * ends with it. Axes are in the first group's grid.
 *
 * <p><b>Side and thread:</b> {@link #link} is for the server thread.
 */
public final class JointBuilder {
    private final JointKind kind;
    private @Nullable Travel limits;
    private @Nullable Double breakingForce;
    private boolean passesThrough;

    private JointBuilder(JointKind kind) {
        this.kind = kind;
    }

    /** Allows no motion. */
    public static JointBuilder weld() {
        return new JointBuilder(new JointKind.Weld());
    }

    /** Turns freely about the first point. */
    public static JointBuilder ball() {
        return new JointBuilder(new JointKind.Ball());
    }

    /** Turns about an axis through the first point, counterclockwise as seen from the axis's tip. */
    public static JointBuilder hinge(Vec3 axis) {
        return new JointBuilder(new JointKind.Hinge(toCore(axis)));
    }

    /** Slides along an axis. */
    public static JointBuilder slider(Vec3 axis) {
        return new JointBuilder(new JointKind.Slider(toCore(axis)));
    }

    /** Keeps the two points within a length of at most 256 blocks. */
    public static JointBuilder rope(double length) {
        return new JointBuilder(new JointKind.Rope(length));
    }

    /** Bounces about a length at up to 10 Hz, whatever the masses. A damping of 1 just stops it from overshooting. */
    public static JointBuilder spring(double length, double frequency, double damping) {
        return new JointBuilder(new JointKind.Spring(length, frequency, damping));
    }

    /** The range of a hinge within ±π or of a slider, counted from where it is made, or the lengths of a winch. */
    public JointBuilder limits(double min, double max) {
        limits = new Travel(min, max);
        return this;
    }

    /** Has it end when it must bear more. */
    public JointBuilder breaksAbove(double newtons) {
        breakingForce = newtons;
        return this;
    }

    /** Has its two groups not collide with each other. */
    public JointBuilder passingThrough() {
        passesThrough = true;
        return this;
    }

    /**
     * Joins a group to another as they stand, or to the world if {@code other} is null. Each point is in the frame of
     * its block, and within 8 blocks of it. Locks and claims are not asked.
     *
     * @throws IllegalArgumentException if a block is missing, a number is out of range, or a group has 64 joints
     */
    public GroupJoint link(
            BlockGroupEntity group,
            BlockPos block,
            Vec3 point,
            @Nullable BlockGroupEntity other,
            BlockPos otherBlock,
            Vec3 otherPoint) {
        ModAccess access = group.body().access();
        return new GroupJoint(new JointAccess(access, access.ask(own -> {
            LevelGroups groups = Levels.of((ServerLevel) group.level());
            JointEnd first = JointAccess.end(groups, own, toCore(block), toCore(point));
            JointEnd second = JointAccess.end(
                    groups,
                    other == null ? null : other.body().access().group(),
                    toCore(otherBlock),
                    toCore(otherPoint));
            return own.active().joints().link(first, second, kind, limits, breakingForce, passesThrough);
        })));
    }
}
