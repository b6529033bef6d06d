package dev.zarith.scene;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import com.sun.management.ThreadMXBean;
import dev.zarith.core.bridge.generated.JointsCalls.JointState;
import dev.zarith.core.bridge.generated.JointsCalls.Motor;
import dev.zarith.core.client.Using;
import dev.zarith.core.client.view.Ropes;
import dev.zarith.core.math.Pos;
import dev.zarith.core.math.Side;
import dev.zarith.core.math.Vec3;
import dev.zarith.core.server.level.JointAccess;
import dev.zarith.core.server.level.LevelGroups;
import dev.zarith.core.server.level.ModAccess;
import dev.zarith.core.server.port.Block;
import dev.zarith.standin.server.DroppedItem;
import dev.zarith.standin.server.Entities;
import dev.zarith.standin.server.GroupEntity;
import dev.zarith.standin.server.Level;
import dev.zarith.standin.world.ChunkPos;
import dev.zarith.standin.world.SavedEntity;
import java.io.IOException;
import java.lang.management.ManagementFactory;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Leads, and the commands for joints. */
class JointsTest {
    /** A quay with a post, and two rafts in a row to its east. */
    private static final String HARBOUR = Sea.START + """
        /fill -4 63 -2 0 63 4 stone
        /setblock 0 64 1 oak_fence
        /tp -2 64 1.5
        /fill 3 63 0 7 63 2 oak_planks
        /zarith assemble 3 63 0 7 63 2
        /fill 11 63 0 15 63 2 oak_planks
        /zarith assemble 11 63 0 15 63 2
        wait 100
        """;

    private static final String CLICK_STERN = "stand 1 2.5 1.1 1.5\nlook 1 0.5 1 1.5\nuse\nwait 12\n";
    private static final String CLICK_POST = "/tp -1.5 64 1.5\nlook 0.5 64.5 1.5\nuse\nwait 12\n";
    private static final String CLICK_BOW = "stand 1 2.5 1.1 1.5\nlook 1 4.5 1 1.5\nuse\nwait 12\n";
    private static final String CLICK_TUG = "stand 2 2.5 1.1 1.5\nlook 2 0.5 1 1.5\nuse\nwait 12\n";
    private static final String MOOR = "/give lead\n" + CLICK_STERN + CLICK_POST;
    private static final String TOW = "/give lead\n" + CLICK_TUG + CLICK_BOW;
    /** Makes the first raft a ship, which is locked. */
    private static final String LOCK =
            "stand 1 2.5 1.1 1.5\nlook 1 2.5 1 0.5\n/zarith helm\nkeys sneak\nwait 5\nkeys\n";

    @RegisterExtension
    final Scenes scenes = new Scenes();

    @Test
    void aLeadMoorsThroughACrashAndShearsGiveItBack() {
        Scene scene = scenes.play(HARBOUR + MOOR);
        assertEquals(63, scene.game().player("Ann").onServer().gear.mainHand.count());
        scene.play("wait 110\ncrash\nwait 20");
        assertEquals(0.3, pull(scene, 1, 1), 0.15);

        scene.play("/give shears\n" + CLICK_POST);
        assertFree(scene, 1);
        assertTrue(pull(scene, 1, 1) > 3);
        assertFree(scene.play("wait 110\ncrash\nwait 20"), null);
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "/setblock 0 64 1 air",
                "stand 1 2.5 1.1 1.5\nlook 1 0.5 1 1.5\nmine",
                "look 1 2.5 1 1.5\n/zarith disassemble",
                "look 1 2.5 1 1.5\n/zarith unlink",
                "/zarith clear\nwait 5\n/zarith restore"
            })
    void howeverAMooringEndsItsLeadDropsOnce(String steps) {
        Scene scene = scenes.play(HARBOUR + MOOR + "/give air\n/tp -1.5 64 3.5\n" + steps + "\nwait 20");
        assertFree(scene, 1);
        assertFree(scene.play("restart\nwait 20"), 1);
    }

    @ParameterizedTest
    @ValueSource(ints = {1, 2})
    void aTowWaitsForItsOtherEndAndSurvivesARestart(int late) {
        Scene scene = scenes.play(HARBOUR + TOW + "/tp -2 64 1.5");
        assertTrue(pull(scene, 2, 1) > 2);
        Entities entities = scene.play("restart\nwait 5").game().level().entities;
        SavedEntity away = entities.unload(GroupEntity.of(scene.group(late)));
        assertEquals(0, pull(scene.play("wait 2"), 3 - late, 3 - late), 1e-6);
        entities.load(away);
        assertTrue(pull(scene.play("wait 2"), 2, 1) > 2);
        assertEquals(0, leadsDropped(scene));
    }

    @Test
    void aCrashBringsATowBackTogetherThoughOnlyOneEndWasEdited() {
        Scene scene = scenes.play(HARBOUR + TOW + "/tp -2 64 1.5\nsave");
        for (int leg = 0; leg < 6; leg++) {
            pull(scene, 2, 1);
        }
        scene.group(2).removeBlock(scene.group(2).positions().getLast());
        scene.play("wait 110\ncrash\nwait 20");
        assertTrue(middle(scene, 1).x() > 20, scene.report().toString());
        assertEquals(4, joints(scene).getFirst().position(), 0.5);
    }

    @ParameterizedTest
    @ValueSource(ints = {1, 2})
    void anotherDimensionEndsATowAndFreesWhatStays(int leaving) {
        Scene scene = scenes.play(HARBOUR + TOW + "/tp -2 64 1.5");
        Level nether = scene.game().server().level("minecraft:the_nether");
        nether.chunks.keepLoaded(new ChunkPos(0, 0), 1000);
        nether.chunks.loadNow();
        GroupEntity arrived = GroupEntity.of(scene.group(leaving)).travel(nether, new Vec3(8, 100, 8));
        // Where no player is, a group loads its blocks only when it is asked.
        assertTrue(arrived.group().isActive());
        Set<DroppedItem> dropped = new HashSet<>();
        for (int tick = 0; tick < 130; tick++) {
            scene.play("wait 1")
                    .game()
                    .server()
                    .levels()
                    .forEach(level -> dropped.addAll(level.entities.all(DroppedItem.class)));
        }
        assertEquals(1, dropped.size());
        assertFree(scene, null);
        assertTrue(pull(scene, 3 - leaving, 3 - leaving) > 3);
    }

    @ParameterizedTest
    @ValueSource(booleans = {false, true})
    void aGroupThatIsKilledBeforeItsFirstTickGivesItsLeadBack(boolean isWatched) {
        Scene scene = scenes.play(HARBOUR + MOOR + "/give air");
        Entities entities = scene.game().level().entities;
        SavedEntity saved = entities.unload(GroupEntity.of(scene.group(1)));
        // Where no player is, a group loads its blocks only when it is asked.
        if (!isWatched) {
            scene.game().setup.loadsEverywhere = true;
            scene.game().player("Ann").leave();
        }
        entities.remove(entities.load(saved), true);
        scene.game().tick(2);
        assertEquals(1, entities.all(DroppedItem.class).size());
    }

    @Test
    void aFenceAboardTakesALeadAndGivesItBack() {
        Scene scene = scenes.play(HARBOUR);
        scene.group(1)
                .setBlock(
                        scene.group(1).positions().getFirst().beside(Side.UP),
                        new Block(groups(scene).states().vanilla("oak_fence")));
        String clickFence = "stand 1 2.5 1.1 1.5\nlook 1 0.5 1.5 0.5\nuse\nwait 12\n";
        scene.play("wait 40\n/give lead\n" + clickFence + CLICK_POST);
        assertEquals(1, joints(scene).getFirst().first().block().y());
        assertFree(scene.play("/give shears\n" + clickFence), 1);
    }

    @Test
    void aStrangerNeitherTiesNorCutsALockedShip() {
        Scene scene = scenes.play(HARBOUR + LOCK + "join Bob\n" + TOW + MOOR);
        assertTrue(scene.report().player("Bob").lines("said").contains("Ann has locked this ship"));
        assertFree(scene, 0);
        scene.play("as Ann\n" + MOOR + "as Bob\n/give shears\n" + CLICK_POST + CLICK_STERN);
        assertEquals(1, joints(scene).size());
    }

    @Test
    void aLeadNeitherTakesFromAClaimNorTiesToItsPost() {
        Scene scene = scenes.play(HARBOUR + "join Bob");
        scene.game().setup.claims.claim("Ann", new Pos(-4, 0, -4), new Pos(8, 99, 8));
        assertFree(scene.play(TOW + CLICK_TUG + CLICK_POST), 0);
        assertEquals(64, scene.game().player("Bob").onServer().gear.mainHand.count());
    }

    @ParameterizedTest
    @ValueSource(strings = {"Ann", "Bob"})
    void aLeadThatWasTiedBeforeTheLockTowsOnlyForTheCrew(String tugger) {
        Scene scene = scenes.play(HARBOUR + TOW + LOCK + "/tp -2 64 1.5\njoin Bob\nwait 100");
        double start = middle(scene, 1).x();
        for (int tick = 0; tick < 100; tick++) {
            groups(scene)
                    .server()
                    .rights()
                    .handleGroup(
                            scene.group(2).id(),
                            scene.game().player(tugger).onServer().port().uuid());
            push(scene, 2);
        }
        double moved = middle(scene, 1).x() - start;
        assertTrue(tugger.equals("Ann") ? moved > 2 : moved < 0.1, () -> "moved by " + moved);
    }

    @ParameterizedTest
    @ValueSource(strings = {"weld", "ball", "hinge", "slider", "rope", "spring"})
    void twoClicksAfterTheCommandHoldARaftForFree(String kind) {
        Scene scene = scenes.play(HARBOUR + "/zarith link " + kind + "\n" + MOOR);
        assertEquals(64, scene.game().player("Ann").onServer().gear.mainHand.count());
        assertEquals(0, pull(scene, 1, 1), 0.5);
        assertFree(scene.play("/tp -1.5 64 3.5\nlook 1 2.5 1 1.5\n/zarith unlink\nwait 2"), 0);
    }

    @Test
    void aModWindsUpTheRopeOfTheCommand() {
        Scene scene = scenes.play("""
            world flat
            join Ann op
            /setblock 0 72 5 stone
            look 0.5 72 5.5
            /zarith rope
            wait 20
            """);
        assertEquals(67.5, middle(scene, 1).y(), 0.05);
        JointAccess rope =
                JointAccess.allOf(new ModAccess(scene.group(1), () -> true)).getFirst();
        rope.setMotor(new Motor.Position(2, 2, 1e5));
        assertEquals(70.5, middle(scene.play("wait 10\nrestart\nwait 40"), 1).y(), 0.05);
        assertThrows(IllegalStateException.class, rope::remove);
        assertThrows(
                IllegalArgumentException.class,
                () -> JointAccess.end(groups(scene), null, new Pos(0, 80, 0), Vec3.ZERO));
    }

    @Test
    void aPlayerWalksAcrossARopeBridge() throws IOException {
        Scene scene = scenes.playReal("""
            world flat
            /fill -1 64 -2 1 69 1 stone
            /fill -1 64 14 1 69 40 stone
            join Ann op
            /tp 0.5 70 0.5
            look 0.5 70 14.9
            /zarith rope bridge
            wait 300
            picture rope-bridge.png
            """);
        List<Report> slabs = scene.report().groups();
        assertEquals(10, slabs.size());
        assertTrue(slabs.stream().allMatch(slab -> slab.number("bottom") > 68), slabs::toString);
        Vec3 feet = scene.play("keys forward\nwait 100").report().player("Ann").point("feet");
        assertTrue(feet.z() > 15 && feet.y() == 70, feet::toString);
        scene.play("keys\nwait 500");
        assertTrue(groups(scene).all().stream().allMatch(slab -> slab.body().isAsleep()));
    }

    @Test
    void aClothDrapesOverAPillarInOnePiece() throws IOException {
        Scene scene = scenes.playReal("""
            world flat
            /fill -1 64 5 1 65 7 stone
            join Ann op
            /zarith cloth
            wait 200
            picture cloth.png
            """);
        List<Double> heights = scene.report().groups().stream()
                .map(tile -> tile.point("middle").y())
                .sorted()
                .toList();
        assertEquals(60, joints(scene).size());
        assertTrue(heights.getFirst() < 65.8 && heights.getLast() > 66, heights::toString);
    }

    @Test
    void aSceneWithJointsPlaysTheSameEachTime() {
        String drop = "world flat\n/fill -1 64 5 1 65 7 stone\njoin Ann op\n/zarith cloth\nwait 60";
        assertEquals(middles(scenes.play(drop)), middles(scenes.play(drop)));
    }

    private static List<Vec3> middles(Scene scene) {
        return scene.report().groups().stream()
                .map(tile -> tile.point("middle"))
                .toList();
    }

    @Test
    void aSlackLeadIsDrawnSagging() throws IOException {
        Scene scene = scenes.playReal(HARBOUR + MOOR + TOW + "wait 5\npicture leads.png");
        double[] lowest = {Double.MAX_VALUE};
        scene.game()
                .player("Ann")
                .client()
                .session()
                .ropes()
                .emit(
                        scene.group(2).id(),
                        1,
                        (a, _, _) -> lowest[0] = Math.min(
                                lowest[0],
                                scene.group(2)
                                        .pose()
                                        .toWorld(new Vec3(a[0], a[1], a[2]))
                                        .y()));
        // A parabola of length 4.3 over 4 blocks sags by about 0.7.
        assertEquals(middle(scene, 2).y() + 0.5 - 0.7, lowest[0], 0.15);
    }

    @Test
    void aClientTakesAClickOnAPostOnlyIfItIsForALead() {
        Scene scene = scenes.play(HARBOUR + "/give lead");
        Using using = scene.game().player("Ann").client().session().using();
        Pos post = new Pos(0, 64, 1);
        int fence = scene.game().level().states().number("oak_fence");
        int stone = scene.game().level().states().number("stone");
        assertFalse(using.takesInWorld(post, fence, false));
        scene.play("/give shears");
        assertFalse(using.takesInWorld(post, fence, false));
        scene.play("/give lead\n" + CLICK_STERN);
        assertTrue(using.takesInWorld(post, fence, false));
        assertFalse(using.takesInWorld(post, stone, false));
        scene.play(CLICK_POST + "/give shears");
        assertTrue(using.takesInWorld(post, fence, false));
        assertFalse(using.takesInWorld(new Pos(0, 64, 3), fence, false));
    }

    @Test
    void drawingARopeAllocatesNothing() {
        Scene scene = scenes.play(HARBOUR + MOOR);
        Ropes ropes = new Ropes(scene.game().player("Ann").client().library(), (_, _, _) -> 0);
        int raft = scene.group(1).id();
        int[] quads = {0};
        Ropes.Sink sink = (_, _, _) -> quads[0]++;
        ropes.emit(raft, 0, sink);
        ThreadMXBean threads = (ThreadMXBean) ManagementFactory.getThreadMXBean();
        long before = threads.getCurrentThreadAllocatedBytes();
        for (int frame = 0; frame < 100; frame++) {
            ropes.emit(raft, frame / 100.0, sink);
        }
        long bytes = threads.getCurrentThreadAllocatedBytes() - before;

        assertTrue(bytes < 100 && quads[0] > 1000, () -> bytes + " bytes for " + quads[0] + " quads");
    }

    /** Pushes one group east for three seconds, and gives how far another gets. */
    private static double pull(Scene scene, int pushed, int watched) {
        double start = middle(scene, watched).x();
        for (int tick = 0; tick < 60; tick++) {
            push(scene, pushed);
        }
        return middle(scene, watched).x() - start;
    }

    private static void push(Scene scene, int group) {
        scene.group(group).body().applyForce(new Vec3(3e4, 0, 0), null);
        scene.play("wait 1");
    }

    private static void assertFree(Scene scene, Integer dropped) {
        assertEquals(List.of(), joints(scene));
        if (dropped != null) {
            assertEquals(dropped, leadsDropped(scene));
        }
    }

    private static int leadsDropped(Scene scene) {
        return scene.report().counts("items").getOrDefault("minecraft:lead", 0);
    }

    private static Vec3 middle(Scene scene, int group) {
        return scene.group(group).centreOfMass();
    }

    private static List<JointState> joints(Scene scene) {
        return groups(scene).server().joints().joints(null);
    }

    private static LevelGroups groups(Scene scene) {
        return scene.game().level().groups();
    }
}
