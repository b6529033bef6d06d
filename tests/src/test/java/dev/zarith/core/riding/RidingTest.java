package dev.zarith.core.riding;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.zarith.core.math.Pos;
import dev.zarith.core.math.Pose;
import dev.zarith.core.math.Rotation;
import dev.zarith.core.math.Vec3;
import dev.zarith.standin.client.ShownEntity;
import dev.zarith.standin.entity.Gear;
import dev.zarith.standin.entity.Horse;
import dev.zarith.standin.entity.Key;
import dev.zarith.standin.server.Mob;
import java.util.Map;
import java.util.UUID;
import org.junit.jupiter.api.Test;

/** Players and mobs on a ship, through the real library and its packets. */
class RidingTest extends ShipFixture {

    private static final Vec3 AHEAD = new Vec3(1, 0, 0);

    @Test
    void nobodyDriftsOnACarpetThinTurningDeck() {
        launch(deck(8, CARPET), FAR);
        Vec3 playersSpot = new Vec3(6.5, -0.9375, -3.5);
        Vec3 mobsSpot = new Vec3(-7, -0.9375, 7);
        Mob mob = addMob(FAR.toWorld(mobsSpot).plus(UP));
        board(playersSpot);
        playerOnServer.connection.floatingMoves = 0;
        sail(new Vec3(0.5, 0.01, 0.2), 0.05);
        for (int tick = 0; tick < 600; tick++) {
            game.tick(1);
            assertNear(playersSpot, spot(), 1e-4);
            assertNear(mobsSpot, pose().toLocal(mob.feet()), 1e-4);
            assertTrue(player.onGround && mob.onGround && playerOnServer.onGround);
        }
        assertEquals(-Math.toDegrees(30), mob.yaw, 1e-6);
        assertTrusted();
        assertEquals(0, player.strides, 1e-4);
    }

    @Test
    void aSessionCarriesThePlayerOnAGroupThatWasNeverDrawnAndTellsTheServer() {
        ann.line.latency = 0;
        launch(deck(2, PLANKS), Pose.at(100, 68, -28));
        board(Vec3.ZERO);
        sail(AHEAD.times(0.5), 0);
        game.tick(35);
        assertNear(Vec3.ZERO, spot(), 1e-4);
        assertTrue(playerOnServer.rider().isAboard());
        assertEquals(0, ann.client().models.questions);
    }

    @Test
    void theCameraStaysWithTheDeckBetweenTicks() {
        launch(deck(8, PLANKS), FAR);
        board(new Vec3(5, 0, 0));
        ann.client().frameAt = 0;
        sail(new Vec3(0.5, 0, 0), 0.05);
        for (int tick = 0; tick < 50; tick++) {
            game.tick(1);
            // Some ticks have no frame.
            for (double partial = 0.1; partial < 1 && tick % 4 != 0; partial += 0.3) {
                ann.client().startFrame(partial);
                Vec3 camera = player.drawnFrom.plus(
                        player.feet().minus(player.drawnFrom).times(partial));
                assertNear(new Vec3(5, 0, 0), drawn(partial).toLocal(camera), 0.003);
                double yaw = Math.toRadians(player.yaw);
                Vec3 look = new Vec3(-Math.sin(yaw), 0, Math.cos(yaw));
                assertNear(drawn(partial).rotation().apply(new Vec3(0, 0, 1)), look, 1e-4);
            }
        }
    }

    @Test
    void aSneakerOnAFastRaftStopsAtItsEdgeAndIsNeitherSetBackNorKicked() {
        launch(deck(2, PLANKS), FAR);
        board(Vec3.ZERO);
        playerOnServer.connection.floatingMoves = 0;
        sail(new Vec3(0, 0, 2), 0);
        walkAhead(Key.FORWARD, Key.SNEAK);
        game.tick(100);
        assertNear(new Vec3(2.29, 0, 0), spot(), 0.02);
        // Her client draws the raft well astern.
        assertTrue(pose().toLocal(player.feet()).z() < -8);
        assertNear(spot(), pose().toLocal(playerOnServer.feet()), 0.005);
        sail(Vec3.ZERO, 0);
        game.tick(30);
        assertTrusted();
    }

    @Test
    void jumpsOnALiftHurtNobodyButAFallOntoItDoes() {
        Map<Pos, String> blocks = deck(8, PLANKS);
        blocks.put(new Pos(0, 9, 0), PLANKS);
        launch(blocks, FAR);
        board(new Vec3(0.5, 10, 0.5));
        sail(UP.times(-1.5), 0);
        ann.keys(Key.JUMP);
        game.tick(50);
        ann.keys();
        game.tick(20);
        assertEquals(1.252, playerOnServer.longestFall, 0.01);
        walkAhead(Key.FORWARD);
        game.tick(8);
        ann.keys();
        game.tick(30);
        assertEquals(10, player.longestFall, 1e-3);
        assertEquals(10, playerOnServer.longestFall, 0.01);
    }

    @Test
    void aPlayerStepsUpAndClimbsALadderUnderWayAndComesDownUnhurt() {
        Map<Pos, String> blocks = deck(8, PLANKS);
        blocks.put(new Pos(2, 0, 0), "oak_slab");
        for (int y = 0; y < 12; y++) {
            blocks.put(new Pos(5, y, 0), "ladder[facing=west]");
            blocks.put(new Pos(6, y, 0), PLANKS);
        }
        launch(blocks, new Pose(FAR.origin(), Rotation.about(new Vec3(0, 0, 1), -0.1)));
        board(new Vec3(0, 0, 0.5));
        sail(new Vec3(0.3, 0, 0.6), 0);
        walkAhead(Key.FORWARD);
        game.tick(95);
        assertTrue(spot().y() > 7 && playerOnServer.rider().climbs(), spot().toString());
        ann.keys();
        game.tick(90);
        assertEquals(0, spot().y(), 0.05);
        assertTrue(playerOnServer.longestFall < 1, () -> "fell " + playerOnServer.longestFall);
    }

    @Test
    void aMobIsDrawnOnItsSpotOfAMovingDeckAndLeftToTheGameAtRest() {
        launch(deck(8, PLANKS), FAR);
        Vec3 spot = new Vec3(4, 0, 4);
        Mob mob = addMob(FAR.toWorld(spot).plus(UP));
        board(Vec3.ZERO);
        ShownEntity shown = (ShownEntity) ann.client().level().find(mob.id());
        shown.strides = 0;
        sail(new Vec3(1, 0, 0), 0.02);
        game.tick(10);
        for (int tick = 0; tick < 50; tick++) {
            game.tick(1);
            assertNear(spot, drawn(0).toLocal(shown.drawnFrom), 1e-4);
            assertNear(spot, drawn(1).toLocal(shown.feet()), 1e-4);
        }
        assertEquals(0, shown.strides, 1e-3);

        // It has turned with the deck, so its right is the grid's -x.
        mob.input = AHEAD.times(-1);
        game.tick(10);
        mob.input = Vec3.ZERO;
        game.tick(40);
        Vec3 next = pose().toLocal(mob.feet());
        assertNear(next, drawn(1).toLocal(shown.feet()), 0.005);
        assertEquals(next.minus(spot).length(), shown.strides, 0.05);

        sail(Vec3.ZERO, 0);
        game.tick(30);
        assertNear(mob.feet(), shown.feet(), 0.005);
        assertTrue(ann.client().library().walking().survey().riders().isEmpty());
    }

    @Test
    void othersAreToldWhereOnTheDeckAPlayerIs() {
        launch(deck(8, PLANKS), FAR);
        board(new Vec3(3, 0, -2));
        sail(AHEAD, 0);
        game.tick(30);
        // Every tracker gets the same packet, the player too.
        assertNear(
                player.feet(),
                ann.client().library().walking().survey().riders().getFirst().to(),
                1e-3);

        ann.gear.mode = Gear.Mode.SPECTATOR;
        game.tick(12);
        assertFalse(playerOnServer.rider().isAboard());
        assertTrue(ann.client().library().walking().survey().riders().isEmpty());
    }

    @Test
    void aClaimFromAfarNeitherExcusesFlyingNorIsPassedOn() {
        launch(deck(2, PLANKS), FAR);
        board(Vec3.ZERO);
        assertTrue(playerOnServer.rider().isAboard());
        ann.line.isStalled = true;
        playerOnServer.place(playerOnServer.feet().plus(UP.times(30)));
        game.tickServer();
        assertFalse(game.level().riders().isSupported(playerOnServer.rider()));
    }

    @Test
    void aShipPushesAMobOutOfItsWay() {
        launch(Map.of(Pos.ZERO, PLANKS), Pose.at(0, GROUND, 0));
        Mob mob = addMob(new Vec3(9, GROUND, 0.5));
        sail(AHEAD.times(3), 0);
        game.tick(10);
        assertNear(new Vec3(31.3, GROUND, 0.5), mob.feet(), 1e-6);
    }

    @Test
    void oneFarFromEveryGroupCostsNoCall() {
        launch(deck(8, PLANKS), FAR);
        board(Vec3.ZERO);
        for (Vec3 away : new Vec3[] {AHEAD.times(14), UP.times(-9), AHEAD.times(-5000)}) {
            long calls = ann.client().library().nativeCalls();
            dropOnClient(FAR.origin().plus(away));
            assertEquals(calls, ann.client().library().nativeCalls());
        }
        long calls = ann.client().library().nativeCalls();
        dropOnClient(FAR.origin().plus(UP.times(3)));
        assertEquals(calls + 2, ann.client().library().nativeCalls(), "its move, and whether it is in a room");
        game.level().entities.unload(ship);
        game.tick(30);
        assertTrue(game.level().riders().isIdle()
                && ann.client().session().riders().isIdle());
    }

    @Test
    void anEntityWithBrokenNumbersIsLeftToTheGame() {
        launch(deck(8, PLANKS), FAR);
        Mob mob = addMob(FAR.origin().plus(UP));
        game.tick(20);
        assertTrue(mob.rider().rides());
        mob.velocity = new Vec3(Double.NaN, 0, 0);
        sail(AHEAD, 0);
        game.tick(2);
        assertFalse(mob.rider().rides());
    }

    /** What a tick asks about an entity that the client moves. */
    private void dropOnClient(Vec3 feet) {
        Horse horse = new Horse(ann.client().level(), 500, new UUID(0, 500));
        horse.place(feet);
        horse.findFluids();
        horse.move(UP.times(-0.08), false);
    }

    private void walkAhead(Key... keys) {
        ann.face(-90, 0);
        ann.keys(keys);
    }
}
