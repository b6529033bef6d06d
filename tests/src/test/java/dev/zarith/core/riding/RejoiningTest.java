package dev.zarith.core.riding;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.zarith.core.math.Pose;
import dev.zarith.core.math.Vec3;
import java.io.IOException;
import java.nio.file.Files;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

/** A player leaves while under way, and comes back. */
class RejoiningTest extends Harbour {
    private static final Vec3 SPOT = new Vec3(5.25, -0.9375, -2.5);

    private Vec3 loggedOutAt;

    @BeforeEach
    void leaveUnderWay() {
        launch(Timber.deck(8, Timber.CARPET), FAR);
        board(SPOT);
        sail(new Vec3(-0.4, 0, 0.1), 0.02);
        run(40);
        loggedOutAt = playerOnServer.feet;
        leave();
        run(500);
        floatingMoves = 0;
    }

    @Test
    void theyAreBackOnTheirSpotOfAShipThatHasSailedOn() {
        join(loggedOutAt);
        track();
        assertBoards();
    }

    @Test
    void theyHangInPlaceWhileTheShipIsSlowToArrive() {
        join(loggedOutAt);
        run(10);
        for (int tick = 0; tick < 300; tick++) {
            run(1);
            assertNear(server.pose(ship).toWorld(SPOT), player.feet, 6);
        }
        track();
        assertBoards();
    }

    @Test
    void theyFindAShipThatUnloadedFarAwayBeforeARestart() throws IOException {
        Pose last = restart();
        // As an editor on Windows might leave it, with a line that is no berth.
        Files.writeString(berthFile(), "\uFEFF" + Files.readString(berthFile()).replace("\n", "\r\n") + "1 2 NaN\r\n");
        close();
        open();
        join(loggedOutAt);
        run(100);
        assertNear(last.toWorld(SPOT), player.feet, 5);
        launch(Timber.deck(8, Timber.CARPET), last);
        track();
        assertBoards();
    }

    @Test
    void theyAreLetGoIfTheShipIsNoMore() throws IOException {
        Pose last = restart();
        join(loggedOutAt);
        run(400);
        assertEquals(Walker.GROUND, player.feet.y(), 1e-9);
        assertEquals(last.toWorld(SPOT).x(), player.feet.x(), 5);
        serverRiders.close();
        assertEquals("", Files.readString(berthFile()));
    }

    @Test
    void oneWhoAppearsElsewhereStaysThere() {
        Vec3 bed = new Vec3(0, Walker.GROUND, 0);
        join(bed);
        run(30);
        assertEquals(bed, player.feet);
    }

    @Test
    void oneWhoWentOverboardIsNotPutBack() {
        join(loggedOutAt);
        track();
        run(60);
        player.input = new Vec3(0, 0, -1);
        run(300);
        Vec3 ashore = playerOnServer.feet;
        leave();
        join(ashore);
        run(30);
        assertNear(ashore, player.feet, 1e-9);
    }

    @Test
    void oneWhoLeftSeatedStandsOnTheSeat() {
        join(loggedOutAt);
        track();
        run(60);
        Vec3 seat = new Vec3(-6.5, SPOT.y(), 6.5);
        Walker entity = new Walker(ship, BodyPort.Role.EXEMPT, Vec3.ZERO);
        playerOnServer.vehicle = entity;
        playerOnServer.role = BodyPort.Role.EXEMPT;
        // As in the game: passengers are seated first, and the group moves at the end of the tick.
        playerOnServer.feet = server.pose(ship).toWorld(seat).minus(UP.times(0.6));
        server.setPose(ship, course.apply(server.pose(ship)));
        server.tick(0);
        entity.feet = server.pose(ship).origin();
        tickServerRiders();
        Vec3 saved = new Vec3(entity.feet.x(), playerOnServer.feet.y(), entity.feet.z());
        leave();
        run(100);
        join(saved);
        track();
        run(80);
        assertNear(seat, spot(), 0.01);
    }

    private Pose restart() {
        Pose last = server.pose(ship);
        unload();
        run(20);
        close();
        open();
        return last;
    }

    private void assertBoards() {
        run(60);
        for (int tick = 0; tick < 100; tick++) {
            run(1);
            assertNear(SPOT, spot(), 0.01);
        }
        assertTrue(player.onGround && playerOnServer.rider.isAboard());
        assertTrue(playerOnServer.longestFall < 1);
        assertEquals(0, rubberBands);
        assertEquals(0, floatingMoves);
    }
}
