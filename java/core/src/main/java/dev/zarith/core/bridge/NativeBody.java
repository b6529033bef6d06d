package dev.zarith.core.bridge;

import dev.zarith.core.bridge.generated.BodiesCalls;
import dev.zarith.core.bridge.generated.BodiesCalls.Mass;
import dev.zarith.core.bridge.generated.BodiesCalls.Velocity;
import dev.zarith.core.constants.Status;
import dev.zarith.core.math.Vec3;
import java.util.List;
import java.util.UUID;
import org.jspecify.annotations.Nullable;

/**
 * One group as the simulation sees it, in metres, kilograms and seconds and in the world's frame.
 *
 * <p>A number that is not finite or out of its range gives an {@link IllegalArgumentException}, and acting on a driven
 * group an {@link IllegalStateException}. Huge velocities, impulses and forces are cut down to the speed cap.
 */
public record NativeBody(BodiesCalls bodies, int group) {

    public boolean isSimulated() {
        return bodies.isSimulated(group);
    }

    /** A very wide group cannot be simulated. */
    public void setSimulated(boolean simulated) {
        act(() -> bodies.setSimulated(group, simulated), "");
    }

    public boolean isAsleep() {
        return bodies.isAsleep(group);
    }

    public void setAsleep(boolean asleep) {
        act(() -> bodies.setAsleep(group, asleep));
    }

    public Mass mass() {
        return bodies.mass(group);
    }

    /** The three columns of the tensor about the centre of mass. */
    public List<Vec3> inertia() {
        return bodies.inertia(group);
    }

    public Velocity velocity() {
        return bodies.velocity(group);
    }

    public void setVelocity(Vec3 linear, Vec3 angular) {
        act(() -> bodies.setVelocity(
                group, new Velocity(finite("velocity", linear), finite("angular velocity", angular))));
    }

    public void applyImpulse(Vec3 impulse, @Nullable Vec3 at) {
        act(() -> bodies.applyImpulse(group, finite("impulse", impulse), at == null ? null : finite("point", at)));
    }

    public void applyForce(Vec3 force, @Nullable Vec3 at) {
        act(() -> bodies.applyForce(group, finite("force", force), at == null ? null : finite("point", at)));
    }

    public void applyTorque(Vec3 torque) {
        act(() -> bodies.applyTorque(group, finite("torque", torque)));
    }

    public void setGravityScale(double scale) {
        act(() -> bodies.setGravityScale(group, finite("gravity scale", scale)));
    }

    public void setFriction(double friction) {
        act(() -> bodies.setFriction(group, finite("friction", friction)));
    }

    public @Nullable UUID owner() {
        return bodies.owner(group);
    }

    public void setOwner(@Nullable UUID owner) {
        bodies.setOwner(group, owner);
    }

    private static void act(Runnable call) {
        act(call, "; call setSimulated(true) first");
    }

    private static void act(Runnable call, String advice) {
        try {
            call.run();
        } catch (BridgeException.Refused refused) {
            throw refused.kind() == Status.NOT_SIMULATED
                    ? new IllegalStateException(refused.getMessage() + advice, refused)
                    : new IllegalArgumentException(refused.getMessage(), refused);
        }
    }

    private static Vec3 finite(String name, Vec3 vector) {
        return new Vec3(finite(name, vector.x()), finite(name, vector.y()), finite(name, vector.z()));
    }

    private static double finite(String name, double value) {
        if (!Double.isFinite(value)) {
            throw new IllegalArgumentException("the " + name + " must be finite, not " + value);
        }
        return value;
    }
}
