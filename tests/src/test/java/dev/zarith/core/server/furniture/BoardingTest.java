package dev.zarith.core.server.furniture;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.zarith.core.math.Pos;
import dev.zarith.core.math.Pose;
import dev.zarith.core.math.Vec3;
import dev.zarith.core.server.LevelFixture;
import dev.zarith.core.server.assembly.Assembly;
import dev.zarith.core.server.assembly.Disassembly;
import dev.zarith.core.server.group.ServerGroup;
import dev.zarith.core.server.level.LevelGroups;
import dev.zarith.core.text.Refusal;
import dev.zarith.standin.entity.Key;
import java.util.Map;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** The ship leaps while Ann is logged out, or has just rejoined on a slow line and is still waiting for it. */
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

    @ParameterizedTest
    @ValueSource(ints = {1, 4, 12})
    void sheCanWalkAsSoonAsSheHearsOfTheDocking(int waited) throws Refusal {
        rejoin(waited);
        new Disassembly(level().groups()).run(ship(), null);
        game.tick(ann.line.latency + 3);
        assertWalks();
    }

    @ParameterizedTest
    @CsvSource({"none, 0", "none, 300", "restart, 300", "crash, 0"})
    void sheComesBackAtOnceOnHerSpotOfAShipThatDockedWithoutHer(String stop, int sailed) throws Refusal {
        launch(Map.of(MAT, "coal_block"));
        board(ann, SPOT);
        ann.leave();
        game.join("Bob");
        step = new Vec3(0.1, 0, 0.03);
        game.tick(sailed + 1);
        step = Vec3.ZERO;
        game.tick(2);
        new Disassembly(level().groups()).run(ship(), null);
        if (stop.equals("restart")) {
            game.restart();
        } else if (stop.equals("crash")) {
            game.crash();
        }
        ann.join();
        game.tick(8);
        Vec3 feet = ann.body().feet();
        Pos floor = Pos.containing(feet.minus(new Vec3(0, 0.1, 0)));
        assertEquals("coal_block", level().at(floor));
        assertNear(floor.corner().plus(new Vec3(0.5, 1, 0.5)), feet, 0.01);
        assertNear(feet, ann.onServer().feet(), 0.01);
        assertWalks();
    }

    @ParameterizedTest
    @CsvSource({"false, none", "false, restart", "false, crash", "true, none", "true, crash", "false, refusal"})
    void sheComesBackAboardIfWhatSheStoodOnHasBeenLaunched(boolean leftUnderWay, String meanwhile) throws Refusal {
        launch(Map.of(MAT, "coal_block"));
        board(ann, SPOT);
        if (leftUnderWay) {
            ann.leave();
        }
        game.join("Bob");
        new Disassembly(level().groups()).run(ship(), null);
        game.tick(20);
        if (!leftUnderWay) {
            ann.leave();
        }
        game.tick(5);
        switch (meanwhile) {
            case "restart" -> game.restart();
            case "crash" -> game.crash();
            case "refusal" -> {
                game.server().isSavingOff = true;
                assertThrows(Refusal.class, this::assemble);
                game.server().isSavingOff = false;
            }
            default -> {}
        }
        game.tick(5);
        assemble().teleport(new Pose(new Vec3(70, 90, 20), LevelFixture.heading(80)));
        game.tick(30);
        ann.join();
        game.tick(60);
        Pos floor = Pos.containing(spot(ann, ship()).minus(new Vec3(0, 0.1, 0)));
        assertEquals("coal_block", level().contents(ship()).get(floor));
        assertEquals(0, ann.onServer().longestFall, 1);
    }

    private ServerGroup assemble() throws Refusal {
        LevelGroups groups = level().groups();
        return new Assembly(groups, groups.journal(), groups::newGroup)
                .run(new Pos(30, 75, -18), new Pos(50, 85, 2), null, _ -> {});
    }

    private void assertWalks() {
        Vec3 start = ann.body().feet();
        ann.keys(Key.FORWARD);
        game.tick(4);
        Vec3 way = ann.body().feet().minus(start);
        assertTrue(Math.hypot(way.x(), way.z()) > 0.1, way::toString);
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
