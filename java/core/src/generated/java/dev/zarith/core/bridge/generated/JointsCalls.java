// Generated from native/bridge/src/ops. To refresh it: ./dev bindings
package dev.zarith.core.bridge.generated;

import dev.zarith.core.bridge.call.Callee;
import dev.zarith.core.bridge.call.Request;
import dev.zarith.core.bytes.ByteReader;
import dev.zarith.core.math.Pos;
import dev.zarith.core.math.Vec3;
import java.util.List;
import java.util.UUID;
import org.jspecify.annotations.Nullable;

/// Calls the operations of `zarith_bridge::ops::server::joints`.
@SuppressWarnings("ArrayRecordComponent")
public class JointsCalls {
    private final Callee callee;

    public JointsCalls(Callee callee) {
        this.callee = callee;
    }

    /// Joins two ends as they stand, and gives the joint's UUID. The first must be on a group.
    public final UUID link(JointEnd first, JointEnd second, JointKind kind, @Nullable Travel limits, @Nullable Double breakingForce, boolean passesThrough) {
        Request out = callee.request();
        first.write(out);
        second.write(out);
        kind.write(out);
        out.bool(limits != null);
        if (limits != null) {
            limits.write(out);
        }
        out.bool(breakingForce != null);
        if (breakingForce != null) {
            out.f64(breakingForce);
        }
        out.bool(passesThrough);
        ByteReader in = callee.call(0x8776bf90, true, null);
        return in.uuid();
    }

    /// Links with a rope that is paid for with a lead.
    public final UUID tieLead(JointEnd first, JointEnd second, double length) {
        Request out = callee.request();
        first.write(out);
        second.write(out);
        out.f64(length);
        ByteReader in = callee.call(0xbaa7bcb7, true, null);
        return in.uuid();
    }

    /// Drives a hinge, a slider or a rope's winch. Both ends must be loaded.
    public final void setMotor(UUID joint, Motor motor) {
        Request out = callee.request();
        out.uuid(joint);
        motor.write(out);
        callee.call(0x057400f3, false, null);
    }

    /// Gives whether a loaded group had that joint.
    public final boolean unlink(UUID joint) {
        Request out = callee.request();
        out.uuid(joint);
        ByteReader in = callee.call(0x94337b1e, false, null);
        return in.bool();
    }

    /// Ends the joints of a group that is about to go for good.
    public final void unlinkAll(int group) {
        Request out = callee.request();
        out.i32(group);
        callee.call(0xca7b65cc, false, null);
    }

    /// A joint with an end on a loaded group.
    public final @Nullable JointState joint(UUID joint) {
        Request out = callee.request();
        out.uuid(joint);
        ByteReader in = callee.call(0x3db53097, false, null);
        return in.bool() ? JointState.read(in) : null;
    }

    /// The joints of one group, or of all.
    public final List<JointState> joints(@Nullable Integer group) {
        Request out = callee.request();
        out.bool(group != null);
        if (group != null) {
            out.i32(group);
        }
        ByteReader in = callee.call(0xc7c03251, false, null);
        return in.list(in_ -> JointState.read(in_));
    }

    /// The joints that have ended since the last call.
    public final List<EndedJoint> takeEndedJoints() {
        callee.request();
        ByteReader in = callee.call(0x52fc8441, false, null);
        return in.list(in_ -> EndedJoint.read(in_));
    }

    /// The groups to save as one: those tied to an `edited` one, or to one whose joints have changed.
    public final int[] takeTiedGroups(int[] edited) {
        Request out = callee.request();
        out.varint(edited.length);
        for (var edited_ : edited) {
            out.i32(edited_);
        }
        ByteReader in = callee.call(0x190f1185, false, null);
        return in.ints();
    }

    /// Names the level. A group that was saved in another loses its joints.
    public final void setDimension(String name) {
        Request out = callee.request();
        out.string(name);
        callee.call(0x94e40120, false, null);
    }

    /// A joint that is no more, and where its first end was in the world.
    public record EndedJoint(UUID id, Vec3 place, boolean isLead) {

        public static EndedJoint read(ByteReader in) {
            return new EndedJoint(in.uuid(), Vec3.read(in), in.bool());
        }
    }

    /// Where a joint holds on: a block and a point near it, in a group's grid or in the world.
    public record JointEnd(@Nullable Integer group, Pos block, Vec3 point) {

        public void write(Request out) {
            out.bool(group != null);
            if (group != null) {
                out.i32(group);
            }
            block.write(out);
            point.write(out);
        }

        public static JointEnd read(ByteReader in) {
            return new JointEnd(in.bool() ? in.i32() : null, Pos.read(in), Vec3.read(in));
        }
    }

    /// How a joint lets its first group move. An axis is in that group's grid.
    public sealed interface JointKind {
        void write(Request out);

        /// Not at all.
        public record Weld() implements JointKind {
            public static final int TAG = 0;

            @Override public void write(Request out) {
                out.u8(TAG);
            }
        }

        /// Freely about a point.
        public record Ball() implements JointKind {
            public static final int TAG = 1;

            @Override public void write(Request out) {
                out.u8(TAG);
            }
        }

        /// About an axis.
        public record Hinge(Vec3 axis) implements JointKind {
            public static final int TAG = 2;

            @Override public void write(Request out) {
                out.u8(TAG);
                axis.write(out);
            }
        }

        /// Along an axis.
        public record Slider(Vec3 axis) implements JointKind {
            public static final int TAG = 3;

            @Override public void write(Request out) {
                out.u8(TAG);
                axis.write(out);
            }
        }

        /// Within a length.
        public record Rope(double length) implements JointKind {
            public static final int TAG = 4;

            @Override public void write(Request out) {
                out.u8(TAG);
                out.f64(length);
            }
        }

        /// About a length, at a frequency in Hz. A damping of 1 just stops it from overshooting.
        public record Spring(double length, double frequency, double damping) implements JointKind {
            public static final int TAG = 5;

            @Override public void write(Request out) {
                out.u8(TAG);
                out.f64(length);
                out.f64(frequency);
                out.f64(damping);
            }
        }
    }

    /// A joint. An end has no group if it is in the world, or on the unloaded group that the joint `awaits`.
    public record JointState(UUID id, JointEnd first, JointEnd second, @Nullable UUID awaits, double position, double force, boolean isLead) {

        public static JointState read(ByteReader in) {
            return new JointState(in.uuid(), JointEnd.read(in), JointEnd.read(in), in.bool() ? in.uuid() : null, in.f64(), in.f64(), in.bool());
        }
    }

    /// What drives a joint, with at most `force`.
    public sealed interface Motor {
        void write(Request out);

        /// Nothing.
        public record Off() implements Motor {
            public static final int TAG = 0;

            @Override public void write(Request out) {
                out.u8(TAG);
            }
        }

        /// In radians or blocks a second.
        public record Speed(double speed, double force) implements Motor {
            public static final int TAG = 1;

            @Override public void write(Request out) {
                out.u8(TAG);
                out.f64(speed);
                out.f64(force);
            }
        }

        /// To an angle, an offset or a length.
        public record Position(double target, double speed, double force) implements Motor {
            public static final int TAG = 2;

            @Override public void write(Request out) {
                out.u8(TAG);
                out.f64(target);
                out.f64(speed);
                out.f64(force);
            }
        }
    }

    /// The range of a hinge in radians, of a slider in blocks, or of a winch's rope.
    public record Travel(double min, double max) {

        public void write(Request out) {
            out.f64(min);
            out.f64(max);
        }
    }
}
