package dev.zarith.core.client;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertNotNull;
import static org.junit.jupiter.api.Assertions.assertNull;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.zarith.core.block.BlockList;
import dev.zarith.core.bridge.frame.GroupView;
import dev.zarith.core.bridge.frame.Hit;
import dev.zarith.core.client.port.VertexSink;
import dev.zarith.core.constants.Layer;
import dev.zarith.core.math.Pos;
import dev.zarith.core.math.Pose;
import dev.zarith.core.math.Rotation;
import dev.zarith.core.math.Vec3;
import dev.zarith.core.math.WorldBox;
import dev.zarith.standin.client.Light;
import java.io.IOException;
import java.lang.management.ManagementFactory;
import java.nio.file.Files;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.function.IntConsumer;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class SceneTest extends ClientFixture {
    /** Looks along -z with a right angle of view. */
    private static final float[] VIEW = {1, 0, 0, 0, 0, 1, 0, 0, 0, 0, -1, -1, 0, 0, -0.1f, 0};

    @ParameterizedTest
    @CsvSource({"1, 1, 1, 1, 100, 256", "30, 3, 3, 1, 100, 768", "30, 3, 3, 0.5, 100, 384", "1, 1, 1, 2, 25, 128"})
    void theDrawDistanceGoesByTheMeanEdge(int x, int y, int z, double viewScale, int percent, double range)
            throws IOException {
        Files.writeString(client.configFile, "draw_distance_percent = " + percent);
        spawn(stone(1).add(x - 1, y - 1, z - 1, state("stone")));
        assertNotNull(scene().inRange(ship.id(), 100 + x + range - 0.1, 68, -28, viewScale));
        assertNull(scene().inRange(ship.id(), 100 + x + range + 0.1, 68, -28, viewScale));
        assertNull(scene().inRange(ship.id() + 1, 100, 68, -28, viewScale));
    }

    @Test
    void theBoxHoldsATumblingGroupInEveryFrameAndLittleMore() {
        spawn(stone(1).add(-9, 4, 20, state("stone")));
        for (int tick = 0; tick < 60; tick++) {
            Rotation turn = Rotation.about(new Vec3(1, 2, -3), tick * 0.1);
            ship.setPose(new Pose(new Vec3(100 + 3 * tick, 68, -28), turn));
            tick();
            Extent box = scene().inRange(ship.id(), 100, 68, -28, 1).extent();
            for (double partial : new double[] {0, 0.5, 1}) {
                GroupView view = session().view(ship.id(), partial);
                WorldBox drawn = view.worldBounds();
                Vec3 below = drawn.min().minus(new Vec3(box.min(0), box.min(1), box.min(2)));
                Vec3 above = new Vec3(box.max(0), box.max(1), box.max(2)).minus(drawn.max());
                for (double gap : new double[] {below.x(), below.y(), below.z(), above.x(), above.y(), above.z()}) {
                    assertTrue(gap >= 0 && gap < 7, "tick " + tick + ": " + gap);
                }
            }
        }
    }

    @Test
    void groupsThatTheGameLeftOutOfAFrameAreNamed() {
        int first = spawn(stone(1));
        int second = spawn(stone(1));
        int third = spawn(stone(1));
        scene().markExtracted(second);
        scene().markExtracted(77);
        assertEquals(List.of(first, third), skipped());
        ship.discard();
        serverTick();
        assertEquals(List.of(second, third), skipped());
    }

    @Test
    void verticesComeMovedWithTurnedNormalsAndTheGamesColourOrder() {
        light.block.put(new Pos(6, 4, -2), Light.even(3));
        graphics.faceShades[1] = 0.9f;
        drawAsCubes();
        client.models.biomes = place -> place.x() > 0 ? 0x00FF00 : 0xFF0000;
        spawn(new BlockList().add(2, 0, 0, state("grass_block")));
        // A quarter turn about z, which takes x to y, and then a step.
        float[] matrix = {0, 1, 0, 0, -1, 0, 0, 0, 0, 0, 1, 0, 10, 20, 30, 1};
        List<Vertex> vertices = emitted(frame(), Layer.SOLID, matrix);
        assertEquals(24, vertices.size());
        for (int first = 0; first < 24; first += 4) {
            List<Vertex> quad = vertices.subList(first, first + 4);
            Vec3 middle = quad.stream()
                    .map(Vertex::position)
                    .reduce(Vec3::plus)
                    .orElseThrow()
                    .times(0.25);
            assertNear(
                    middle.minus(new Vec3(9.5, 22.5, 30.5)).times(2),
                    quad.getFirst().normal());
        }
        Vertex top = vertices.stream()
                .filter(vertex -> vertex.normal().x() < -0.9)
                .findFirst()
                .orElseThrow();
        assertEquals(List.of(3f, 0.25f, 48 | 240 << 16), List.of(top.u(), top.v(), top.light()));
        // Green, at the 0.9 that this level gives upward faces.
        assertEquals(0xff000000, top.argb() & 0xffff00ff);
        assertEquals(0.9 * 255, top.argb() >> 8 & 255, 1.5);

        int western = spawn(new BlockList().add(0, 0, 0, state("grass_block")), Pose.at(-50, 68, 0));
        DrawnGroup red = scene().prepare(western);
        scene().select(red, 1, 0, 0, 0, IDENTITY);
        assertEquals(0xff000000, emitted(red, Layer.SOLID, IDENTITY).getFirst().argb() & 0xff00ffff);
    }

    @Test
    void theCameraCullsWithRoomForBobbingButNotForAShaderPacksShadows() {
        spawn(stone(1));
        assertEquals(5, quadsSeenFrom(0.5, 0.5, 20), "all but the far face, as the eye is level with the rest");
        assertEquals(3, quadsSeenFrom(22, 5, 20), "just outside the view");
        assertEquals(0, quadsSeenFrom(26, 5, 20));
        graphics.hasShaderPack = true;
        tick();
        assertEquals(0, quadsSeenFrom(26, 5, 20));
        graphics.isShadowPass = true;
        assertEquals(6, quadsSeenFrom(26, 5, 20));
    }

    @Test
    void aGroupThatCannotBeMeshedIsLoggedAndTriedAgainLater() {
        client.models.whenAsked = () -> {
            throw new OutOfMemoryError("no direct memory");
        };
        spawn(stone(1));
        play(150);
        assertNull(frame());
        assertEquals(1, screen.log.size());
        client.models.whenAsked = () -> {};
        play(60);
        assertEquals(24, solidVertices().size());
    }

    @ParameterizedTest
    @ValueSource(booleans = {false, true})
    void aSteadyFrameAllocatesNothing(boolean withShader) {
        graphics.compilesShader = withShader;
        drawAsCubes();
        spawn(stone(12).add(0, 12, 0, state(GLASS)).add(1, 12, 0, state("chest")));
        int small = spawn(stone(1));
        int withNoEntity = spawn(stone(1), Pose.at(105, 81, -23));
        client.level().remove(withNoEntity);
        int[] work = new int[3];
        VertexSink sink = (_, _, _, _, _, _, _, _, _, _) -> work[0]++;
        graphics.whenDrawing = (_, runs) -> work[1] += runs.size();
        IntConsumer skipped = _ -> work[2]++;
        var threads = (com.sun.management.ThreadMXBean) ManagementFactory.getThreadMXBean();
        long allocated = 0;
        long uploaded = 0;
        for (int tick = 0; tick < 80; tick++) {
            // It sways within its sections, so each tick relights it, and moves the eye enough to sort it.
            ship.setPose(Pose.at(100 + tick % 2 * 0.2, 68, -28));
            tick();
            long bytesBefore = graphics.bytesSent;
            long before = threads.getCurrentThreadAllocatedBytes();
            Session session = session();
            session.aim().pick(105.5, 84, -22.5, 0, -1, 0, 5, MISS, 0.5);
            session.scene().inRange(ship.id(), 105, 90, 20, 1);
            DrawnGroup group = session.scene().prepare(ship.id());
            Hit target = session.aim().outlined(ship.id());
            session.mining().crackStage();
            session.view(ship.id(), 0.5);
            session.scene().markExtracted(ship.id());
            session.scene().forEachSkipped(skipped);
            session.scene().select(group, 0.5, 105 + tick % 2 * 9, 90, 20, VIEW);
            session.scene().draw(group, Layer.SOLID, IDENTITY);
            session.scene().queueTranslucent(group, IDENTITY);
            session.scene().drawTranslucent();
            DrawnGroup other = session.scene().prepare(small);
            session.scene().select(other, 0.5, 105, 90, 20, VIEW);
            other.emit(Layer.SOLID, IDENTITY, sink);
            // The first ticks load classes and size the lists.
            allocated += tick < 40 ? 0 : threads.getCurrentThreadAllocatedBytes() - before;
            uploaded += tick < 40 ? 0 : graphics.bytesSent - bytesBefore;
            assertNotNull(target);
        }
        assertEquals(0, allocated);
        assertTrue(uploaded > 0 && Arrays.stream(work).allMatch(count -> count > 0));
    }

    private List<Integer> skipped() {
        List<Integer> ids = new ArrayList<>();
        scene().forEachSkipped(ids::add);
        return ids;
    }

    private int quadsSeenFrom(double x, double y, double z) {
        DrawnGroup group = scene().prepare(ship.id());
        scene().select(group, 1, 100 + x, 68 + y, -28 + z, VIEW);
        return group.list().totalQuads();
    }
}
