package dev.zarith.core.server.physics;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.zarith.core.bridge.NativeBody;
import dev.zarith.core.math.Pos;
import dev.zarith.core.math.Pose;
import dev.zarith.core.math.Vec3;
import dev.zarith.core.server.PhysicsFixture;
import dev.zarith.core.server.group.ServerGroup;
import dev.zarith.standin.server.GroupEntity;
import java.util.List;
import java.util.Map;
import java.util.UUID;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.function.Executable;

/** What the API's methods for physics come down to. */
class BodyTest extends PhysicsFixture {
    private static final Vec3 EAST = new Vec3(1, 0, 0);

    @Test
    void impulsesAndForcesFollowNewton() {
        ServerGroup beam = simulate(Pose.at(0, 200, 0), solid(Pos.ZERO, at(0, 0, 3), "stone"));
        NativeBody body = beam.body();
        double mass = body.mass().kilograms();
        assertEquals(4 * 2400, mass, 1);
        assertEquals(0, body.mass().centre().minus(new Vec3(0.5, 0.5, 2)).length(), 1e-6);
        body.setGravityScale(0);
        body.applyImpulse(EAST.times(2 * mass), null);
        body.applyForce(EAST.times(20 * mass), null);
        game.tick(5);
        // Air takes 0.2 m/s a second from what has no weight.
        assertEquals(0, velocity(beam).minus(EAST.times(2.95)).length(), 0.02);

        body.applyImpulse(EAST.times(mass), beam.pose().toWorld(new Vec3(0.5, 0.5, 4)));
        assertEquals(2 / (17.0 / 12), body.velocity().angular().y(), 0.01);
    }

    @Test
    void nonsenseIsRefusedAndHugeValuesAreCutToTheCap() {
        ServerGroup crate = crate(0, 200, 0);
        NativeBody body = crate.body();
        for (double bad : new double[] {Double.NaN, Double.POSITIVE_INFINITY}) {
            Vec3 vector = new Vec3(0, bad, 0);
            List<Executable> calls = List.of(
                    () -> body.applyImpulse(vector, null),
                    () -> body.applyImpulse(EAST, vector),
                    () -> body.applyForce(vector, null),
                    () -> body.setVelocity(vector, EAST),
                    () -> body.setVelocity(EAST, vector),
                    () -> body.setGravityScale(bad),
                    () -> body.setFriction(bad));
            calls.forEach(call -> assertThrows(IllegalArgumentException.class, call));
        }
        assertThrows(IllegalArgumentException.class, () -> body.setFriction(-1));
        assertThrows(IllegalArgumentException.class, () -> body.setGravityScale(17));
        assertEquals(Vec3.ZERO, velocity(crate));

        Vec3 huge = new Vec3(Double.MAX_VALUE, Double.MAX_VALUE, 0);
        body.applyImpulse(huge, huge);
        body.applyForce(huge, huge);
        game.tick(1);
        assertEquals(80, velocity(crate).length(), 0.5);
        assertTrue(crate.entity().position().minus(new Vec3(0.5, 200.5, 0.5)).length() < 4.1);
    }

    @Test
    void aDrivenGroupHoldsStillRefusesPushesAndCarriesItsMotionOver() {
        ServerGroup lift = level.spawn(Pose.at(0, 100, 0), Map.of(Pos.ZERO, "stone"));
        game.tick(5);
        assertFalse(lift.body().isSimulated() || lift.body().isAsleep());
        assertThrows(IllegalStateException.class, () -> lift.body().applyImpulse(EAST, null));
        lift.setPose(Pose.at(0.25, 100, 0));
        game.tick(1);
        lift.body().setSimulated(true);
        game.tick(10);
        assertEquals(5, velocity(lift).x(), 0.05);
        lift.body().setSimulated(false);
        Pose caught = lift.pose();
        game.tick(5);
        assertEquals(caught, lift.pose());
        assertEquals(caught.toWorld(Pos.ZERO.centre()), lift.entity().position());
    }

    @Test
    void aSaveKeepsVelocityAndOwnerAndATeleportTakesTheBodyAlong() {
        UUID owner = UUID.fromString("f0e1d2c3-b4a5-4697-8879-6a5b4c3d2e1f");
        ServerGroup crate = crate(0, 200, 0);
        crate.body().setOwner(owner);
        game.tick(10);
        Vec3 speed = velocity(crate);
        crate = reload(crate);
        assertEquals(speed, velocity(crate));
        assertEquals(owner, crate.body().owner());
        game.tick(1);
        GroupEntity.of(crate).teleport(new Vec3(7.5, 66, 7.5));
        settle();
        assertEquals(
                0, crate.entity().position().minus(new Vec3(7.5, 64.5, 7.5)).length(), 0.05);
    }
}
