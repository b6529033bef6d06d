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
import dev.zarith.core.server.group.ServerGroup;
import dev.zarith.standin.block.Stack;
import dev.zarith.standin.entity.Entity;
import dev.zarith.standin.plots.Menu;
import dev.zarith.standin.server.Arrow;
import dev.zarith.standin.server.DroppedItem;
import dev.zarith.standin.server.LitTnt;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Nothing aboard is a way past a lock or a claim. */
class TrespassTest extends LivingFixture {
    private static final String GUN = "4 0 0 dispenser[facing=east]{%s}\n3 0 0 stone_button[face=floor]";
    private static final Pos TRIGGER = at(3, 0, 0);

    @ParameterizedTest
    @ValueSource(booleans = {false, true})
    void aStrangerOpensPressesPoursAndBuildsNothing(boolean isLocked) {
        launch("0 0 0 chest{gold}\n1 0 0 lever[face=floor]\n0 0 -3 stone_pressure_plate\n2 0 0 wheat");
        Map<Pos, String> before = level.contents(ship);
        if (isLocked) {
            lock(ship, join());
        } else {
            claimAll("Owner");
        }
        click(player, Pos.ZERO);
        click(player, at(1, 0, 0));
        for (String item : List.of("stone", "water_bucket", "bone_meal")) {
            use(player, item, at(2, 0, 0), Side.NORTH);
        }
        game.tick(10);
        assertTrue(isLive());
        assertNull(player.entity.menu);
        assertEquals(isLocked, player.chat.stream().anyMatch(line -> line.contains("locked")));
        assertEquals(before, level.contents(ship));
    }

    @Test
    void aStrangersClickDoesNotWakeALockedShip() {
        launch("0 0 0 chest{gold}");
        lock(ship, join());
        click(player, Pos.ZERO);
        assertSaid("locked");
        assertEquals(0, level.plots.chunksHeld());
    }

    @Test
    void machinesDoNotSeeAPlayerOnTheirOwnLand() {
        launch("0 0 0 stone_pressure_plate");
        lock(ship, player);
        Puppet resident = join();
        claimAll(resident.entity.name);
        standAt(resident, 0.5, 0, 0.5);
        standAt(player, 0.5, 0, 0.5);
        game.tick(30);
        assertEquals("stone_pressure_plate[powered=true]", block(0, 0, 0));
        standAt(player, 0.5, 0, -2.5);
        game.tick(30);
        assertEquals("stone_pressure_plate", block(0, 0, 0));
    }

    @Test
    void aPlateStaysDownUnderWhoeverMayPressIt() {
        launch("0 0 0 stone_pressure_plate");
        claimAll(player.entity.name);
        standAt(player, 0.5, 0, 0.5);
        game.tick(70);
        assertEquals("stone_pressure_plate[powered=true]", block(0, 0, 0));
        assertTrue(level.effects.stream().noneMatch(effect -> effect.startsWith("click off")));
    }

    @Test
    void lockingAShipClosesAStrangersScreen() {
        launch("0 0 0 chest{gold}");
        Menu menu = open(player, Pos.ZERO);
        lock(ship, join());
        game.tick(41);
        assertFalse(menu.isOpen());
    }

    @Test
    void aDoubleChestDoesNotOpenFromOutsideAClaim() {
        launch("0 0 0 chest[type=left]\n1 0 0 chest[type=right]{gold}");
        claimCell(at(1, 0, 0));
        click(player, Pos.ZERO);
        assertNull(player.entity.menu);
    }

    @ParameterizedTest
    @ValueSource(booleans = {false, true})
    void scaffoldingDoesNotClimbIntoAClaim(boolean isClaimed) {
        launch("0 0 0 scaffolding\n0 1 0 scaffolding\n0 2 0 scaffolding");
        claimCell(at(0, isClaimed ? 3 : 4, 0));
        use(player, "scaffolding", Pos.ZERO, Side.NORTH);
        assertEquals(isClaimed, player.gear.consumed.isEmpty());
    }

    @ParameterizedTest
    @CsvSource({"-1, bucket", "3, water_bucket"})
    void aBucketDoesNotReachThroughClaimedWater(int claimed, String held) {
        launch("0 0 -1 water\n0 0 0 water");
        claimCell(at(0, 0, claimed));
        use(player, "bucket", at(0, -1, 0), Side.UP);
        assertEquals(held, player.gear.mainHand.item());
    }

    @Test
    void noHalfOfADoorGoesIntoAClaim() {
        launch("");
        claimCell(at(0, 1, 0));
        use(player, "oak_door", at(0, -1, 0), Side.UP);
        assertEquals(build(""), level.contents(ship));
        use(player, "stone", at(0, -1, 0), Side.UP);
        assertEquals("stone", block(0, 0, 0));
    }

    @ParameterizedTest
    @CsvSource({"arrow, arrow", "tnt, tnt", "flint_and_steel, ''"})
    void aDispenserDoesNoHarmOnClaimedLand(String load, String dropped) {
        launch(GUN.formatted(load));
        lock(ship, player);
        claimAll("Owner");
        fire();
        assertEquals(dropped, String.join("", drops()));
        assertEquals(List.of(), harm());
        assertEquals(List.of(), level.groups().server().fire().spots(ship.id()));
    }

    @ParameterizedTest
    @CsvSource({"true, 1", "false, 0"})
    void itFiresInItsOwnersClaimOnlyIfNoStrangerCouldHaveLoadedIt(boolean isLocked, int shots) {
        launch(GUN.formatted("tnt"));
        lock(ship, player);
        ship.membership().title().setUnlocked(!isLocked);
        claimAll(player.entity.name);
        fire();
        assertEquals(shots, harm().size());
    }

    @ParameterizedTest
    @CsvSource({"true, 0", "false, 1"})
    void itPutsNoTntAboardAStrangersLockedShip(boolean isLocked, int shots) {
        launch(GUN.formatted("tnt"));
        lock(ship, player);
        ServerGroup other = level.spawn(ASKEW, Map.of(at(5, -1, 0), "stone", at(6, 0, 0), "stone"));
        lock(other, join());
        other.membership().title().setUnlocked(!isLocked);
        fire();
        assertEquals(shots, harm().size());
    }

    @Test
    void poweredTntIsNotLitInAClaim() {
        launch("4 0 0 tnt\n3 0 0 stone_button[face=floor]");
        lock(ship, player);
        claimAll("Owner");
        fire();
        assertEquals(List.of(), harm());
        assertEquals(List.of("tnt"), drops());
    }

    @ParameterizedTest
    @ValueSource(strings = {"tnt>air air>air", "tnt>air air>moving_piston", "moving_piston>air"})
    void tntThatAPistonCarriesOffAsItIsLitIsNotRefunded(String writes) {
        Fuses fuses = new Fuses(level.groups().states());
        fuses.light(Pos.ZERO);
        for (String write : writes.split(" ", -1)) {
            assertTrue(fuses.hasUsedUp(Pos.ZERO));
            String[] states = write.split(">", -1);
            fuses.set(Pos.ZERO, parse(states[0]).state(), parse(states[1]).state());
        }
        assertFalse(fuses.hasUsedUp(Pos.ZERO));
    }

    @Test
    void aHopperTakesNothingFromClaimedLand() {
        launch("0 -1 0 hopper");
        lock(ship, player);
        claimAll("Owner");
        level.add(new DroppedItem(level), ASKEW.toWorld(new Vec3(0.5, 0.2, 0.5))).stack = new Stack("diamond", 3);
        game.tick(40);
        assertEquals("hopper", block(0, -1, 0));
        claims.allowsBreak = (_, _) -> true;
        game.tick(21);
        assertEquals("hopper{3 diamond}", block(0, -1, 0));
    }

    @Test
    void pistonsAndHoppersReachNoBlockOfTheWorldOrOfAnotherShip() {
        Pose square = Pose.at(0, 100, 0);
        ship = level.spawn(
                square, build("4 0 0 piston[facing=east]\n3 0 0 stone_button[face=floor]\n0 0 2 hopper\n1 0 2 hopper"));
        level.put(at(5, 100, 0), "gold_block");
        level.put(at(0, 101, 2), "chest{gold}");
        Map<Pos, String> theirs = Map.of(at(5, 0, 0), "gold_block", at(1, 1, 2), "chest{gold}", at(2, 1, 2), "furnace");
        ServerGroup other = level.spawn(square, theirs);
        Map<Pos, String> world = level.snapshot();
        fire();
        assertEquals("piston[extended=true,facing=east]", block(4, 0, 0));
        assertTrue(level.groups().living().isLive(other));
        assertEquals(List.of(world, theirs), List.of(level.snapshot(), level.contents(other)));
    }

    @Test
    void aRocketFromTheHandFliesInItsPlayersOwnClaim() {
        launch("");
        claimAll(player.entity.name);
        use(player, "firework_rocket", at(0, -1, 0), Side.UP);
        assertTrue(level.effects.contains("rocket"));
        assertEquals(List.of(), drops());
    }

    @Test
    void aRocketFromTheHandDoesNotStartWithinAStrangersLockedShip() {
        launch("");
        lock(level.spawn(ASKEW, Map.of(at(-2, -3, 2), "stone", at(2, 2, -2), "stone")), join());
        use(player, "firework_rocket", at(0, -1, 0), Side.UP);
        assertEquals(List.of("firework_rocket"), drops());
    }

    @Test
    void tntThatALeverLightsInTheClickIsStillTheMachines() {
        launch("1 0 0 tnt\n0 0 0 lever[face=floor]");
        claimAll(player.entity.name);
        use(player, "firework_rocket", Pos.ZERO, Side.UP);
        assertEquals("air", block(1, 0, 0));
        assertEquals(List.of(), harm());
    }

    @Test
    void aHopperStopsInTheTickAfterTheLandIsClaimed() {
        launch("0 -1 0 hopper");
        awaitLive();
        Vec3 mouth = ASKEW.toWorld(new Vec3(0.5, 0.2, 0.5));
        level.add(new DroppedItem(level), mouth).stack = new Stack("diamond", 3);
        for (int tick = 0; tick < 20 && block(0, -1, 0).equals("hopper"); tick++) {
            game.tick(1);
        }
        claimAll("Owner");
        level.add(new DroppedItem(level), mouth).stack = new Stack("diamond", 5);
        game.tick(40);
        assertEquals("hopper{3 diamond}", block(0, -1, 0));
    }

    @ParameterizedTest
    @CsvSource({"2, false", "3, false", "4, true"})
    void aPistonPushesNothingInOrIntoAClaim(int claimed, boolean moves) {
        launch("0 0 0 lever[face=floor]\n1 0 0 piston[facing=east]\n2 0 0 gold_block");
        claimCell(at(claimed, 0, 0));
        click(player, Pos.ZERO);
        game.tick(10);
        assertEquals("gold_block", block(moves ? 3 : 2, 0, 0));
    }

    @ParameterizedTest
    @CsvSource({"3, 0, false", "3, 1, false", "4, 0, true"})
    void aPistonPullsNothingOutOfAClaim(int x, int y, boolean moves) {
        launch("0 0 0 lever[face=floor]\n1 0 0 sticky_piston[facing=east]");
        click(player, Pos.ZERO);
        game.tick(10);
        ship.setBlock(at(3, 0, 0), parse("slime_block"));
        ship.setBlock(at(3, 1, 0), parse("gold_block"));
        claimCell(at(x, y, 0));
        click(player, Pos.ZERO);
        game.tick(10);
        assertEquals("slime_block", block(moves ? 2 : 3, 0, 0));
    }

    @Test
    void aPistonWorksWithinAClaim() {
        launch("0 0 0 lever[face=floor]\n1 0 0 piston[facing=east]\n2 0 0 gold_block");
        claimAll(player.entity.name);
        ship.membership().title().giveTo(player.entity.uuid());
        click(player, Pos.ZERO);
        game.tick(10);
        assertEquals("gold_block", block(3, 0, 0));
    }

    private void fire() {
        standAt(player, 1.5, 0, 0.5);
        click(player, TRIGGER);
        game.tick(6);
        assertEquals("stone_button[face=floor,powered=true]", block(3, 0, 0));
    }

    private List<Entity> harm() {
        return level.entities.all().stream()
                .filter(one -> one instanceof Arrow || one instanceof LitTnt)
                .toList();
    }

    private void claimAll(String owner) {
        claims.claim(owner, at(-50, 0, -50), at(50, 200, 50));
    }

    private void claimCell(Pos cell) {
        claims.claim("Owner", ASKEW.worldBlockOf(cell), ASKEW.worldBlockOf(cell));
    }

    private static void lock(ServerGroup group, Puppet owner) {
        group.membership().title().makeShip();
        group.membership().title().giveTo(owner.entity.uuid());
    }
}
