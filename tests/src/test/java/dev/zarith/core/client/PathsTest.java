package dev.zarith.core.client;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertNotNull;
import static org.junit.jupiter.api.Assertions.assertNull;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.zarith.core.block.BlockList;
import dev.zarith.core.constants.Layer;
import dev.zarith.core.math.Pos;
import dev.zarith.core.math.Pose;
import dev.zarith.reference.Edits;
import dev.zarith.standin.client.Light;
import java.io.IOException;
import java.nio.file.Files;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Which groups our shader draws, what they cost the card, and what takes over from it. */
class PathsTest extends ClientFixture {
    private static final int PAGE_BYTES = 4 * 17 * 17 * 17;

    @BeforeEach
    void offerTheShader() {
        graphics.compilesShader = true;
    }

    @ParameterizedTest
    @CsvSource({
        "own_shader = false, true, 0",
        "retained_buffers = false, false, 0",
        "shader pack, false, 0",
        "no compile, true, 0",
        "failed pass, true, 1",
        "failed link, true, 1",
        "full card, false, 2"
    })
    void theGamesVerticesTakeOverUntilTheCauseIsGone(String cause, boolean staysOnCard, int complaints)
            throws IOException {
        spawn(stone(12));
        assertTrue(frame().isPacked());
        Files.writeString(client.configFile, cause.contains("=") ? cause : "");
        graphics.hasShaderPack = cause.equals("shader pack");
        graphics.compilesShader = !cause.equals("no compile");
        graphics.isFull = cause.equals("full card");
        if (cause.startsWith("failed")) {
            forEachRun(frame(), Layer.SOLID, (_, _, _) -> {
                if (cause.endsWith("link")) {
                    throw new NoSuchMethodError("another mod has changed the game");
                }
                throw new IllegalStateException("missing uniform");
            });
        } else if (!graphics.hasShaderPack) {
            client.sessions.reload();
        }
        play(3);
        assertEquals(List.of(false, staysOnCard), List.of(frame().isPacked(), frame().isOnCard()));
        assertEquals(6 * 144 * 4, solidVertices().size());
        assertEquals(staysOnCard ? 1 : 0, graphics.open.size());
        assertEquals(complaints, screen.log.size(), screen.log::toString);

        Files.writeString(client.configFile, "");
        graphics.hasShaderPack = false;
        graphics.compilesShader = true;
        graphics.isFull = false;
        client.sessions.reload();
        play(1);
        assertTrue(frame().isPacked());
        assertEquals(6 * 144, quadsDrawn());
    }

    @Test
    void aGroupThatGrowsOrShrinksChangesPathOnceAndMissesNoFrame() {
        BlockList row = new BlockList();
        IntStream.range(0, 127).forEach(x -> row.add(x, 0, 0, state("stone")));
        spawn(row);
        assertFalse(frame().isPacked());
        Edits.set(server, ship.id(), 127, 0, 0, state("stone"));
        for (int blocks = 128; blocks >= 64; blocks--) {
            tick();
            assertEquals(4 * blocks + 2, quadsDrawn());
            assertTrue(frame().isPacked());
            Edits.remove(server, ship.id(), new Pos(blocks - 1, 0, 0));
        }
        tick();
        assertEquals(4 * (4 * 63 + 2), solidVertices().size());
        tick();
        assertEquals(List.of(), graphics.open);
    }

    @Test
    void aMoveSendsNoQuadAndAnEditOnlyItsBricks() {
        spawn(stone(40));
        play(5);
        long whole = graphics.bytesSent;
        for (int tick = 0; tick < 100; tick++) {
            ship.setPose(Pose.at(100 + 0.5 * tick, 68, -28));
            play(1);
        }
        play(10);
        // Under the open sky every section shares a page, so only a table of about 100 words can change.
        assertTrue(graphics.bytesSent - whole < 20_000, graphics.bytesSent - whole + " bytes");

        long moved = graphics.bytesSent;
        Edits.remove(server, ship.id(), new Pos(20, 39, 20));
        play(2);
        long edit = graphics.bytesSent - moved;
        assertTrue(edit >= 24 && edit < 9600 * 24 / 20, edit + " bytes");
    }

    @Test
    void aSectionIsSentAgainOnlyIfItHasChanged() {
        spawn(stone(6));
        play(1);
        long before = graphics.bytesSent;
        session().sectionChanged(6, 4, -2);
        play(1);
        assertEquals(before, graphics.bytesSent);
        assertTrue(isSimpleFromNearby());

        byte[] torch = Light.even(0);
        torch[(5 * 256 + 3 * 16 + 4) / 2] = 14;
        light.block.put(new Pos(6, 4, -2), torch);
        session().sectionChanged(6, 4, -2);
        assertFalse(isSimpleFromNearby(), "light that jumps needs a sample at each corner");
        assertEquals(1, (graphics.bytesSent - before) / PAGE_BYTES);
    }

    @Test
    void withNoTimeToSpareLightComesOverSeveralFramesAndTheGroupWaitsForIt() {
        spawn(scattered(6));
        play(1);
        assertNotNull(frame().list());
        int sections = light.reads;

        player.leave();
        player.onConnect = player.onConnect.andThen(next -> {
            next.graphics.meshTime = Duration.ZERO;
            next.graphics.compilesShader = true;
        });
        player.join();
        int most = 0;
        for (int tick = 0; tick < 100 && (frame() == null || frame().list() == null || quadsDrawn() == 0); tick++) {
            int before = light.reads;
            tick();
            frame();
            most = Math.max(most, light.reads - before);
        }
        assertTrue(quadsDrawn() > 0);
        assertTrue(most > 0 && most < sections / 2, most + " of " + sections + " sections in a frame");
    }

    @ParameterizedTest
    @CsvSource({"8, 32", "6, 200"})
    void aGroupWhoseLightDoesNotFitGetsTheGamesVertices(int row, int spacing) {
        BlockList blocks = new BlockList();
        for (int i = 0; i < row * row * row; i++) {
            Pos at = new Pos(i % row * spacing, i / row % row * spacing, i / row / row * spacing);
            blocks.add(at, state("stone"));
            // Each block lies at a corner of this section, so that it reads eight different pages.
            light.block.put(new Pos(6 + at.x() / 16, 4 + at.y() / 16, at.z() / 16 - 2), Light.even(7));
        }
        spawn(blocks, Pose.at(96, 64, -32));
        assertNull(frame().list());
        assertFalse(frame().isPacked());
        assertEquals(24 * blocks.size(), solidVertices().size());
        assertEquals(List.of(), screen.log);
    }

    @Test
    void theCardIsLeftEmptyWhenTheLastGroupGoes() {
        spawn(stone(12));
        assertEquals(6 * 144, quadsDrawn());
        ship.discard();
        tick();
        assertEquals(List.of(), graphics.open);

        long before = graphics.bytesSent;
        ship = null;
        spawn(stone(12));
        assertEquals(6 * 144, quadsDrawn());
        assertEquals(before, graphics.bytesSent - before, "the pages and the templates must come again");
    }

    @Test
    void aFrameHandsOverNoMoreThanItsBudgetNearestFirst() {
        player.leave();
        player.onConnect = player.onConnect.andThen(next -> {
            next.graphics.quadsPerFrame = 250;
            next.graphics.hasShaderPack = true;
        });
        player.join();
        List<Integer> farToNear = IntStream.of(130, 120, 110, 100)
                .mapToObj(x -> spawn(stone(4), Pose.at(x, 68, -28)))
                .toList();
        assertEquals(List.of(96, 96, 58, 0), quadsHandedOver(farToNear));
        assertEquals(List.of(58, 0, 96, 96), quadsHandedOver(farToNear));
        assertEquals(1, screen.log.size());
        graphics.isShadowPass = true;
        assertEquals(250, handOver(farToNear).stream().mapToInt(quads -> quads).sum());
    }

    private List<Integer> quadsHandedOver(List<Integer> groups) {
        scene().forEachSkipped(_ -> {});
        return handOver(groups);
    }

    private List<Integer> handOver(List<Integer> groups) {
        List<Integer> quads = new ArrayList<>();
        for (int id : groups) {
            DrawnGroup group = scene().prepare(id);
            scene().select(group, 1, 90, 68, -28, IDENTITY);
            quads.add(emitted(group, Layer.SOLID, IDENTITY).size() / 4);
        }
        return quads;
    }

    /** Blocks so far apart that each has sections of its own. */
    private BlockList scattered(int row) {
        BlockList blocks = new BlockList();
        IntStream.range(0, row * row * row)
                .forEach(i -> blocks.add(i % row * 32, i / row % row * 32, i / row / row * 32, state("stone")));
        return blocks;
    }

    private boolean isSimpleFromNearby() {
        DrawnGroup group = scene().prepare(ship.id());
        scene().select(group, 1, 90, 68, -28, IDENTITY);
        scene().draw(group, Layer.SOLID, IDENTITY);
        return graphics.isSimple;
    }

    private int quadsDrawn() {
        int[] total = {0};
        forEachRun(frame(), Layer.SOLID, (_, _, quads) -> total[0] += quads);
        return total[0];
    }
}
