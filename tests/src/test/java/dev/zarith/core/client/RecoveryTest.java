package dev.zarith.core.client;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertNotNull;
import static org.junit.jupiter.api.Assertions.assertNull;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.zarith.core.bridge.Traps;
import dev.zarith.core.math.Pos;
import dev.zarith.core.math.Pose;
import dev.zarith.core.math.Vec3;
import dev.zarith.reference.Edits;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Named;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** Real panics in the middle of a client's work. */
class RecoveryTest extends ClientFixture {

    @RegisterExtension
    final Traps traps = new Traps();

    private int bystander;

    static Stream<Named<String>> operations() {
        return Traps.operations(false);
    }

    @BeforeEach
    void build() {
        spawn(stone(2));
        bystander = spawn(stone(1), Pose.at(104, 68, -28));
    }

    @Test
    void aPanicInMeshingCostsThatMeshForTenSeconds() {
        List<Vertex> good = solidVertices();
        traps.once("mesh of group " + ship.id(), () -> assertNull(frame()));
        assertNotNull(scene().prepare(bystander));
        play(199);
        assertNull(frame());
        play(1);
        assertEquals(good, solidVertices());
    }

    @Test
    void aPanicInAPacketIsHealedByTheServer() {
        Edits.remove(server, ship.id(), Pos.ZERO);
        traps.once("packet", this::serverTick);
        assertNull(session().view(ship.id(), 0));
        assertNotNull(session().view(bystander, 0));
        play(2);
        assertEquals(7, session().view(ship.id(), 0).blocks());
        assertNotNull(frame());
    }

    @Test
    void aPanicInPlaybackIsHealedAndMovesArriveAgain() {
        for (int x = 1; x <= 10; x++) {
            ship.setPose(Pose.at(100 + x, 68, -28));
            traps.arm("playback", x == 5 ? 1 : 0);
            play(1);
        }
        play(10);
        assertEquals(1, traps.linesWith("trap at playback"));
        assertNear(
                new Vec3(110, 68, -28),
                session().view(ship.id(), 1).pose().toPose().origin());
        assertNotNull(scene().prepare(bystander));
    }

    @Test
    void aGroupWhosePacketsKeepPanickingIsHiddenAlone() {
        for (int attempt = 0; attempt < 3; attempt++) {
            server.startTracking(player.onServer().id(), ship.id());
            traps.once("packet", this::serverTick);
        }
        play(100);
        assertNull(session().view(ship.id(), 0));
        assertNotNull(scene().prepare(bystander));
        assertEquals(1, traps.linesWith("group " + ship.id() + " keeps causing panics"));
    }

    @Test
    void aHundredReconnectsLeaveNoHandleOpen() {
        long before = traps.openHandles();
        for (int reconnect = 0; reconnect < 100; reconnect++) {
            player.leave();
            player.join();
            tick();
            assertNotNull(frame());
        }
        assertEquals(before, traps.openHandles());
    }

    @ParameterizedTest
    @MethodSource("operations")
    void nothingIsThrownAtTheGameWhenAnOperationAlwaysPanics(String place) {
        player.teleport(HOME.toWorld(new Vec3(1.5, 2, 1.5)));
        traps.arm(place, Traps.ALWAYS);
        client.sessions.reload();
        for (int tick = 0; tick < 20; tick++) {
            serverTick();
            client.sessions.startTick(client.level(), false);
            session().aim().pick(100.5, 72, -27.5, 0, -1, 0, 10, MISS, 1);
            session().using().press();
            session().mining().press();
            session().mining().hold(true);
            player.body().tickWithPassengers();
            client.sessions.endTick(client.level());
            session().sectionChanged(6, 4, -2);
            session().scenery().placeArrows(0.5);
            session().seat(ship.id(), player.onServer().id());
            frame();
        }
        traps.disarm();
        play(200);
        assertTrue(solidVertices().size() >= 24 * 4);
    }
}
