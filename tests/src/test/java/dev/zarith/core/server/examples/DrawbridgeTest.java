package dev.zarith.core.server.examples;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.zarith.core.bridge.generated.JointsCalls.JointKind;
import dev.zarith.core.bridge.generated.JointsCalls.Motor;
import dev.zarith.core.bridge.generated.JointsCalls.Travel;
import dev.zarith.core.math.Pos;
import dev.zarith.core.math.Pose;
import dev.zarith.core.math.Vec3;
import dev.zarith.core.server.PhysicsFixture;
import dev.zarith.core.server.group.ServerGroup;
import dev.zarith.core.server.level.JointAccess;
import dev.zarith.core.server.level.ModAccess;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** The example's ramp, whose heel turns through the deck that it is hinged to. */
class DrawbridgeTest extends PhysicsFixture {
    private static final double RAISED = 1.4;
    private static final Pos EDGE = at(4, 0, 2);

    private ServerGroup ship;
    private ServerGroup ramp;

    @ParameterizedTest
    @ValueSource(booleans = {false, true})
    void itRisesUnderWayAndSinksAgainAfterALoad(boolean isShipSimulated) {
        fit(isShipSimulated, true);
        Vec3 start = ship.pose().origin();
        sail(RAISED);
        assertEquals(RAISED, angle(), 0.03);
        assertTrue(ship.pose().origin().minus(start).length() > 2);
        ship = reload(ship);
        ramp = reload(ramp);
        game.tick(1);
        sail(0);
        assertEquals(0, angle(), 0.03);
    }

    @Test
    void withoutTheFilterTheDeckStopsIt() {
        fit(false, false);
        sail(RAISED);
        assertTrue(angle() < 0.3, () -> "" + angle());
    }

    private void fit(boolean isShipSimulated, boolean passesThrough) {
        ship = level.spawn(new Pose(new Vec3(0, GROUND, -4), heading(37)), solid(at(-2, 0, 0), at(4, 0, 4), "stone"));
        ship.body().setSimulated(isShipSimulated);
        Vec3 pivot = EDGE.corner().plus(new Vec3(1, 0.5, 0.5));
        ramp = simulate(
                new Pose(ship.pose().toWorld(pivot.plus(new Vec3(0, -0.5, -0.5))), heading(37)),
                solid(at(0, 0, -1), at(4, 0, 1), "oak_planks"));
        ramp.active()
                .joints()
                .link(
                        JointAccess.end(level.groups(), ramp, Pos.ZERO, new Vec3(0, 0.5, 0.5)),
                        JointAccess.end(level.groups(), ship, EDGE, pivot),
                        new JointKind.Hinge(new Vec3(0, 0, 1)),
                        new Travel(0, RAISED),
                        null,
                        passesThrough);
    }

    private void sail(double target) {
        JointAccess.allOf(new ModAccess(ramp, () -> true)).getFirst().setMotor(new Motor.Position(target, 0.5, 1e6));
        Vec3 speed = new Vec3(target == 0 ? 1 : -1, 0, 0);
        for (int tick = 0; tick < 80; tick++) {
            if (ship.body().isSimulated()) {
                ship.body().setVelocity(speed, Vec3.ZERO);
            } else {
                ship.setPose(new Pose(ship.pose().origin().plus(speed.times(0.05)), heading(37)));
            }
            game.tick(1);
        }
    }

    /** From the poses, not from the joint. */
    private double angle() {
        return Math.asin(ship.pose()
                .directionToLocal(ramp.pose().rotation().apply(new Vec3(1, 0, 0)))
                .y());
    }
}
