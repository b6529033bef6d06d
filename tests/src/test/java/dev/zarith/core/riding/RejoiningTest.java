package dev.zarith.core.riding;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.zarith.core.math.Pose;
import dev.zarith.core.math.Vec3;
import dev.zarith.core.server.storage.Journal;
import dev.zarith.standin.entity.Key;
import dev.zarith.standin.server.GroupEntity;
import dev.zarith.standin.world.SavedEntity;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

/** A player leaves while under way, and comes back. */
class RejoiningTest extends ShipFixture {
    private static final Vec3 SPOT = new Vec3(5.25, -0.9375, -2.5);

    private SavedEntity unloaded;

    @BeforeEach
    void leaveUnderWay() {
        launch(deck(8, CARPET), FAR);
        board(SPOT);
        sail(new Vec3(-0.4, 0, 0.1), 0.02);
        game.tick(40);

        ann.leave();
        game.tick(500);
    }

    @Test
    void theyAreBackOnTheirSpotOfAShipThatHasSailedOn() {
        join();
        assertBoards();
    }

    @Test
    void theyHangInPlaceWhileTheShipIsSlowToArrive() {
        ship.isHidden = true;
        join();
        game.tick(10);
        for (int tick = 0; tick < 300; tick++) {
            game.tick(1);
            assertNear(pose().toWorld(SPOT), player.feet(), 6);
        }
        ship.isHidden = false;
        ship.reviewPairing(playerOnServer.port());
        assertBoards();
    }

    @Test
    void theyFindAShipThatUnloadedFarAwayBeforeARestart() throws IOException {
        Pose last = restart();
        // As an editor on Windows might leave it, with a line that is no berth.
        Files.writeString(berthFile(), "\uFEFF" + Files.readString(berthFile()).replace("\n", "\r\n") + "1 2 NaN\r\n");
        game.restart();
        join();
        game.tick(100);
        assertNear(last.toWorld(SPOT), player.feet(), 5);
        ship = (GroupEntity) game.level().entities.load(unloaded);
        assertBoards();
    }

    @Test
    void theyAreLetGoIfTheShipIsNoMore() throws IOException {
        Pose last = restart();
        join();
        game.tick(400);
        assertEquals(GROUND, player.feet().y(), 1e-9);
        assertTrue(last.toWorld(SPOT).y() > GROUND + 4 && playerOnServer.longestFall < 1);
        assertEquals(last.toWorld(SPOT).x(), player.feet().x(), 5);
        game.restart();
        assertEquals("", Files.readString(berthFile()));
    }

    @Test
    void oneWhoAppearsElsewhereStaysThere() {
        Vec3 bed = new Vec3(0, GROUND, 0);
        joinAt(bed);
        game.tick(30);
        assertEquals(bed, player.feet());
    }

    @Test
    void oneWhoWentOverboardIsNotPutBack() {
        join();
        game.tick(60);
        ann.face(180, 0);
        ann.keys(Key.FORWARD);
        game.tick(300);
        ann.keys();
        game.tick(30);
        Vec3 ashore = playerOnServer.feet();
        ann.leave();
        join();
        game.tick(30);
        assertNear(ashore, player.feet(), 1e-9);
    }

    @Test
    void oneWhoLeftSeatedStandsOnTheSeat() {
        join();
        game.tick(60);
        Vec3 seat = new Vec3(-6.5, SPOT.y(), 6.5);
        ship.seats = List.of(seat);
        playerOnServer.ride(ship);
        game.tick(10);
        ann.leave();
        game.tick(100);
        join();
        game.tick(80);
        assertNear(seat, spot(), 0.01);
    }

    private Pose restart() {
        Pose last = pose();
        unloaded = game.level().entities.unload(ship);
        game.tick(20);
        game.restart();
        return last;
    }

    private Path berthFile() {
        return Journal.pathOf("berths", game.level().port());
    }

    private void assertBoards() {
        game.tick(60);
        for (int tick = 0; tick < 100; tick++) {
            game.tick(1);
            assertNear(SPOT, spot(), 0.01);
        }
        assertTrue(player.onGround && playerOnServer.rider().isAboard());
        assertTrue(playerOnServer.longestFall < 1);
        assertTrusted();
    }
}
