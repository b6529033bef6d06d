package dev.zarith.core.server.living;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertNull;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.zarith.core.math.Pos;
import dev.zarith.core.math.Pose;
import dev.zarith.core.math.Side;
import dev.zarith.core.math.Vec3;
import dev.zarith.core.server.Puppet;
import dev.zarith.standin.block.Containers;
import dev.zarith.standin.block.Stack;
import dev.zarith.standin.plots.Menu;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class UsingBlocksTest extends LivingFixture {
    private static final Pos CHEST = Pos.ZERO;

    @Test
    void twoPlayersInOneChestSeeTheSame() {
        launch("0 0 0 chest");
        stock(CHEST, "5 diamond", "7 stick");
        Puppet friend = join();
        standAt(friend, 2.5, 0, 0.5);
        Menu mine = open(player, CHEST);
        Menu theirs = open(friend, CHEST);

        mine.click(0);
        theirs.click(0);
        assertEquals(List.of(new Stack("stick", 7)), theirs.shown());
        assertEquals(Stack.EMPTY, theirs.carried());
        mine.click(4);
        assertEquals(List.of(new Stack("stick", 7), new Stack("diamond", 5)), theirs.shown());
        assertEquals("chest{7 stick,5 diamond}", block(0, 0, 0));
    }

    @Test
    void aScreenClosesWhenTheShipSailsAwayWithoutItsUser() {
        launch("0 0 0 chest{diamond}");
        Menu menu = open(player, CHEST);
        menu.click(0);
        ship.setPose(new Pose(ASKEW.origin().plus(new Vec3(0, 20, 0)), ASKEW.rotation()));
        game.tick(2);
        assertFalse(menu.isOpen());
        assertEquals(List.of(new Stack("diamond", 1)), player.gear.pockets);
    }

    @Test
    void aButtonLightsALampForASecondAndIsHeardWhereItIs() {
        launch("0 0 0 redstone_lamp\n0 1 0 stone_button[face=floor]");
        click(player, at(0, 1, 0));
        assertEquals("redstone_lamp[lit=true]", block(0, 0, 0));
        assertEquals(List.of("click on at " + ASKEW.worldBlockOf(at(0, 1, 0))), level.effects);
        game.tick(21);
        assertEquals("stone_button[face=floor]", block(0, 1, 0));
        assertEquals("redstone_lamp[lit=true]", block(0, 0, 0));
        game.tick(3);
        assertEquals("redstone_lamp", block(0, 0, 0));
    }

    @Test
    void clicksOnALeverWhileTheShipWakesPullItOnce() {
        launch("0 0 0 lever[face=floor]");
        player.place("air", ship, Pos.ZERO, Side.UP, 0.4);
        game.tick(1);
        click(player, Pos.ZERO);
        assertEquals("lever[face=floor,powered=true]", block(0, 0, 0));
    }

    @ParameterizedTest
    @ValueSource(strings = {"walks off", "changes hands", "leaves"})
    void aClickThatWaitsIsDroppedIfThePlayer(String deed) {
        launch("");
        player.place("stone", ship, at(0, -1, 0), Side.UP, 1);
        switch (deed) {
            case "walks off" -> standAt(player, 20, 0, 0);
            case "changes hands" -> player.gear.hold("tnt");
            default -> player.leave();
        }
        awaitLive();
        assertEquals("air", block(0, 0, 0));
        assertEquals(List.of(), player.gear.consumed);
    }

    @Test
    void stairsFormCornersChestsPairAndTorchesNeedTheirWall() {
        launch("0 0 1 oak_stairs[facing=east]\n2 0 0 chest\n-2 0 0 oak_slab\n-2 0 -2 stone");
        use(player, "oak_stairs", at(0, -1, 0), Side.UP);
        assertEquals("oak_stairs[facing=south,shape=outer_left]", block(0, 0, 0));
        use(player, "chest", at(3, -1, 0), Side.UP);
        assertEquals(List.of("chest[type=left]", "chest[type=right]"), List.of(block(2, 0, 0), block(3, 0, 0)));
        use(player, "torch", at(-2, 0, 0), Side.NORTH);
        assertEquals("air", block(-2, 0, -1));
        use(player, "torch", at(-2, 0, -2), Side.EAST);
        assertEquals("wall_torch[facing=east]", block(-1, 0, -2));
        assertEquals(List.of("oak_stairs", "chest", "torch"), player.gear.consumed);
    }

    @Test
    void noBlockIsPlacedInAPlayerOrInTheGround() {
        launch("");
        use(player, "stone", at(0, -1, -3), Side.UP);
        level.put(ASKEW.worldBlockOf(at(2, 0, 0)), "stone");
        use(player, "stone", at(2, -1, 0), Side.UP);
        assertEquals(List.of(), player.gear.consumed);
        use(player, "stone", at(1, -1, -3), Side.UP);
        assertEquals(List.of("stone"), player.gear.consumed);
    }

    @ParameterizedTest
    @ValueSource(booleans = {false, true})
    void miningDropsADoorOnceAndTheTorchOnAWall(boolean isAwake) {
        launch("0 0 0 oak_door\n0 1 0 oak_door[half=upper]\n2 0 0 oak_log\n2 1 0 torch");
        if (isAwake) {
            click(player, at(0, -1, -1));
        }
        player.mine(ship, at(0, 1, 0));
        player.mine(ship, at(2, 0, 0));
        awaitLive();
        assertEquals(List.of("oak_door", "oak_log", "torch"), drops());
        assertEquals(build(""), level.contents(ship));
    }

    @Test
    void waterSpreadsOverTheDeckButNotOverTheSideAndCanBeScoopedUp() {
        launch("");
        use(player, "water_bucket", at(0, -1, 0), Side.UP);
        game.tick(100);
        assertEquals("bucket", player.gear.mainHand.item());
        assertEquals("water[level=4]", block(4, 0, 0));
        assertTrue(ship.positions().stream().allMatch(cell -> Math.abs(cell.x()) <= 4 && Math.abs(cell.z()) <= 4));
        use(player, "bucket", at(0, -1, 0), Side.UP);
        game.tick(100);
        assertEquals("water_bucket", player.gear.mainHand.item());
        assertEquals(build(""), level.contents(ship));
    }

    @Test
    void boneMealGrowsWheat() {
        launch("0 0 0 wheat[age=5]");
        use(player, "bone_meal", Pos.ZERO, Side.UP);
        assertEquals("wheat[age=7]", block(0, 0, 0));
        assertEquals(List.of("bone_meal"), player.gear.consumed);
    }

    @Test
    void sandLandsOnTheDeckAndLeavesItOverTheSide() {
        launch("0 0 0 stone\n0 1 0 stone\n0 2 0 stone");
        use(player, "sand", at(0, 2, 0), Side.EAST);
        game.tick(5);
        assertEquals(List.of("sand", "air"), List.of(block(1, 0, 0), block(1, 2, 0)));
        use(player, "sand", at(0, -1, -4), Side.NORTH);
        game.tick(5);
        assertEquals("air", block(0, -1, -5));
        assertEquals(List.of("sand"), drops());
    }

    @Test
    void aModsMachineTicksButItsScreenIsRefusedAndCanBeBuiltAgainst() {
        level.states().mods.add("mod");
        launch("0 0 0 mod:sorting_machine");
        awaitLive();
        game.tick(10);
        assertEquals(11, Containers.read(ship.block(Pos.ZERO).data()).getInt("ticks"));
        click(player, Pos.ZERO);
        assertSaid("mod:sorting_machine cannot be used aboard, since its screen would not find it");
        use(player, "stone", Pos.ZERO, Side.UP);
        assertNull(player.entity.menu);
        assertEquals("stone", block(0, 1, 0));
    }

    @Test
    void anInertBlockIsRefusedAndComesThroughUnchanged() {
        launch("0 0 0 respawn_anchor{glowstone}\n2 0 0 lever[face=floor]");
        click(player, Pos.ZERO);
        assertSaid("minecraft:respawn_anchor does not work aboard");
        use(player, "beehive{bee}", at(1, -1, 0), Side.UP);
        click(player, at(2, 0, 0));
        game.tick(700);
        assertFalse(isLive());
        assertEquals(List.of("respawn_anchor{glowstone}", "beehive{bee}"), List.of(block(0, 0, 0), block(1, 0, 0)));
    }

    @Test
    void aMissingModsBlockKeepsItsNameAndData() {
        level.states().mods.add("mod");
        launch("0 0 0 mod:crate{gold}\n1 0 0 hopper[facing=west]{coal}");
        game.restart(() -> game.setup.states.mods.clear());
        findShipAgain();
        awaitLive();
        game.tick(120);
        game.restart(() -> game.setup.states.mods.add("mod"));
        findShipAgain();
        assertEquals(List.of("mod:crate{gold}", "hopper[facing=west]{coal}"), List.of(block(0, 0, 0), block(1, 0, 0)));
    }
}
