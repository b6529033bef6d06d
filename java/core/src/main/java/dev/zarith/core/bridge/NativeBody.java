package dev.zarith.core.bridge;

import dev.zarith.core.bytes.ByteReader;
import dev.zarith.core.bytes.ByteWriter;
import dev.zarith.core.math.Vec3;
import java.util.UUID;
import org.jspecify.annotations.Nullable;

/**
 * One group as the simulation sees it, in metres, kilograms and seconds and in the world's frame.
 *
 * <p>A number that is not finite or out of its range gives an {@link IllegalArgumentException}, and acting on a driven
 * group an {@link IllegalStateException}. Huge velocities, impulses and forces are cut down to the speed cap.
 */
public final class NativeBody {
    private final NativeObject server;
    private final int group;

    NativeBody(NativeObject server, int group) {
        this.server = server;
        this.group = group;
    }

    public boolean isSimulated() {
        return ask(PhysicsOp.STATE).bool();
    }

    /** Hands it to the simulation, which continues its last motion, or takes it back. A very wide one is refused. */
    public void setSimulated(boolean simulated) {
        request().bool(simulated);
        try {
            server.call(PhysicsOp.SET_SIMULATED);
        } catch (BridgeException refused) {
            throw isRefusal(refused) ? new IllegalStateException(refused.getMessage(), refused) : refused;
        }
    }

    public boolean isAsleep() {
        ByteReader state = ask(PhysicsOp.STATE);
        boolean isSimulated = state.bool();
        return isSimulated && state.bool();
    }

    public void setAsleep(boolean asleep) {
        request().bool(asleep);
        act(PhysicsOp.SET_ASLEEP);
    }

    public Mass mass() {
        ByteReader in = ask(PhysicsOp.MASS);
        return new Mass(in.f64(), Vec3.read(in));
    }

    /** For a driven group, how it moved over the last tick. */
    public Velocity velocity() {
        ByteReader in = ask(PhysicsOp.VELOCITY);
        return new Velocity(Vec3.read(in), Vec3.read(in));
    }

    public void setVelocity(Vec3 linear, Vec3 angular) {
        put(put(request(), "velocity", linear), "angular velocity", angular);
        act(PhysicsOp.SET_VELOCITY);
    }

    /** {@code at} is a world point, or null for the centre of mass. */
    public void applyImpulse(Vec3 impulse, @Nullable Vec3 at) {
        apply(PhysicsOp.APPLY_IMPULSE, "impulse", impulse, at);
    }

    /** It acts during the coming tick. {@code at} is a world point, or null for the centre of mass. */
    public void applyForce(Vec3 force, @Nullable Vec3 at) {
        apply(PhysicsOp.APPLY_FORCE, "force", force, at);
    }

    public void setGravityScale(double scale) {
        request().f64(finite("gravity scale", scale));
        act(PhysicsOp.SET_GRAVITY_SCALE);
    }

    public void setFriction(double friction) {
        request().f64(finite("friction", friction));
        act(PhysicsOp.SET_FRICTION);
    }

    public @Nullable UUID owner() {
        return ask(PhysicsOp.OWNER).optional(in -> {
            long low = in.i64();
            return new UUID(in.i64(), low);
        });
    }

    /** Its saves and the pieces that split off it keep the owner. */
    public void setOwner(@Nullable UUID owner) {
        request()
                .optional(
                        owner,
                        (id, out) -> out.i64(id.getLeastSignificantBits()).i64(id.getMostSignificantBits()));
        server.call(PhysicsOp.SET_OWNER);
    }

    private void apply(PhysicsOp op, String name, Vec3 load, @Nullable Vec3 at) {
        put(request(), name, load).optional(at, (point, out) -> put(out, "point", point));
        act(op);
    }

    private void act(PhysicsOp op) {
        try {
            server.call(op);
        } catch (BridgeException refused) {
            if (!isRefusal(refused)) {
                throw refused;
            }
            throw isSimulated()
                    ? new IllegalArgumentException(refused.getMessage(), refused)
                    : new IllegalStateException(refused.getMessage() + "; call setSimulated(true) first", refused);
        }
    }

    private ByteWriter request() {
        return server.request().i32(group);
    }

    private ByteReader ask(PhysicsOp op) {
        request();
        return server.call(op);
    }

    private static boolean isRefusal(BridgeException failure) {
        return failure.getClass() == BridgeException.class;
    }

    private static ByteWriter put(ByteWriter out, String name, Vec3 vector) {
        return out.f64(finite(name, vector.x())).f64(finite(name, vector.y())).f64(finite(name, vector.z()));
    }

    private static double finite(String name, double value) {
        if (!Double.isFinite(value)) {
            throw new IllegalArgumentException("the " + name + " must be finite, not " + value);
        }
        return value;
    }

    /** The centre is in the grid's frame. */
    public record Mass(double kilograms, Vec3 centre) {}

    /** Of the centre of mass in m/s, and about it in rad/s. */
    public record Velocity(Vec3 linear, Vec3 angular) {}
}
