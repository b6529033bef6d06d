package dev.zarith.core.client;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.zarith.core.block.BlockList;
import dev.zarith.core.bridge.generated.EditsCalls.Found;
import dev.zarith.core.constants.Layer;
import dev.zarith.core.math.Pos;
import dev.zarith.core.math.Pose;
import dev.zarith.core.math.Rotation;
import dev.zarith.core.math.Vec3;
import dev.zarith.reference.Edits;
import dev.zarith.standin.client.Light;
import java.io.IOException;
import java.nio.file.Files;
import java.time.Duration;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Random;
import java.util.Set;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class RetainedTest extends ClientFixture {
    @Test
    void largeGroupsStayOnTheCardButNotSmallOnes() {
        spawn(stone(12));
        int small = spawn(stone(4));
        assertTrue(frame().isOnCard());
        assertFalse(scene().prepare(small).isOnCard());
    }

    @ParameterizedTest
    @ValueSource(strings = {"config", "shader pack", "vertex format", "full card"})
    void theCompatiblePathTakesOver(String reason) throws IOException {
        spawn(stone(12));
        assertTrue(frame().isOnCard());
        graphics.hasShaderPack = reason.equals("shader pack");
        graphics.takesOurVertices = !reason.equals("vertex format");
        if (reason.equals("config")) {
            Files.writeString(client.configFile, "retained_buffers = false");
            client.sessions.reload();
        } else if (reason.equals("full card")) {
            graphics.isFull = true;
            int refused = spawn(stone(12));
            assertFalse(scene().prepare(refused).isOnCard());
        }
        play(3);
        assertFalse(frame().isOnCard());
        assertEquals(List.of(), graphics.open);
        assertEquals(6 * 144 * 4, solidVertices().size());
        assertEquals(graphics.isFull ? 1 : 0, screen.log.size());
    }

    @Test
    void aStillGroupUploadsNothingAndAnEditOnlyItsBricks() {
        spawn(stone(40));
        play(5);
        long whole = graphics.bytesSent;
        play(100);
        assertEquals(whole, graphics.bytesSent);
        Edits.set(server, ship.id(), 20, 39, 20, state(GLASS));
        play(2);
        long edit = graphics.bytesSent - whole;
        assertTrue(edit >= 112 && edit < whole / 50, edit + " of " + whole);
    }

    @Test
    void aMoveSendsOnlyWhatDiffersAndInOneWrite() {
        spawn(stone(20));
        play(1);
        graphics.writes = 0;
        ship.setPose(Pose.at(101.5, 68, -28));
        play(10);
        assertEquals(0, graphics.writes, "the open sky is the same everywhere");
        for (int tick = 0; tick < 10; tick++) {
            ship.setPose(new Pose(new Vec3(100 + tick, 68, -28), Rotation.about(new Vec3(1, 2, 3), 0.1 * tick)));
            graphics.writes = 0;
            play(1);
        }
        assertEquals(1, graphics.writes);
    }

    @Test
    void theCardDrawsWhatTheCompatiblePathWouldThroughEditsGrowthAndLight() {
        drawAsCubes();
        spawn(stone(12));
        int[] states = {state("stone"), state(GLASS), state("grass_block")};
        Random random = new Random(11);
        Set<Object> buffers = new HashSet<>();
        for (int step = 0; step < 300; step++) {
            Edits.set(
                    server,
                    ship.id(),
                    random.nextInt(-8, 20),
                    random.nextInt(20),
                    random.nextInt(20),
                    states[random.nextInt(3)]);
            List<Found> cells = server.blocks(ship.id());
            Edits.remove(
                    server, ship.id(), cells.get(random.nextInt(cells.size())).position());
            light.block.put(new Pos(6, 4, -2), Light.even(step / 20));
            session().sectionChanged(6, 4, -2);
            tick();
            if (random.nextInt(4) > 0) {
                DrawnGroup group = frame();
                buffers.add(group.copy);
                List<String> expected = emitted(group, Layer.SOLID, IDENTITY).stream()
                        .map(vertex -> describe(vertex.position(), vertex.argb() >> 8 & 255, vertex.light()))
                        .toList();
                assertEquals(expected, onCard(group), "step " + step);
            }
        }
        assertTrue(buffers.size() > 1, "it never outgrew its buffer");
        assertEquals(3, graphics.open.size(), "the vertices, and two orders of the glass");
    }

    @Test
    void drawCallsJoinFacingsAndStayWithinTheIndexBuffer() {
        BlockList blocks = new BlockList();
        for (int i = 0; i < 12_000; i++) {
            blocks.add(i % 25 * 2, i / 25 % 25 * 2, i / 625 * 2, state("stone"));
        }
        spawn(blocks);
        play(5);
        List<Integer> calls = new ArrayList<>();
        forEachRun(frame(), Layer.SOLID, (_, first, quads) -> calls.addAll(List.of(first, quads)));
        assertEquals(List.of(0, 65_536, 65_536, 72_000 - 65_536), calls);
    }

    @Test
    void withNoTimeToSpareALargeGroupReachesTheCardWholeOverManyFrames() {
        graphics.meshTime = Duration.ZERO;
        BlockList blocks = new BlockList();
        for (int i = 0; i < 1000; i++) {
            blocks.add(i % 10 * 8, i / 10 % 10 * 8, i / 100 * 8, state("stone"));
        }
        spawn(blocks);
        int frames = 1;
        while (frames < 200 && solidVertices().size() < 24_000) {
            frames++;
        }
        assertTrue(frames > 10 && frames < 200, frames + " frames");
        assertEquals(24_000, onCard(frame()).size());
    }

    @Test
    void aGroupLeavesTheCardWhenItGoesOrStaysOutOfSight() {
        spawn(stone(12));
        frame();
        IntStream.range(0, 1199).forEach(_ -> tick());
        assertEquals(1, graphics.open.size());
        tick();
        assertEquals(0, graphics.open.size());
        assertEquals(6 * 144 * 4, onCard(frame()).size());
        ship.discard();
        tick();
        assertEquals(0, graphics.open.size());
    }

    private List<String> onCard(DrawnGroup group) {

        List<String> vertices = new ArrayList<>();
        forEachRun(group, Layer.SOLID, (card, first, quads) -> {
            for (int at = first * 112; at < (first + quads) * 112; at += 28) {
                Vec3 position = new Vec3(card.getFloat(at), card.getFloat(at + 4), card.getFloat(at + 8));
                vertices.add(describe(position, card.get(at + 13) & 255, card.getInt(at + 24)));
            }
        });
        return vertices;
    }

    private static String describe(Vec3 position, int green, int light) {
        return (int) position.x() + " " + (int) position.y() + " " + (int) position.z() + " " + green + " " + light;
    }
}
