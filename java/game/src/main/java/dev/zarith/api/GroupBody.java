package dev.zarith.api;

import static dev.zarith.game.Convert.toCore;
import static dev.zarith.game.Convert.toGame;

import dev.zarith.core.bridge.NativeBody;
import dev.zarith.core.server.group.ServerGroup;
import dev.zarith.core.server.level.ModAccess;
import dev.zarith.core.server.mods.Waters;
import java.util.List;
import net.minecraft.world.phys.Vec3;
import org.joml.Matrix3d;
import org.joml.Quaterniondc;

/**
 * A group as physics sees it, in metres (blocks), kilograms and seconds, along the world's axes. Get it from {@link
 * BlockGroupEntity#body}.
 *
 * <p>A group is either {@linkplain #setSimulated simulated} or driven by code. The methods that push or tune it throw
 * {@link IllegalStateException} unless it is simulated. However large a velocity, impulse, force or torque is, no group
 * gets faster than 80 m/s.
 *
 * <p><b>Side and thread:</b> server only, on the server thread.
 */
public final class GroupBody {
    private final ModAccess access;

    GroupBody(ModAccess access) {
        this.access = access;
    }

    ModAccess access() {
        return access;
    }

    /** Whether physics moves the group. */
    public boolean isSimulated() {
        return access.askBody(NativeBody::isSimulated, false);
    }

    /**
     * Hands the group to physics, which continues its last motion, or takes it back. A group that is not simulated
     * stays where it is put, shoves simulated ones, and never splits.
     *
     * @throws IllegalStateException if it is to be simulated, but is more than 512 blocks across
     */
    public void setSimulated(boolean simulated) {
        access.changeBody(body -> body.setSimulated(simulated));
    }

    /** Whether entities collide with the group. */
    public boolean isSolid() {
        return access.ask(ServerGroup::isSolid);
    }

    /** Sets whether entities collide with the group, simulated or not. */
    public void setSolid(boolean solid) {
        access.change(group -> group.setSolid(solid));
    }

    /**
     * Whether {@link BlockGroupEntity#driveTo} would take a block of the group into one of the world, at the end of the
     * move or on its way. Touching is no hit, and neither is leaving a block that it is already in. A chunk that is not
     * loaded is a hit. Leaves, entities and other groups are none. The time grows with the blocks and the distance.
     *
     * @throws IllegalArgumentException if the move is over 512 blocks long
     */
    public boolean wouldHitTerrain(Vec3 origin, Quaterniondc rotation) {
        return access.wouldHitTerrain(toCore(origin, rotation));
    }

    /** Whether the group is simulated and at rest. */
    public boolean isAsleep() {
        return access.askBody(NativeBody::isAsleep, false);
    }

    /** Wakes the group, or stops it where it is, even in the air, until something wakes it. */
    public void setAsleep(boolean asleep) {
        access.changeBody(body -> body.setAsleep(asleep));
    }

    /** The mass in kilograms. */
    public double mass() {
        return access.askBody(body -> body.mass().kilograms(), 0.0);
    }

    /** Where the centre of mass is in the world. */
    public Vec3 centreOfMass() {
        return toGame(access.ask(ServerGroup::centreOfMass));
    }

    /**
     * The inertia tensor about the centre of mass, in kg·m², as the group is turned now. Times an angular acceleration
     * it gives the torque for that. The matrix is a copy, and yours to change.
     */
    public Matrix3d inertia() {
        Matrix3d tensor = new Matrix3d().zero();
        int column = 0;
        for (var it : access.<List<dev.zarith.core.math.Vec3>>askBody(NativeBody::inertia, List.of())) {
            tensor.setColumn(column++, it.x(), it.y(), it.z());
        }
        return tensor;
    }

    /**
     * Whether a point of the world, in or beside the group, is under water: the world's, a flooded room's, or the
     * group's own water blocks. A dry hold is not, however deep it lies. To learn whether a block of the hull touches
     * the sea, ask about the cell beside it.
     */
    public boolean isUnderWater(Vec3 worldPoint) {
        return access.ask(group -> new Waters(group).covers(toCore(worldPoint)));
    }

    /** The velocity of the centre of mass, in m/s. A driven group gives its move of the last tick. */
    public Vec3 linearVelocity() {
        return access.askBody(body -> toGame(body.velocity().linear()), Vec3.ZERO);
    }

    /** How fast it turns about the centre of mass, in rad/s. */
    public Vec3 angularVelocity() {
        return access.askBody(body -> toGame(body.velocity().angular()), Vec3.ZERO);
    }

    /** Sets the {@link #linearVelocity} and the {@link #angularVelocity}, and wakes the group. */
    public void setVelocity(Vec3 linear, Vec3 angular) {
        access.changeBody(body -> body.setVelocity(toCore(linear), toCore(angular)));
    }

    /** Strikes the group at its centre of mass, in newton seconds. */
    public void applyImpulse(Vec3 impulse) {
        access.changeBody(body -> body.applyImpulse(toCore(impulse), null));
    }

    /** Strikes the group at a point of the world, or at the nearest one within its bounds. */
    public void applyImpulse(Vec3 impulse, Vec3 worldPoint) {
        access.changeBody(body -> body.applyImpulse(toCore(impulse), toCore(worldPoint)));
    }

    /** Pulls on the centre of mass for one tick, in newtons. Forces add up. */
    public void applyForce(Vec3 force) {
        access.changeBody(body -> body.applyForce(toCore(force), null));
    }

    /** Pulls for one tick on a point of the world, or on the nearest one within the bounds. */
    public void applyForce(Vec3 force, Vec3 worldPoint) {
        access.changeBody(body -> body.applyForce(toCore(force), toCore(worldPoint)));
    }

    /** Turns the group about its centre of mass for one tick, in newton metres. Torques add up. */
    public void applyTorque(Vec3 torque) {
        access.changeBody(body -> body.applyTorque(toCore(torque)));
    }

    /** Scales gravity and buoyancy, from -16 to 16. It is 1 whenever the simulation takes over. */
    public void setGravityScale(double scale) {
        access.changeBody(body -> body.setGravityScale(scale));
    }

    /** Sets the friction, from 0 to 4. It is 0.6 whenever the simulation takes over. */
    public void setFriction(double coefficient) {
        access.changeBody(body -> body.setFriction(coefficient));
    }
}
