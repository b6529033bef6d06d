package dev.zarith.core.bridge;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertNull;
import static org.junit.jupiter.api.Assertions.assertSame;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.zarith.core.bridge.frame.DrawList;
import dev.zarith.core.bridge.frame.GroupVertices;
import dev.zarith.core.constants.Layer;
import dev.zarith.core.constants.VertexLayout;
import dev.zarith.core.math.Pos;
import dev.zarith.core.math.Pose;
import dev.zarith.core.math.Side;
import dev.zarith.reference.Edits;
import dev.zarith.reference.Frames;
import java.nio.ByteBuffer;
import java.util.List;
import java.util.Random;
import java.util.Set;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

/** From a server's bytes to the vertices in Java's buffer. */
class VerticesTest extends Scene {
    @Test
    void aSolidSectionKeepsItsSkin() {
        GroupVertices vertices = show(Cubes.box(16, Cubes.STONE));
        assertEquals(6 * 16 * 16, vertices.drawList().quadsIn(Layer.SOLID));
        assertEquals(HOME, client.view(GROUP, 1).pose().toPose());
        assertEquals(Set.of(16f), seen(vertices, Side.UP, vertex -> vertex.getFloat(4)));
        assertEquals(Set.of(0f), seen(vertices, Side.WEST, vertex -> vertex.getFloat(0)));
        assertEquals(
                Set.of(List.of(1f, 0.25f)),
                seen(vertices, Side.UP, vertex -> List.of(vertex.getFloat(16), vertex.getFloat(20))));
        assertEquals(Set.of(List.of(0, 15)), seen(vertices, Side.UP, Scene::lightOf));
    }

    @Test
    void skippedFacesTintsAndSpecialBlocksComeFromTheSource() {
        GroupVertices vertices =
                show(Cubes.box(2, Cubes.GLASS).add(5, 0, 0, Cubes.TINTED).add(7, 1, -3, Cubes.CHEST));
        DrawList list = vertices.drawList();
        assertEquals(List.of(6, 0, 24), Layer.ALL.stream().map(list::quadsIn).toList());
        assertEquals(Set.of("ffffffff", "00ff00ff"), seen(vertices, Side.UP, Scene::colourOf));
        assertEquals(
                List.of(1, 7, 1, -3, Cubes.CHEST, 240 << 16),
                List.of(
                        list.specialCount(),
                        list.specialX(0),
                        list.specialY(0),
                        list.specialZ(0),
                        list.specialState(0),
                        list.specialLight(0)));

        server.teleport(GROUP, Pose.at(-100, 70, 0));
        assertEquals(Set.of("ffffffff", "ff0000ff"), seen(play(60), Side.UP, Scene::colourOf));
    }

    @Test
    void lightIsReadAgainOnceItIsInvalidated() {
        show(Cubes.box(1, Cubes.STONE));
        light.fill(new Pos(99, 71, -21), new Pos(101, 71, -19), 9, 2);
        assertEquals(Set.of(List.of(0, 15)), seen(play(45), Side.UP, Scene::lightOf));
        client.invalidateLight(100 >> 4, 71 >> 4, -20 >> 4);
        GroupVertices vertices = play(45);
        assertEquals(Set.of(List.of(9, 2)), seen(vertices, Side.UP, Scene::lightOf));
        // In its own shadow, and beyond the changed cells.
        assertEquals(Set.of(List.of(0, 14)), seen(vertices, Side.DOWN, Scene::lightOf));
    }

    @Test
    void aWorldBlockDarkensTheCornerBesideIt() {
        light.set(101, 71, -19, 0, 15, true);
        Set<List<Float>> dark = seen(
                show(Cubes.box(1, Cubes.STONE)),
                Side.UP,
                vertex -> colourOf(vertex).equals("ffffffff")
                        ? List.of()
                        : List.of(vertex.getFloat(0), vertex.getFloat(8)));
        assertEquals(Set.of(List.of(), List.of(1f, 1f)), dark);
    }

    @Test
    void aCameraLeavesOutWhatItCannotSee() {
        GroupVertices vertices = show(Cubes.box(4, Cubes.STONE));
        client.draw(vertices, 1, cameraAt(2, 2, 30));
        assertEquals(Set.of(4f), seen(vertices, Side.SOUTH, vertex -> vertex.getFloat(8)));
        assertEquals(Set.of(), seen(vertices, Side.NORTH, vertex -> vertex.getFloat(8)));
        assertEquals(0, client.draw(vertices, 1, cameraAt(2, 2, -30)).size());
    }

    @Test
    void aCopyThatTakesOnlyTheChangesStaysEqualAsTheBufferGrows() {
        GroupVertices vertices = show(Cubes.box(1, Cubes.STONE));
        int firstCapacity = vertices.buffer().capacity();
        ByteBuffer copy = ByteBuffer.allocate(1 << 22);
        Random random = new Random(3);
        for (int edit = 0; edit < 300; edit++) {
            for (int change = 0; change < vertices.changeCount(); change++) {
                int from = vertices.changeFirstQuad(change) * VertexLayout.QUAD_BYTES;
                copy.put(from, vertices.buffer(), from, vertices.changeQuads(change) * VertexLayout.QUAD_BYTES);
            }
            DrawList list = vertices.drawList();
            for (int range = 0; range < list.size(); range++) {
                int from = list.firstQuad(range) * VertexLayout.QUAD_BYTES;
                int length = list.quads(range) * VertexLayout.QUAD_BYTES;
                assertEquals(vertices.buffer().slice(from, length), copy.slice(from, length));
            }
            Edits.set(server, GROUP, random.nextInt(20), random.nextInt(20), random.nextInt(20), 1 + edit % 3);
            connection.tick();
            assertSame(vertices, frame());
        }
        assertTrue(vertices.buffer().capacity() > firstCapacity);
    }

    @Test
    void aStateIsAskedForOnceUntilItIsForgotten() {
        show(Cubes.box(9, Cubes.STONE));
        client.forgetMesh(GROUP);
        assertEquals(6 * 81, play(3).drawList().totalQuads());
        assertEquals(1, cubes.questions);
        client.drawing().forgetStates();
        assertEquals(6 * 81, frame().drawList().totalQuads());
        assertEquals(2, cubes.questions);
    }

    @Test
    void faceShadesAreASetting() {
        client.drawing().setSettings(true, new float[] {0.2f, 1, 1, 1, 1, 1});
        assertEquals(Set.of("333333ff"), seen(show(Cubes.box(1, Cubes.STONE)), Side.DOWN, Scene::colourOf));
    }

    @Test
    void aSourceThatThrowsOrCallsBackCostsOneFrame() {
        cubes.whenAsked = client::tick;
        Fixtures.assertBadCall("called the client that is asking it", () -> show(Cubes.box(1, Cubes.STONE)));
        cubes.whenAsked = () -> client.invalidateLight(0, 0, 0);
        assertEquals(6, frame().drawList().totalQuads());
    }

    @Test
    void aBufferThatIsOutgrownForgottenOrClosedCannotBeRead() {
        ByteBuffer outgrown = show(Cubes.box(1, Cubes.STONE)).buffer();
        IntStream.range(1, 1000).forEach(x -> Edits.set(server, GROUP, x, 0, 0, Cubes.STONE));
        ByteBuffer forgotten = play(1).buffer();
        assertThrows(IllegalStateException.class, () -> outgrown.get(0));
        forgotten.get(0);
        client.forgetMesh(GROUP);
        assertThrows(IllegalStateException.class, () -> forgotten.get(0));
        ByteBuffer closed = frame().buffer();
        closed.get(0);
        client.close();
        assertThrows(IllegalStateException.class, () -> closed.get(0));
    }

    @Test
    void verticesGoWithTheirGroupAndNoOther() {
        List<Integer> groups = List.of(-1, 5, GROUP, 3);
        groups.forEach(group -> connection.spawn(group, Cubes.box(1, Cubes.STONE), HOME));
        groups.forEach(connection::awaitArrival);
        List<GroupVertices> before =
                groups.stream().map(group -> client.update(group, null)).toList();
        List<ByteBuffer> buffers = before.stream().map(GroupVertices::buffer).toList();
        server.despawn(5);
        connection.tick();
        assertThrows(IllegalStateException.class, () -> buffers.get(1).get(0), "its memory is freed at once");
        assertEquals(0, before.get(1).buffer().capacity());
        assertEquals(buffers.get(0).getFloat(0), buffers.get(3).getFloat(0));
        assertNull(client.update(5, null));
        connection.spawn(5, Cubes.box(2, Cubes.STONE), HOME);
        connection.tick();
        assertEquals(
                List.of(true, false, true, true),
                groups.stream()
                        .map(group -> client.update(group, null))
                        .map(before::contains)
                        .toList());
        assertEquals(24, Frames.of(client, 5, 0, null).drawList().totalQuads());
    }
}
