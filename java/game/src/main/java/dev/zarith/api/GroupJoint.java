package dev.zarith.api;

import dev.zarith.core.bridge.generated.JointsCalls.JointState;
import dev.zarith.core.bridge.generated.JointsCalls.Motor;
import dev.zarith.core.server.level.JointAccess;
import java.util.List;
import java.util.UUID;

/**
 * A joint between two groups, or a group and the world. Make one with a {@link JointBuilder}. It is saved with its
 * groups, so keep its {@link #uuid} and look for it in {@link #of} after a load.
 *
 * <p>A hinge, a slider and a rope have a motor. Its units are radians, rad/s and N·m for a hinge, and else blocks, m/s
 * and N. A rope's motor is a winch that changes its length, at up to 2.5 m/s. The methods that set a motor throw
 * {@link IllegalArgumentException} for another kind, and for a joint that has ended or lacks one of its groups.
 *
 * <p><b>Side and thread:</b> server only, on the server thread.
 */
public final class GroupJoint {
    private final JointAccess access;

    GroupJoint(JointAccess access) {
        this.access = access;
    }

    /** The joints that have an end on a group. */
    public static List<GroupJoint> of(BlockGroupEntity group) {
        return JointAccess.allOf(group.body().access()).stream()
                .map(GroupJoint::new)
                .toList();
    }

    /** What names it through saves and splits. */
    public UUID uuid() {
        return access.id();
    }

    /** False once it has ended, or has left the group that it was got from with a piece, or that has been unloaded. */
    public boolean exists() {
        return access.state() != null;
    }

    /** A hinge's angle or a slider's offset since it was made, or else the distance between its ends. */
    public double position() {
        JointState state = access.state();
        return state == null ? 0 : state.position();
    }

    /** The newtons that it bore when its groups last moved. */
    public double force() {
        JointState state = access.state();
        return state == null ? 0 : state.force();
    }

    /** Runs the motor with at most {@code force}. At a speed of 0 it is a brake. */
    public void drive(double speed, double force) {
        access.setMotor(new Motor.Speed(speed, force));
    }

    /** Has the motor go to an angle, an offset or a length, and hold it. */
    public void moveTo(double target, double speed, double force) {
        access.setMotor(new Motor.Position(target, speed, force));
    }

    /** Turns the motor off. A hinge or a slider is then free, and a rope keeps its length. */
    public void release() {
        access.setMotor(new Motor.Off());
    }

    /** Ends it. */
    public void remove() {
        access.remove();
    }
}
