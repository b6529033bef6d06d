package dev.zarith.core.server.helm;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.zarith.core.math.Pos;
import dev.zarith.core.math.Vec3;
import dev.zarith.core.server.group.ServerGroup;
import dev.zarith.core.server.port.Block;
import dev.zarith.core.server.port.PlayerPort;
import dev.zarith.core.server.vehicle.ServerVehicle;
import dev.zarith.scene.Report;
import dev.zarith.standin.block.Containers;
import dev.zarith.standin.block.Stack;
import dev.zarith.standin.entity.Key;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class AtTheHelmTest extends HelmFixture {
    @Test
    void aFriendWhoSitsDownFirstDoesNotSteer() {
        boatWithBob();
        assertTrue(scene.play("as Bob\nlook 1 4.5 3.3 1.5\nuse\nkeys forward\nwait 40")
                .report()
                .player("Bob")
                .flag("seated"));
        assertEquals(0, scene.report().group(1).number("speed"), 0.3);

        Report sailing = scene.play("keys back\nas Ann\nlook 1 2.5 3.5 3.5\nuse\nkeys forward\nwait 100")
                .report();
        assertTrue(sailing.group(1).point("middle").z() > 5, sailing::toString);
        assertEquals(
                0,
                sailing.player("Bob")
                        .point("spot")
                        .minus(new Vec3(4.5, 2.9, 1.5))
                        .length(),
                0.1);
        assertEquals(List.of(), scene.game().player("Bob").client().screen.dashboard);

        assertEquals(0, scene.play("keys sneak\nwait 200").report().group(1).number("speed"), 0.3);
    }

    @Test
    void theDeckIsNoSeatATakenHelmIsNotFreeAndAMinedSeatLetsGo() {
        boatWithBob();
        scene.play("look 1 2.5 3.5 3.5\nuse\nas Bob\nlook 1 2.5 3.5 3.5\nuse\nlook 1 3.5 3 2.5\nuse\nwait 2");
        assertFalse(scene.report().player("Bob").flag("seated"));
        assertTrue(scene.play("look 1 4.5 3.3 1.5\nuse\nwait 2")
                .report()
                .player("Bob")
                .flag("seated"));
        scene.group(1).removeBlock(new Pos(4, 3, 1));
        Report after = scene.play("wait 3").report();
        assertEquals(
                List.of(true, false),
                List.of(after.player("Ann").flag("seated"), after.player("Bob").flag("seated")));
    }

    @Test
    void theWheelStandsOnTheHelmAndTurnsClockwiseToTheRight() {
        boatWithBob();
        scene.play("look 1 2.5 3.5 3.5\nuse\nwait 5");
        Vec3 top = topOfRim();
        assertEquals(0, top.minus(new Vec3(2.5, 4.25, 2.94)).length(), 0.02);
        scene.play("keys right\nwait 40");
        // Facing south, the right hand is at lesser x.
        assertTrue(topOfRim().x() < top.x() - 0.1 && topOfRim().y() < top.y() - 0.1, topOfRim()::toString);
    }

    @Test
    void dockingWaitsForTheCoolDownAndKeepsTheLecternsBook() {
        raftIn("flat");
        byte[] book = Containers.add(Containers.empty(level().states().get("lectern")), new Stack("written_book", 1));
        level().set(HELM, new Block(level().states().number("lectern[has_book=true]"), book));
        Map<Pos, String> built = level().snapshot();
        launch();
        assertHas(told("keys sneak\nwait 2\nuse"), "more second(s)");
        assertHas(dock(), "Docked 26 block(s)");
        assertEquals(built, level().snapshot());
        assertHas(told("look 0.5 65.5 1.5\nuse\nwait 10\nuse"), "more second(s)");
        assertHas(told("wait 60\nuse"), "is ready");
    }

    @Test
    void dockingStepsAsideForAnObstacleAndKeepsClearOfAPier() {
        raftIn("flat");
        launch();
        scene.play("/fill 3 64 -9 3 64 9 spruce_planks");
        assertHas(dock(), "Docked");
        assertEquals("lectern", level().at(new Pos(-1, 65, 1)));
        assertEquals(0, ann().body().feet().minus(new Vec3(-0.5, 65, -0.5)).length(), 0.1);

        scene.play("wait 60\nlook -0.5 65.5 1.5");
        assertEquals(RAFT, launch().blockCount());
        scene.play("/fill -3 64 -2 1 64 -2 torch");
        assertHas(dock(), "Docked");
        assertEquals(5, scene.report().counts("placed").get("minecraft:torch"));
    }

    @Test
    void withNoRoomNearbyOrInAClaimDockingChangesNothing() {
        raftIn("flat");
        launch();
        scene.game().setup.claims.claim("Bob", new Pos(-9, 60, -9), new Pos(9, 70, 9));
        assertHas(dock(), "you may not change");
        scene.play("/fill -9 64 -9 9 70 9 torch");
        scene.game().player("Ann").onServer().chat.clear();
        scene.play("wait 10");
        level().groups().helms().useAboard(sneaking(), scene.group(1), new Pos(2, 1, 3));
        assertHas(ann().onServer().said(), "minecraft:torch is in the way");
        assertEquals(RAFT, scene.group(1).blockCount());
    }

    @Test
    void aHelmOutlastsARestartAndALostOneIsReplacedByTheCrew() {
        boatWithBob();
        scene.play("restart\nwait 20\nlook 1 2.5 3.5 3.5\nuse\nwait 2");
        assertTrue(scene.report().player("Ann").flag("seated"));
        scene.play("/zarith share Bob");
        scene.group(1).removeBlock(new Pos(2, 3, 3));
        assertFalse(scene.play("wait 3").report().player("Ann").flag("seated"));

        scene.play("as Bob\n/give lectern\nlook 1 3.5 3 4.5\nuse\nwait 10");
        scene.play("/give compass\nlook 1 3.5 3.5 4.5\nuse\nwait 2");
        assertEquals(new Pos(3, 3, 4), new ServerVehicle(scene.group(1)).helm());
    }

    @Test
    void theDemoShipComesWithALecternForAHelm() {
        scene = scenes.play("world sea\njoin Ann op\n/tp 0.5 60 0.5\n/zarith load demo_ship\nwait 40");
        scene.play("stand 1 9.5 11.1 8.5\nwait 10");
        ServerGroup ship = scene.group(1);
        assertEquals(3082, ship.blockCount());
        assertEquals("lectern[facing=west]", level().states().describe(ship.block(new ServerVehicle(ship).helm())));
        lookAtHelm("Ann");
        assertTrue(scene.play("use\nwait 2").report().player("Ann").flag("seated"));
    }

    @Test
    void aCompassInTheOffHandWorksBesideAToolButLeavesBooksAlone() {
        raftIn("flat");
        var gear = ann().onServer().gear;
        gear.offHand = new Stack("compass", 1);
        gear.mainHand = new Stack("written_book", 1);
        assertFalse(level().groups().helms().useInWorld(ann().onServer().port(), HELM, false));
        gear.mainHand = new Stack("iron_pickaxe", 1);
        assertEquals(RAFT, launch().blockCount());
    }

    @Test
    void aHeldButtonLaunchesNothingThoughItsRepeatsArriveUnevenly() {
        Helmsman helmsman = new Helmsman();
        assertEquals(
                List.of(true, false, false, false, true),
                IntStream.of(100, 105, 108, 112, 122).mapToObj(helmsman::click).toList());
    }

    private PlayerPort sneaking() {
        ann().keys(Key.SNEAK);
        return ann().onServer().port();
    }

    /** The middle of the rim's first piece. */
    private Vec3 topOfRim() {
        float[] matrix =
                ann().client().library().helmWheel(scene.group(1).id(), 1).matrix(4, new float[16]);
        double[] middle = IntStream.range(0, 3)
                .mapToDouble(row -> matrix[12 + row] + (matrix[row] + matrix[4 + row] + matrix[8 + row]) / 2)
                .toArray();
        return new Vec3(middle[0], middle[1], middle[2]);
    }

    private void boatWithBob() {
        raftIn("sea");
        scene.play("/fill -2 62 -2 2 63 2 oak_planks\n/setblock 2 65 -1 oak_slab\njoin Bob\n/tp 2.5 65 1.5\nas Ann");
        launch();
        scene.play("wait 20");
    }
}
