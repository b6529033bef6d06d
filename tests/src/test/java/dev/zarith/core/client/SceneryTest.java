package dev.zarith.core.client;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertNotNull;
import static org.junit.jupiter.api.Assertions.assertNull;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.zarith.core.block.BlockList;
import dev.zarith.core.bridge.generated.ArrowsCalls.Strike;
import dev.zarith.core.client.port.Shade;
import dev.zarith.core.math.Pos;
import dev.zarith.core.math.Pose;
import dev.zarith.core.math.Vec3;
import dev.zarith.reference.Edits;
import dev.zarith.standin.client.Light;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.CompletableFuture;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

/** Shade and pinned arrows. The sky reaches sections 3 and 4; those below are dark. */
class SceneryTest extends ClientFixture {
    private static final int ARROW = 900;

    @BeforeEach
    void lightTheWorld() {
        for (int x = 5; x <= 7; x++) {
            for (int y = -5; y <= 4; y++) {
                for (int z = -3; z <= -1; z++) {
                    light.sky.put(new Pos(x, y, z), Light.even(y < 3 ? 0 : 15));
                }
            }
        }
    }

    @Test
    void shadeStartsOnTheTwentiethTickThoughTheGroupWasNeverDrawn() {
        spawn(stone(5));
        rest(18);
        assertNull(Shade.of(screen));
        assertEquals(List.of(), screen.rebuilt);
        tick();
        assertEquals(
                List.of(15, 14, 13, 12, 13, 14, 15),
                List.of(99, 100, 101, 102, 103, 104, 105).stream()
                        .map(x -> screen.skyLight(15, x, 60, -26))
                        .toList());
        assertEquals(15, screen.skyLight(15, 102, 73, -26));
        assertEquals(0, screen.skyLight(2, 102, 60, -26));
        assertEquals(73, Shade.of(screen).rainHeight(64, 100, -28));
        assertEquals(90, Shade.of(screen).rainHeight(90, 100, -28));
        assertEquals(74, Shade.of(screen).splashHeight(64, 100, -28));
        assertEquals(90, Shade.of(screen).splashHeight(90, 100, -28));
        assertEquals(64, Shade.of(screen).rainHeight(64, 99, -28));
        assertEquals(64, Shade.of(screen).rainHeight(64, 0, 0));
        assertTrue(Shade.of(screen).reaches(6, -2));
        assertFalse(Shade.of(screen).reaches(7, -2));
        assertNull(Shade.of(new Object()));
    }

    @Test
    void onlySectionsThatReadChangedLightAreRebuiltAndOnlyOnce() {
        spawn(stone(5));
        screen.whenRebuilding = () -> assertNotNull(Shade.of(screen));
        rest(60);
        // The top faces of section 2 read the lowest cells of section 3.
        assertRebuilt(new Pos(6, 2, -2), new Pos(6, 3, -2), new Pos(6, 4, -2));

        Edits.set(server, ship.id(), 2, 5, 2, state("stone"));
        tick();
        assertRebuilt(new Pos(6, 4, -2));
        assertEquals(14, screen.skyLight(15, 102, 73, -26));

        Edits.set(server, ship.id(), 2, 6, 2, state(GLASS));
        tick();
        assertRebuilt();
        assertEquals(75, Shade.of(screen).rainHeight(64, 102, -26));
    }

    @Test
    void shadeAtASectionsEdgeRebuildsTheNeighbourToo() {
        light.sky.remove(new Pos(6, 3, -2));
        spawn(stone(1), Pose.at(111, 70, -28));
        rest(20);
        assertRebuilt(new Pos(6, 3, -2), new Pos(7, 3, -2), new Pos(6, 4, -2), new Pos(7, 4, -2));
    }

    @Test
    void movingEndsTheShadeAndLeavesAMeshingThreadItsSnapshot() {
        spawn(stone(5));
        rest(20);
        Shade snapshot = Shade.of(screen);
        screen.rebuilt.clear();
        ship.setPose(Pose.at(100, 69, -28));
        rest(5);
        assertNull(Shade.of(screen));
        assertRebuilt(new Pos(6, 2, -2), new Pos(6, 3, -2), new Pos(6, 4, -2));
        // The library would refuse this thread.
        assertEquals(
                12,
                CompletableFuture.supplyAsync(() -> snapshot.skyLight(15, 102, 60, -26))
                        .join());
    }

    @Test
    void shadeEndsWithTheLevelAndWaitsWhileTheGameIsPaused() {
        spawn(stone(5));
        for (int i = 0; i < 30; i++) {
            clientTick(true);
        }
        assertNull(Shade.of(screen));
        rest(20);
        assertNotNull(Shade.of(screen));
        client.sessions.startTick(null, false);
        assertNull(Shade.of(screen));
    }

    @Test
    void aGroupsOwnVerticesAreNoDarkerOnceItShades() {
        BlockList table = new BlockList();
        for (int i = 0; i < 50; i++) {
            table.add(i % 5, i / 25 * 3, i / 5 % 5, state("stone"));
        }
        spawn(table);
        List<Vertex> before = solidVertices();
        assertTrue(before.stream().anyMatch(vertex -> vertex.light() >> 16 < 240));
        screen.whenRebuilding = () -> session().sectionChanged(6, 4, -2);
        play(80);
        assertEquals(12, screen.skyLight(15, 102, 69, -26));
        assertEquals(before, solidVertices());
    }

    @Test
    void aPinnedArrowIsWhereEachFrameDrawsItsSpot() {
        spawn(stone(2));
        Strike strike = server.arrows().strike(new Vec3(100.5, 72, -27.5), new Vec3(100.5, 69, -27.5), true);
        server.arrows().pin(ARROW, strike.pin(), strike.block());
        for (int tick = 1; tick <= 12; tick++) {
            ship.setPose(new Pose(HOME.origin().plus(new Vec3(tick * 0.5, 0, 0)), HOME.rotation()));
            tick();
        }
        for (double partial : new double[] {0, 0.3, 1}) {
            session().scenery().placeArrows(partial);
            Vec3 spot = session().view(ship.id(), partial).pose().toPose().toWorld(new Vec3(0.5, 2.05, 0.5));
            assertNear(spot, screen.placedArrows.get(ARROW).point());
            assertEquals(-90, screen.placedArrows.get(ARROW).pitch(), 1e-3);
            assertTrue(spot.x() > 103 && spot.x() < 106.4);
        }

        Edits.remove(server, ship.id(), new Pos(0, 1, 0));
        screen.placedArrows.clear();
        tick();
        session().scenery().placeArrows(1);
        assertEquals(Map.of(ARROW, new Vec3(0.5, 0, 0)), screen.launchedArrows);
        assertEquals(Map.of(), screen.placedArrows);
    }

    private void rest(int ticks) {
        for (int i = 0; i < ticks; i++) {
            tick();
        }
    }

    private void assertRebuilt(Pos... sections) {
        assertEquals(Set.of(sections), Set.copyOf(screen.rebuilt));
        assertEquals(sections.length, screen.rebuilt.size());
        screen.rebuilt.clear();
    }
}
