package dev.zarith.core.server.helm;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.zarith.core.math.Pos;
import dev.zarith.core.math.Side;
import dev.zarith.core.math.Vec3;
import dev.zarith.core.server.group.ServerGroup;
import dev.zarith.core.server.vehicle.ServerVehicle;
import dev.zarith.scene.Report;
import dev.zarith.standin.entity.Gear;
import dev.zarith.standin.server.ServerPlayer;
import java.io.IOException;
import java.util.Collection;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class LaunchTest extends HelmFixture {
    @Test
    void theFirstClickOnlyShowsAndTheSecondLaunchesAsTheClickersOwn() {
        raftIn("flat");
        Map<Pos, String> built = level().snapshot();
        String preview = click();
        assertHas(preview, "These 26 blocks will be a boat");
        assertHas(preview, "It is not in water");
        assertEquals(built, level().snapshot());
        List<Vec3> outline = ann().onServer().outlines.getLast();
        assertEquals(-2, outline.stream().mapToDouble(Vec3::x).min().orElseThrow(), 0.1);
        assertEquals(66, outline.stream().mapToDouble(Vec3::y).max().orElseThrow(), 0.1);
        assertFalse(ann().onServer().hasLaunched);

        assertHas(click(), "Your boat is ready");
        assertEquals(Map.of(), level().snapshot());
        assertEquals(ann().onServer().uuid(), scene.group(1).body().owner());
        assertEquals(Side.SOUTH, new ServerVehicle(scene.group(1)).status().facing());
        assertTrue(ann().onServer().hasLaunched);
    }

    @Test
    void aLateClickAChangedBuildAndAHeldButtonLaunchNothing() {
        raftIn("flat");
        click();
        assertHas(told("wait 200\nuse\nwait 10"), "These 26 blocks");
        assertHas(told("/setblock 2 65 2 chest\nuse" + "\nwait 4\nuse".repeat(5)), "These 27 blocks");
        assertEquals(List.of(), level().groupEntities());
    }

    @Test
    void aClickWithoutACompassGivesAHintOnce() {
        raftIn("flat");
        scene.play("/give air");
        assertHas(click(), "Use a compass on a lectern");
        assertEquals("", click());
    }

    @Test
    void aGardenAndBallastComeAlongButNotTheGroundOrWhatGrowsOnIt() {
        raftIn("flat");
        scene.play("""
    /setblock 1 65 -1 grass_block
    /setblock 1 66 -1 poppy
    /setblock -1 65 -1 stone
    /setblock -1 66 -1 torch
    /setblock 3 65 0 white_wool
    /setblock -3 64 0 poppy
    /fill 0 64 3 0 66 3 dirt
    """);
        assertEquals(RAFT + 5, launch().blockCount());
        assertEquals(
                Map.of("minecraft:poppy", 1, "minecraft:dirt", 3),
                scene.report().counts("placed"));
    }

    @Test
    void leavesGoWithTheirOwnTrunk() {
        raftIn("flat");
        scene.play("""
    /fill -2 65 -2 -2 66 -2 oak_log
    /setblock -2 67 -2 birch_leaves[distance=1,persistent=false]
    /setblock -2 68 -2 birch_leaves[distance=2,persistent=false]
    /fill 4 64 0 4 66 0 oak_log
    /setblock 3 64 0 oak_leaves[distance=1,persistent=false]
    """);
        assertEquals(RAFT + 4, launch().blockCount());
        assertEquals(
                Map.of("minecraft:oak_log", 3, "minecraft:oak_leaves", 1),
                scene.report().counts("placed"));
    }

    @Test
    void aCarLeavesTheRoadThatItStandsOn() {
        raftIn("flat");
        scene.play("/fill -9 62 -9 9 62 9 cobblestone\n/fill -9 63 -9 9 63 9 air");
        scene.play("/fill -2 63 -2 -2 63 2 coal_block\n/fill 2 63 -2 2 63 2 coal_block");
        assertHas(click(), "These 36 blocks will be a car, with 10 wheel");
    }

    @ParameterizedTest
    @CsvSource({"air, false", "water, false", "water, true"})
    void aHullLeavesTheSeaWholeWhetherPumpedDryOrNotAndKeepsItsPool(String hold, boolean hasPool) {
        raftIn("sea");
        scene.play("/fill -4 59 -4 4 63 4 oak_planks\n/fill -3 60 -3 3 63 3 air\n/fill -3 60 -3 3 62 3 " + hold);
        scene.play("/setblock 0 60 0 oak_slab[waterlogged=%s]".formatted(hold.equals("water")));
        scene.play(hasPool ? "/fill -3 65 -3 -1 65 -1 oak_planks\n/setblock -2 65 -2 water" : "");
        scene.play("/fill -4 64 -4 4 64 4 oak_planks");
        ServerGroup ship = launch();
        assertEquals(Map.of(), level().snapshot());
        Collection<String> aboard = level().contents(ship).values();
        assertEquals(
                hasPool ? 1 : 0,
                aboard.stream().filter(block -> block.contains("water")).count());
        assertEquals(59, scene.play("wait 200").report().group(1).number("bottom"), 0.3, "it floats as it was built");
    }

    @Test
    void aPierThatIsJoinedToTheBoatIsPointedOut() {
        raftIn("sea");
        scene.play("/fill -2 62 -2 2 63 2 oak_planks\n/fill 4 64 0 9 64 0 oak_planks\n/fill 9 30 0 9 63 0 oak_log");
        assertHas(click(), "These 76 blocks");
        assertHas(told("/setblock 3 64 0 oak_planks\nuse"), "It stands on the ground at 9 30 0");
    }

    @Test
    void pastTheLimitItNamesWhereTheBuildTouchesSomethingElse() throws IOException {
        raftIn("flat");
        configure("max_launch_blocks = 1000");
        scene.play("/setblock 3 64 -1 oak_planks\n/fill 4 64 -20 40 66 20 cobblestone");
        assertRefused("more than 1000 blocks are joined to this helm. "
                + "See whether the build touches something else at 3 64 -1");
    }

    @ParameterizedTest
    @ValueSource(strings = {"spawner", "nether_portal", "vault", "command_block"})
    void aBlockThatMayNotBeMovedIsNamed(String block) {
        raftIn("flat");
        scene.play("/setblock 2 65 2 " + block);
        assertRefused("the minecraft:" + block + " at 2 65 2 cannot be moved");
    }

    @Test
    void soIsOneThatCannotBeMined() {
        raftIn("flat");
        level().states().define("barrier", facts -> facts.strength(-1, 1));
        scene.play("/setblock 2 65 2 barrier");
        assertRefused("barrier at 2 65 2 cannot be moved");
    }

    @Test
    void oneClaimedCellStopsIt() {
        raftIn("flat");
        scene.game().setup.claims.claim("Bob", new Pos(2, 64, 2), new Pos(2, 64, 2));
        assertRefused("you may not change the block at 2 64 2");
    }

    @Test
    void soDoesAnUnloadedChunkAtItsEdge() {
        raftIn("flat");
        scene.play("/fill 3 64 0 15 64 0 oak_planks");
        level().chunks.bar(1, 0);
        assertRefused("16 64 0 is in a chunk that is not loaded");
    }

    @Test
    void aLecternOnTheGroundIsNoVehicle() {
        raftIn("flat");
        scene.play("/fill -2 64 -2 2 64 2 dirt");
        assertRefused("Nothing but the ground");
    }

    @Test
    void aServerMayLeaveLaunchingToOperators() throws IOException {
        raftIn("flat");
        configure("players_may_launch = false");
        assertRefused("only operators may launch");
        ann().gear.isOperator = true;
        assertEquals(RAFT, launch().blockCount());
    }

    @ParameterizedTest
    @ValueSource(booleans = {true, false})
    void aServerMayTurnTrimOff(boolean trims) throws IOException {
        raftIn("sea");
        configure("trim_ships = " + trims);
        scene.play("/fill -3 61 -3 3 63 3 cobblestone\n/fill -2 62 -2 2 63 2 air");
        launch();
        assertEquals(trims, scene.play("wait 100").report().group(1).number("bottom") > 60.5);
    }

    @Test
    void adventureModeReadsTheBookAndAPlayerWithoutTheModIsToldWhy() {
        raftIn("flat");
        ann().gear.mode = Gear.Mode.ADVENTURE;
        assertFalse(level().groups().helms().useInWorld(ann().onServer().port(), HELM, false));
        ann().gear.mode = Gear.Mode.SURVIVAL;
        ann().onServer().hasMod = false;
        assertRefused("you need the Zarith mod");
    }

    @Test
    void aFriendOnASlowLineStaysOnDeckAndOneWithoutTheModIsSeated() {
        raftIn("sea");
        scene.play("/fill -2 62 -2 2 63 2 oak_planks\njoin Bob\n/tp 2.5 65 2.5\nlag 6 2\nas Ann");
        ServerPlayer guest = scene.game().joinWithoutClient("Cy");
        guest.hasMod = false;
        guest.teleportTo(level(), new Vec3(-1.5, 65, -1.5));
        ServerGroup raft = launch();
        Report later = scene.play("wait 60").report();
        assertEquals(
                0,
                later.player("Bob").point("spot").minus(new Vec3(4.5, 3, 4.5)).length(),
                0.2);
        assertEquals(
                0,
                later.player("Ann").point("spot").minus(new Vec3(2.5, 3, 1.5)).length(),
                0.2);
        assertEquals(raft.entity(), guest.mount());
    }
}
