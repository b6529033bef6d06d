package dev.zarith.core.server.furniture;

import static org.junit.jupiter.api.Assertions.assertEquals;

import dev.zarith.core.math.Pos;
import dev.zarith.core.math.Pose;
import dev.zarith.core.math.Vec3;
import dev.zarith.core.server.LevelFixture;
import dev.zarith.core.server.assembly.Disassembly;
import dev.zarith.core.text.Refusal;
import java.util.Map;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** The ship leaps while Ann, who has just rejoined on a slow line, is still waiting for it. */
class BoardingTest extends CabinFixture {
    private static final Pos MAT = new Pos(3, -1, 3);
    private static final Vec3 SPOT = new Vec3(3.5, 0, 3.5);

    @ParameterizedTest
    @ValueSource(ints = {1, 4, 12})
    void dockingPutsHerOnHerSpot(int waited) throws Refusal {
        rejoin(waited);
        new Disassembly(level().groups()).run(ship(), null);
        game.tick(120);
        assertEquals("coal_block", level().at(Pos.containing(ann.body().feet().minus(new Vec3(0, 0.1, 0)))));
        assertNear(ann.body().feet(), ann.onServer().feet(), 0.01);
    }

    @ParameterizedTest
    @ValueSource(ints = {1, 4, 12})
    void aTeleportTakesHerAlongAndTurnsHer(int waited) {
        rejoin(waited);
        double yaw = ann.onServer().yaw;
        ship().teleport(new Pose(BERTH.origin().plus(new Vec3(30, 10, 0)), LevelFixture.heading(127)));
        game.tick(120);
        assertNear(SPOT, spot(ann, ship()), 0.1);
        assertEquals(90, Math.abs(Math.IEEEremainder(ann.body().yaw - yaw, 360)), 0.1);
    }

    private void rejoin(int waited) {
        launch(Map.of(MAT, "coal_block"));
        board(ann, SPOT);
        ann.leave();
        game.join("Bob");
        game.tick(15);
        ann.line.latency = 8;
        ann.join();
        game.tick(waited);
    }
}
