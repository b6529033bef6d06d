package dev.zarith.core.riding;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.zarith.core.block.BlockList;
import dev.zarith.core.math.Pose;
import dev.zarith.core.math.Rotation;
import dev.zarith.core.math.Vec3;
import dev.zarith.core.riding.BodyPort.Role;
import org.junit.jupiter.api.Test;

/** Players and mobs on a ship, through the real library and its packets. */
class RidingTest extends Harbour {
    private static final int MOB = 500;
    private static final Vec3 AHEAD = new Vec3(1, 0, 0);

    @Test
    void nobodyDriftsOnACarpetThinTurningDeck() {
        launch(Timber.deck(8, Timber.CARPET), FAR);
        Vec3 playersSpot = new Vec3(6.5, -0.9375, -3.5);
        Vec3 mobsSpot = new Vec3(-7, -0.9375, 7);
        Walker mob = serverCrowd.add(MOB, Role.OWN, FAR.toWorld(mobsSpot).plus(UP));
        board(playersSpot);
        floatingMoves = 0;
        sail(new Vec3(0.5, 0.01, 0.2), 0.05);
        for (int tick = 0; tick < 600; tick++) {
            run(1);
            assertNear(playersSpot, spot(), 1e-4);
            assertNear(mobsSpot, server.pose(ship).toLocal(mob.feet), 1e-4);
            assertTrue(player.onGround && mob.onGround && playerOnServer.onGround);
        }
        assertEquals(-Math.toDegrees(30), mob.yaw, 1e-6);
        assertEquals(0, rubberBands);
        assertEquals(0, floatingMoves);
        assertEquals(0, player.strides, 1e-4);
    }

    @Test
    void theCameraStaysWithTheDeckBetweenTicks() {
        launch(Timber.deck(8, Timber.PLANKS), FAR);
        board(new Vec3(5, 0, 0));
        sail(new Vec3(0.5, 0, 0), 0.05);
        for (int tick = 0; tick < 50; tick++) {
            run(1);
            // Some ticks have no frame.
            for (double partial = 0.1; partial < 1 && tick % 4 != 0; partial += 0.3) {
                clientRiders.startFrame(partial);
                Vec3 camera = player.drawnFrom.plus(
                        player.feet.minus(player.drawnFrom).times(partial));
                assertNear(new Vec3(5, 0, 0), drawn(partial).toLocal(camera), 0.003);
                double yaw = Math.toRadians(player.yaw);
                Vec3 look = new Vec3(-Math.sin(yaw), 0, Math.cos(yaw));
                assertNear(drawn(partial).rotation().apply(new Vec3(0, 0, 1)), look, 1e-4);
            }
        }
    }

    @Test
    void aSneakerOnAFastRaftStopsAtItsEdgeAndIsNeitherSetBackNorKicked() {
        launch(Timber.deck(2, Timber.PLANKS), FAR);
        board(Vec3.ZERO);
        floatingMoves = 0;
        sail(new Vec3(0, 0, 2), 0);
        player.sneaks = true;
        player.input = AHEAD;
        run(100);
        assertNear(new Vec3(2.29, 0, 0), spot(), 0.02);
        // The game has the player well astern of the raft.
        assertTrue(server.pose(ship).toLocal(playerOnServer.feet).z() < -12);
        sail(Vec3.ZERO, 0);
        run(30);
        assertEquals(0, rubberBands);
        assertEquals(0, floatingMoves);
    }

    @Test
    void jumpsOnALiftHurtNobodyButAFallOntoItDoes() {
        BlockList blocks = Timber.deck(8, Timber.PLANKS).add(0, 9, 0, Timber.PLANKS);
        launch(blocks, FAR);
        board(new Vec3(0.5, 10, 0.5));
        sail(UP.times(-1.5), 0);
        player.jumps = true;
        run(50);
        player.jumps = false;
        run(20);
        assertEquals(1.252, playerOnServer.longestFall, 0.01);
        player.input = AHEAD;
        run(8);
        player.input = Vec3.ZERO;
        run(30);
        assertEquals(10, player.longestFall, 1e-3);
        assertEquals(10, playerOnServer.longestFall, 0.01);
    }

    @Test
    void aPlayerStepsUpAndClimbsALadderUnderWayAndComesDownUnhurt() {
        BlockList blocks = Timber.deck(8, Timber.PLANKS).add(2, 0, 0, Timber.SLAB);
        for (int y = 0; y < 12; y++) {
            blocks.add(5, y, 0, Timber.LADDER).add(6, y, 0, Timber.PLANKS);
        }
        launch(blocks, new Pose(FAR.origin(), Rotation.about(new Vec3(0, 0, 1), -0.1)));
        board(new Vec3(0, 0, 0.5));
        sail(new Vec3(0.3, 0, 0.6), 0);
        player.input = AHEAD;
        run(95);
        assertTrue(spot().y() > 7 && playerOnServer.rider.climbs(), spot().toString());
        player.input = Vec3.ZERO;
        run(90);
        assertEquals(0, spot().y(), 0.05);
        assertTrue(playerOnServer.longestFall < 1, () -> "fell " + playerOnServer.longestFall);
    }

    @Test
    void aMobIsDrawnOnItsSpotOfAMovingDeckAndLeftToTheGameAtRest() {
        launch(Timber.deck(8, Timber.PLANKS), FAR);
        Vec3 spot = new Vec3(4, 0, 4);
        Walker mob = serverCrowd.add(MOB, Role.OWN, FAR.toWorld(spot).plus(UP));
        board(Vec3.ZERO);
        Walker shown = clientCrowd.add(MOB, Role.SHOWN, mob.feet);
        sail(new Vec3(1, 0, 0), 0.02);
        run(10);
        for (int tick = 0; tick < 50; tick++) {
            run(1);
            assertNear(spot, drawn(0).toLocal(shown.drawnFrom), 1e-4);
            assertNear(spot, drawn(1).toLocal(shown.feet), 1e-4);
        }
        assertEquals(0, shown.strides, 1e-3);

        mob.input = server.pose(ship).rotation().apply(AHEAD.times(-1));
        run(10);
        mob.input = Vec3.ZERO;
        run(40);
        Vec3 next = server.pose(ship).toLocal(mob.feet);
        assertNear(next, drawn(1).toLocal(shown.feet), 0.005);
        assertEquals(next.minus(spot).length(), shown.strides, 0.05);

        sail(Vec3.ZERO, 0);
        run(30);
        assertNear(mob.feet, shown.feet, 0.005);
        assertTrue(client.walking().survey().riders().isEmpty());
    }

    @Test
    void othersAreToldWhereOnTheDeckAPlayerIs() {
        launch(Timber.deck(8, Timber.PLANKS), FAR);
        board(new Vec3(3, 0, -2));
        sail(AHEAD, 0);
        run(30);
        // Every tracker gets the same packet, the player too.
        assertNear(player.feet, client.walking().survey().riders().getFirst().to(), 1e-3);

        player.role = Role.EXEMPT;
        run(12);
        assertFalse(playerOnServer.rider.isAboard());
        assertTrue(client.walking().survey().riders().isEmpty());
    }

    @Test
    void aHorseIsCarriedByItsRidersClient() {
        launch(Timber.deck(8, Timber.PLANKS), FAR);
        board(Vec3.ZERO);
        Walker horse = clientCrowd.add(MOB, Role.OWN, FAR.toWorld(new Vec3(3, 1, 0)));
        player.role = Role.EXEMPT;
        player.vehicle = horse;
        run(20);
        sail(AHEAD, 0.03);
        run(50);
        assertNear(new Vec3(3, 0, 0), drawn(1).toLocal(horse.feet), 1e-4);
        clientRiders.startFrame(1);
        assertTrue(horse.yaw < -45);
        assertEquals(horse.yaw, player.yaw, 1e-9);
    }

    @Test
    void aClaimFromAfarNeitherExcusesFlyingNorIsPassedOn() {
        launch(Timber.deck(2, Timber.PLANKS), FAR);
        board(Vec3.ZERO);
        assertTrue(playerOnServer.rider.isAboard());
        playerOnServer.feet = playerOnServer.feet.plus(UP.times(30));
        tickServerRiders();
        assertFalse(serverRiders.isSupported(playerOnServer.rider));
    }

    @Test
    void aShipPushesAMobOutOfItsWay() {
        launch(new BlockList().add(0, 0, 0, Timber.PLANKS), Pose.at(0, Walker.GROUND, 0));
        Walker mob = serverCrowd.add(MOB, Role.OWN, new Vec3(9, Walker.GROUND, 0.5));
        sail(AHEAD.times(3), 0);
        run(10);
        assertNear(new Vec3(31.3, Walker.GROUND, 0.5), mob.feet, 1e-6);
    }

    @Test
    void oneFarFromEveryGroupCostsNoCall() {
        launch(Timber.deck(8, Timber.PLANKS), FAR);
        board(Vec3.ZERO);
        for (Vec3 away : new Vec3[] {AHEAD.times(14), UP.times(-9), AHEAD.times(-5000)}) {
            long calls = client.nativeCalls();
            clientCrowd.add(MOB, Role.OWN, FAR.origin().plus(away)).tick(clientRiders);
            assertEquals(calls, client.nativeCalls());
        }
        long calls = client.nativeCalls();
        clientCrowd.add(MOB, Role.OWN, FAR.origin().plus(UP.times(3))).tick(clientRiders);
        assertEquals(calls + 1, client.nativeCalls());
        unload();
        run(30);
        assertTrue(serverRiders.isIdle() && clientRiders.isIdle());
    }

    @Test
    void anEntityWithBrokenNumbersIsLeftToTheGame() {
        launch(Timber.deck(8, Timber.PLANKS), FAR);
        Walker mob = serverCrowd.add(MOB, Role.OWN, FAR.origin().plus(UP));
        run(20);
        assertTrue(mob.rider.rides());
        mob.velocity = new Vec3(Double.NaN, 0, 0);
        sail(AHEAD, 0);
        run(2);
        assertFalse(mob.rider.rides());
    }
}
