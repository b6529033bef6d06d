package dev.zarith.core.riding;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.zarith.core.math.Pos;
import dev.zarith.core.math.Pose;
import dev.zarith.core.math.Vec3;
import dev.zarith.standin.entity.Key;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** What the server makes of a player's moves on a fast deck, and of a link that stalls. */
class StallTest extends ShipFixture {
    private static final Vec3 AHEAD = new Vec3(1, 0, 0);
    private static final Vec3 SPOT = new Vec3(-3, 0, 2);

    @ParameterizedTest
    @CsvSource({"10, 24, 0", "30, 8, 0", "30, 100, 0.01", "100, 100, 0", "150, 100, 0.004"})
    void aPlayerKeepsTheirSpotThroughAStall(double speed, int ticks, double turn) {
        setSail(speed, turn);
        stall(ticks);
        for (int tick = 0; tick < 40; tick++) {
            game.tick(1);
            assertNear(SPOT, spot(), 0.01);
            assertNear(SPOT, pose().toLocal(playerOnServer.feet()), 0.01);
        }
        assertTrusted();
        assertEquals(0, playerOnServer.longestFall, 0.01);
    }

    @Test
    void oneWhoWalksAndJumpsDuringAStallEndsWhereTheyWalkedTo() {
        setSail(40, 0.005);
        head(AHEAD, Key.FORWARD, Key.JUMP);
        ann.line.isStalled = true;
        game.tick(30);
        ann.keys();
        stall(70);
        Vec3 reached = spot();
        game.tick(30);
        assertTrue(reached.x() > 0, reached.toString());
        assertNear(reached, spot(), 0.01);
        assertNear(reached, pose().toLocal(playerOnServer.feet()), 0.01);
        assertTrusted();
    }

    @Test
    void oneWhoRunsFartherThanTheGameAllowsAtOnceIsSetBackOnTheDeck() {
        setSail(60, 0);
        head(AHEAD, Key.FORWARD, Key.SPRINT);
        ann.line.isStalled = true;
        game.tick(60);
        ann.keys();
        stall(40);
        assertTrue(spot().x() > SPOT.x() + 15);
        game.tick(40);
        assertEquals(1, playerOnServer.connection.movedTooQuickly);
        // The game lets one packet, or a burst of them, go 10 blocks.
        assertEquals(SPOT.x() + 10, spot().x(), 0.5);
        assertNear(spot(), pose().toLocal(playerOnServer.feet()), 0.01);
    }

    @Test
    void theDecksSpeedExcusesNoLeapOfOnesOwn() {
        setSail(100, 0);
        player.place(drawn(1).toWorld(SPOT.plus(AHEAD.times(12))));
        game.tick(40);
        assertEquals(1, playerOnServer.connection.movedTooQuickly);
        assertNear(SPOT, spot(), 0.01);
    }

    @Test
    void aWallOfTheWorldStillStopsOneWhoseClientSaysTheyRodeThroughIt() {
        launch(deck(4, PLANKS), Pose.at(0, 100, 0));
        board(Vec3.ZERO);
        game.level().fill(new Pos(20, 100, -30), new Pos(20, 104, 30), "stone");
        ann.line.isStalled = true;
        sail(AHEAD.times(3), 0);
        game.tick(20);
        assertTrue(playerOnServer.feet().x() < 20);
        ann.line.isStalled = false;
        for (int tick = 0; tick < 30; tick++) {
            game.tick(1);
            assertTrue(playerOnServer.feet().x() < 20, playerOnServer.feet().toString());
        }
    }

    @Test
    void oneWhoJumpsOffAFastShipIsNotSetBack() {
        setSail(80, 0);
        head(new Vec3(0, 0, 1), Key.FORWARD, Key.SPRINT, Key.JUMP);
        game.tick(120);
        assertFalse(playerOnServer.rider().isAboard());
        assertTrue(player.feet().y() < FAR.origin().y() - 10);
        assertEquals(0, playerOnServer.connection.rubberBands);
    }

    @Test
    void sprintingCostsOnlyOnesOwnTravel() {
        setSail(30, 0.01);
        head(AHEAD, Key.FORWARD, Key.SPRINT);
        game.tick(40);
        ann.keys();
        game.tick(20);
        // The last blocks are slid, not sprinted.
        assertEquals(0.1 * spot().minus(SPOT).length(), playerOnServer.exhaustion, 0.05);
        assertTrue(playerOnServer.exhaustion > 1);
    }

    @Test
    void steppingOffALedgeOfARisingLiftIsNoJump() {
        Map<Pos, String> blocks = deck(8, PLANKS);
        blocks.put(new Pos(0, 5, 0), PLANKS);
        launch(blocks, FAR);
        board(new Vec3(0.5, 6, 0.5));
        sail(UP.times(2), 0);
        game.tick(20);
        head(AHEAD, Key.FORWARD);
        game.tick(25);
        assertEquals(0, playerOnServer.exhaustion);
        assertEquals(6, playerOnServer.longestFall, 0.01);
    }

    private void setSail(double speed, double turn) {
        launch(deck(20, PLANKS), heeled(FAR.origin(), 37, 0));
        board(SPOT);
        playerOnServer.connection.floatingMoves = 0;
        sail(new Vec3(-0.6, 0, 0.8).times(speed / 20), turn);
        game.tick(30);
    }

    private void stall(int ticks) {
        ann.line.isStalled = true;
        game.tick(ticks);
        ann.line.isStalled = false;
    }
}
