// Generated from native/bridge/src/ops. To refresh it: ./dev bindings
package dev.zarith.core.bridge.generated;

import dev.zarith.core.bridge.call.Callee;
import dev.zarith.core.bridge.call.Request;
import dev.zarith.core.bytes.ByteReader;
import dev.zarith.core.math.Vec3;
import java.util.List;
import java.util.UUID;
import org.jspecify.annotations.Nullable;

/// Calls the operations of `zarith_bridge::ops::server::bodies`.
@SuppressWarnings("ArrayRecordComponent")
public class BodiesCalls {
    private final Callee callee;

    public BodiesCalls(Callee callee) {
        this.callee = callee;
    }

    /// Whether the simulation moves it, or else code.
    public final boolean isSimulated(int group) {
        Request out = callee.request();
        out.i32(group);
        ByteReader in = callee.call(0x54b60da9, false, null);
        return in.bool();
    }

    /// Hands it to the simulation, which continues its last motion, or takes it back.
    public final void setSimulated(int group, boolean simulated) {
        Request out = callee.request();
        out.i32(group);
        out.bool(simulated);
        callee.call(0xa2cf82a9, false, null);
    }

    /// Whether it is simulated, and at rest.
    public final boolean isAsleep(int group) {
        Request out = callee.request();
        out.i32(group);
        ByteReader in = callee.call(0x779f7968, false, null);
        return in.bool();
    }

    /// Stops it, or wakes it.
    public final void setAsleep(int group, boolean asleep) {
        Request out = callee.request();
        out.i32(group);
        out.bool(asleep);
        callee.call(0xd480d905, false, null);
    }

    /// What it weighs.
    public final Mass mass(int group) {
        Request out = callee.request();
        out.i32(group);
        ByteReader in = callee.call(0xc7690a48, false, null);
        return Mass.read(in);
    }

    /// The three columns of its inertia tensor about the centre of mass.
    public final List<Vec3> inertia(int group) {
        Request out = callee.request();
        out.i32(group);
        ByteReader in = callee.call(0x1d72ac5c, false, null);
        return in.list(in_ -> Vec3.read(in_));
    }

    /// For a driven group, how it moved over the last tick.
    public final Velocity velocity(int group) {
        Request out = callee.request();
        out.i32(group);
        ByteReader in = callee.call(0x8aee5335, false, null);
        return Velocity.read(in);
    }

    /// A huge one is cut down to the speed cap.
    public final void setVelocity(int group, Velocity velocity) {
        Request out = callee.request();
        out.i32(group);
        velocity.write(out);
        callee.call(0x07cea57d, false, null);
    }

    /// It acts at a point of the world, or with none at the centre of mass.
    public final void applyImpulse(int group, Vec3 impulse, @Nullable Vec3 point) {
        Request out = callee.request();
        out.i32(group);
        impulse.write(out);
        out.bool(point != null);
        if (point != null) {
            point.write(out);
        }
        callee.call(0x2a1cba8d, false, null);
    }

    /// The same for a force, during the coming tick.
    public final void applyForce(int group, Vec3 force, @Nullable Vec3 point) {
        Request out = callee.request();
        out.i32(group);
        force.write(out);
        out.bool(point != null);
        if (point != null) {
            point.write(out);
        }
        callee.call(0xfabcc423, false, null);
    }

    /// It acts during the coming tick.
    public final void applyTorque(int group, Vec3 torque) {
        Request out = callee.request();
        out.i32(group);
        torque.write(out);
        callee.call(0xd0324333, false, null);
    }

    /// At first it is 1.
    public final void setGravityScale(int group, double gravityScale) {
        Request out = callee.request();
        out.i32(group);
        out.f64(gravityScale);
        callee.call(0xb94d848c, false, null);
    }

    /// Sets how well it grips what it touches.
    public final void setFriction(int group, double friction) {
        Request out = callee.request();
        out.i32(group);
        out.f64(friction);
        callee.call(0xd53a7de5, false, null);
    }

    /// Whose it is.
    public final @Nullable UUID owner(int group) {
        Request out = callee.request();
        out.i32(group);
        ByteReader in = callee.call(0x17f50706, false, null);
        return in.bool() ? in.uuid() : null;
    }

    /// Its saves and the pieces that split off it keep the owner.
    public final void setOwner(int group, @Nullable UUID owner) {
        Request out = callee.request();
        out.i32(group);
        out.bool(owner != null);
        if (owner != null) {
            out.uuid(owner);
        }
        callee.call(0x364bf74e, false, null);
    }

    /// The centre is in the grid's frame.
    public record Mass(double kilograms, Vec3 centre) {

        public static Mass read(ByteReader in) {
            return new Mass(in.f64(), Vec3.read(in));
        }
    }

    /// Of the centre of mass in m/s, and about it in rad/s.
    public record Velocity(Vec3 linear, Vec3 angular) {

        public void write(Request out) {
            linear.write(out);
            angular.write(out);
        }

        public static Velocity read(ByteReader in) {
            return new Velocity(Vec3.read(in), Vec3.read(in));
        }
    }
}
