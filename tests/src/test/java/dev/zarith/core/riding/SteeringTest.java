package dev.zarith.core.riding;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertNull;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.zarith.core.math.Pos;
import dev.zarith.core.math.Vec3;
import dev.zarith.core.server.assembly.Disassembly;
import dev.zarith.core.text.Refusal;
import dev.zarith.standin.Player;
import dev.zarith.standin.entity.Boat;
import dev.zarith.standin.entity.Boxes;
import dev.zarith.standin.entity.Entity;
import dev.zarith.standin.entity.Horse;
import dev.zarith.standin.entity.Key;
import java.util.Map;
import java.util.UUID;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** A horse or a boat that a player steers on a deck. */
class SteeringTest extends ShipFixture {
    private static final Vec3 AHEAD = new Vec3(1, 0, 0);
    private static final Vec3 SPOT = new Vec3(-6.5, 0, 2.5);
    private static final Vec3 HIGH = new Vec3(0.3, 100.4, 0.2);

    /** On the server, and on Ann's client. */
    private Entity steed;

    private Entity steered;

    @ParameterizedTest
    @CsvSource({"horse, 10, 24, 0", "horse, 30, 100, 0.01", "boat, 30, 8, 0", "boat, 100, 100, 0.004"})
    void itKeepsItsSpotThroughAStall(String kind, double speed, int ticks, double turn) {
        mountOn(deck(20, PLANKS), kind);
        sail(new Vec3(-0.6, 0, 0.8).times(speed / 20), turn);
        game.tick(30);
        ann.line.isStalled = true;
        game.tick(ticks);
        assertNear(SPOT, pose().toLocal(steed.feet()), 0.01);
        ann.line.isStalled = false;
        for (int tick = 0; tick < 40; tick++) {
            game.tick(1);
            assertAt(SPOT);
        }
        assertTrusted();
    }

    @Test
    void aHorseAndItsRiderTurnWithTheDeck() {
        mountOn(deck(8, PLANKS), "horse");
        sail(AHEAD, 0.03);
        game.tick(50);
        assertNear(SPOT, drawn(1).toLocal(steered.feet()), 1e-4);
        assertTrue(steered.yaw < -45);
        assertEquals(steered.yaw, player.yaw, 2);
    }

    @Test
    void oneWhoGallopsFartherThanTheGameAllowsAtOnceIsSetBackOnTheDeck() {
        mountOn(deck(20, PLANKS), "horse");
        sail(new Vec3(-1.8, 0, 2.4), 0);
        game.tick(30);
        head(AHEAD, Key.FORWARD);
        ann.line.isStalled = true;
        game.tick(40);
        ann.keys();
        game.tick(40);
        assertTrue(drawn(1).toLocal(steered.feet()).x() > SPOT.x() + 15);
        ann.line.isStalled = false;
        game.tick(40);
        Vec3 reached = drawn(1).toLocal(steered.feet());
        assertNear(SPOT.plus(AHEAD.times(10)), reached, 0.5);
        assertAt(reached);
        assertEquals(1, playerOnServer.connection.rubberBands);
    }

    @Test
    void aJumpOnADescendingDeckIsNoLongerAFallThanAtRest() {
        mountOn(deck(8, PLANKS), "horse");
        double atRest = jump();
        assertEquals(2.9, atRest, 0.3);
        sail(UP.times(-0.5), 0);
        game.tick(15);
        assertEquals(atRest, jump(), 0.01);
        assertTrusted();
    }

    @ParameterizedTest
    @CsvSource({"horse, 3", "horse, 40", "horse, 5000", "boat, 3", "boat, 5000"})
    void itGoesAlongWhenTheShipTeleports(String kind, double distance) {
        mountOn(deck(8, PLANKS), kind);
        sail(AHEAD.times(0.5), 0);
        game.tick(20);
        double yaw = steered.yaw;
        ship.group().teleport(heeled(pose().origin().plus(new Vec3(0, 2, distance)), 157, 0));
        game.tick(60);
        assertAt(SPOT);
        assertEquals(yaw - 120, steered.yaw, 0.1);
        assertEquals(0, steed.longestFall, 0.1);
        assertRidesOn();
    }

    @ParameterizedTest
    @ValueSource(strings = {"horse", "boat"})
    void itKeepsItsPlaceWhenTheShipIsDisassembled(String kind) throws Refusal {
        Map<Pos, String> blocks = deck(12, PLANKS);
        blocks.put(new Pos(-7, -1, 2), "gold_block");
        blocks.put(new Pos(9, -1, 9), "iron_block");
        mountOn(blocks, kind);
        sail(new Vec3(0.4, 0, 0.1), 0);
        game.tick(20);
        new Disassembly(game.level().groups()).run(ship.group(), null);
        game.tick(30);
        Vec3 landed = steed.feet();
        assertEquals("gold_block", game.level().at(Pos.containing(landed.minus(UP.times(0.01)))));
        assertNear(landed, steered.feet(), 1e-6);
        assertEquals(0, playerOnServer.connection.rubberBands);
        ann.keys(Key.FORWARD);
        game.tick(12);
        assertTrue(steed.feet().minus(landed).length() > 0.3, "the server takes her moves again");
    }

    @ParameterizedTest
    @ValueSource(strings = {"horse", "boat"})
    void itIsMountedAndLeftUnderWay(String kind) {
        prepare(deck(12, PLANKS), kind);
        sail(new Vec3(1.2, 0, -0.9), 0.005);
        game.tick(30);
        playerOnServer.ride(steed);
        game.tick(30);
        assertAt(SPOT);
        ann.keys(Key.SNEAK);
        game.tick(40);
        assertNull(player.mount());
        assertNear(SPOT, pose().toLocal(steed.feet()), 0.01);
        assertNear(SPOT, spot(), 0.05);
        assertNear(spot(), pose().toLocal(playerOnServer.feet()), 0.01);
    }

    /** The game saves a vehicle with its rider, and seats them again as they log in. */
    @Test
    void oneWhoLogsOutOnAHorseReturnsOnItsSpot() {
        mountOn(deck(8, PLANKS), "horse");
        sail(AHEAD, 0.01);
        game.tick(20);
        Vec3 saved = steed.feet();
        ann.leave();
        game.level().entities.remove(steed, true);
        game.tick(400);

        ann.join();
        steed = game.level().add(new Horse(game.level(), game.setup.nextId(), game.setup.nextUuid()), saved);
        ann.onServer().ride(steed);
        game.tick(60);
        steered = ann.body().mount();
        assertAt(SPOT);
        assertRidesOn();
    }

    @Test
    void aBoatFloatsOnAPoolAsItDoesOnTheWorldsWater() {
        Map<Pos, String> blocks = deck(12, PLANKS);
        Boxes.cells(new Pos(-10, -4, -1), new Pos(-3, -2, 6)).forEach(cell -> blocks.put(cell, PLANKS));
        Boxes.cells(new Pos(-9, -3, 0), new Pos(-4, -1, 5)).forEach(cell -> blocks.put(cell, "water"));
        game.level().fill(new Pos(-3, 61, -3), new Pos(3, 63, 3), "water");
        Entity ashore = game.level()
                .add(new Boat(game.level(), game.setup.nextId(), game.setup.nextUuid()), UP.times(GROUND + 0.1));
        mountOn(blocks, "boat");
        sail(AHEAD, 0.01);
        game.tick(80);
        assertEquals(-0.48, ashore.feet().y() - GROUND, 0.02);
        assertAt(SPOT.plus(UP.times(ashore.feet().y() - GROUND)));
    }

    @Test
    void othersSeeItOnItsSpot() {
        mountOn(deck(8, PLANKS), "horse");
        Player bob = game.join("Bob");
        bob.teleport(HIGH.plus(UP));
        game.tick(20);
        sail(AHEAD.times(1.5), 0.01);
        game.tick(40);
        Entity shown = bob.client().level().find(steed.id());
        assertNear(SPOT, bob.client().drawnPose(ship.id()).toLocal(shown.feet()), 0.01);
    }

    /** The game's rule: a push of 0.04 in each tick, after the floor has kept its share of the speed. */
    @ParameterizedTest
    @CsvSource({"oak_planks, 0.6", "ice, 0.98"})
    void aBoatIsAsFastAsItsFloorAllows(String floor, double keeps) {
        mountOn(deck(20, floor), "boat");
        sail(new Vec3(0.6, 0, -0.3), 0);
        game.tick(20);
        ann.keys(Key.FORWARD);
        game.tick(19);
        Vec3 before = drawn(1).toLocal(steered.feet());
        game.tick(1);
        double speed = drawn(1).toLocal(steered.feet()).minus(before).length();
        assertEquals(0.04 * (1 - Math.pow(keeps, 20)) / (1 - keeps), speed, 0.002);
        assertTrusted();
    }

    private void prepare(Map<Pos, String> blocks, String kind) {
        launch(blocks, heeled(HIGH, 37, 0));
        int id = game.setup.nextId();
        UUID uuid = game.setup.nextUuid();
        steed = kind.equals("horse") ? new Horse(game.level(), id, uuid) : new Boat(game.level(), id, uuid);
        game.level().add(steed, pose().toWorld(SPOT).plus(UP.times(0.1)));
        board(SPOT.plus(AHEAD));
        steered = ann.client().level().find(id);
    }

    private void mountOn(Map<Pos, String> blocks, String kind) {
        prepare(blocks, kind);
        playerOnServer.ride(steed);
        game.tick(15);
        steed.longestFall = 0;
        playerOnServer.connection.floatingMoves = 0;
    }

    /** How far the server takes the horse to have fallen. */
    private double jump() {
        steed.longestFall = 0;
        ann.keys(Key.JUMP);
        game.tick(3);
        ann.keys();
        game.tick(27);
        return steed.longestFall;
    }

    private void assertAt(Vec3 spot) {
        assertNear(spot, drawn(1).toLocal(steered.feet()), 0.01);
        assertNear(spot, pose().toLocal(steed.feet()), 0.01);
    }

    private void assertRidesOn() {
        ann.keys(Key.FORWARD);
        game.tick(6);
        ann.keys();
        game.tick(25);
        Vec3 reached = drawn(1).toLocal(steered.feet());
        assertTrue(reached.minus(SPOT).length() > 0.3);
        assertAt(reached);
    }
}
