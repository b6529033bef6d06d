package dev.zarith.core.client;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.zarith.core.block.BlockList;
import dev.zarith.core.constants.Layer;
import dev.zarith.core.math.Pos;
import dev.zarith.core.math.Pose;
import dev.zarith.core.math.Rotation;
import dev.zarith.core.math.Vec3;
import dev.zarith.gl.Lens;
import dev.zarith.reference.Edits;
import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

/** Translucent quads on the card. They are vertices here, so that the test can read where each one is. */
class TranslucentTest extends ClientFixture {
    private static final Pose TURNED = new Pose(HOME.origin(), Rotation.about(new Vec3(0.2, 1, 0.1), 0.7));

    @BeforeEach
    void makeGlassTranslucent() {
        drawAsCubes();
    }

    @Test
    void everyRayMeetsItsPanesFromFarToNear() {
        spawn(panes(10), TURNED);
        play(5);
        Random random = new Random(3);
        int crossings = 0;
        for (int view = 0; view < 12; view++) {
            Vec3 eye = new Vec3(random.nextDouble(-9, 29), random.nextDouble(-9, 29), random.nextDouble(-9, 29));
            List<Pane> order = drawnFrom(eye);
            for (int ray = 0; ray < 100; ray++) {
                Vec3 look = new Vec3(random.nextDouble(19), random.nextDouble(19), random.nextDouble(19)).minus(eye);
                double[] met = order.stream()
                        .mapToDouble(pane -> pane.meet(eye, look))
                        .filter(distance -> distance > 0)
                        .toArray();
                assertTrue(IntStream.range(1, met.length).allMatch(i -> met[i] < met[i - 1]), "from " + eye);
                crossings += Math.max(0, met.length - 1);
            }
        }
        assertTrue(crossings > 1000);
    }

    @Test
    void itIsSortedAgainOnlyWhenTheEyeHasMovedABlockInTheGridOrGlassHasChanged() {
        spawn(panes(6).add(1, 0, 0, state("stone")).add(1, 0, 1, state("stone")), TURNED);
        play(5);
        Vec3 eye = new Vec3(5.5, 5.5, 13);
        int all = drawnFrom(eye).size();
        assertTrue(all >= 3 * 216 && all < 6 * 216, "those that face away are left out: " + all);
        graphics.writes = 0;
        List<Pane> nearby = drawnFrom(eye.plus(new Vec3(0.5, 0.5, 0.5)));
        assertEquals(0, graphics.writes);
        assertEquals(all, nearby.size());

        drawnFrom(eye.plus(new Vec3(1.1, 0, 0)));
        assertEquals(1, graphics.writes);

        Edits.remove(server, ship.id(), new Pos(10, 10, 10));
        tick();
        assertTrue(drawnFrom(eye.plus(new Vec3(1.1, 0, 0))).stream()
                .noneMatch(
                        pane -> pane.centre().minus(new Vec3(10.5, 10.5, 10.5)).length() < 0.6));
    }

    @Test
    void noPaneThatFacesTheEyeIsMissingBetweenSorts() {
        spawn(panes(10), TURNED);
        play(5);
        for (double x = -3; x < 22; x += 0.3) {
            Vec3 eye = new Vec3(x, 9.5, 9.5);
            long facing = drawnFrom(eye).stream()
                    .filter(pane -> pane.normal().dot(eye.minus(pane.centre())) > 0)
                    .count();
            // A cube shows a face along each axis, unless the eye is between that pair of faces.
            boolean isBetween = x >= 0 && x <= 19 && x % 2 <= 1;
            assertEquals(3000 - (isBetween ? 100 : 0), facing, "at " + x);
        }
    }

    @Test
    void aHugeOrderComesOverSeveralFramesAndTheOldOneServesMeanwhile() {
        spawn(panes(28));
        play(5);
        List<Integer> drawn = new ArrayList<>();
        for (int frame = 0; frame < 2; frame++) {
            long before = graphics.bytesSent;
            DrawnGroup group = scene().prepare(ship.id());
            scene().select(group, 1, 130, 100, 0, IDENTITY);
            forEachRun(group, Layer.TRANSLUCENT, (_, _, quads) -> drawn.add(quads));
            assertEquals(24 * (65_536 + 200), graphics.bytesSent - before, 24 * 400);
        }
        assertEquals(List.of(6 * 21_952, 6 * 21_952), drawn);
    }

    @Test
    void groupsAreDrawnFromFarToNear() {
        int[] ids = IntStream.of(7, 5, 6)
                .map(side -> spawn(panes(side), Pose.at(100 + 30 * side, 68, -28)))
                .toArray();
        for (int id : ids) {
            DrawnGroup group = scene().prepare(id);
            scene().select(group, 1, 90, 68, -28, IDENTITY);
            scene().queueTranslucent(group, IDENTITY);
        }
        List<Integer> drawn = new ArrayList<>();
        graphics.whenDrawing = (_, runs) -> drawn.add(runs.quads(0) / 6);
        scene().drawTranslucent();
        scene().drawTranslucent();
        assertEquals(List.of(343, 216, 125), drawn);
    }

    /** Cubes of glass with gaps between them. */
    private BlockList panes(int row) {
        BlockList blocks = new BlockList();
        IntStream.range(0, row * row * row)
                .forEach(i -> blocks.add(i % row * 2, i / row % row * 2, i / row / row * 2, state(GLASS)));
        return blocks;
    }

    /** For an eye in the grid that looks at its middle. */
    private List<Pane> drawnFrom(Vec3 eye) {
        Vec3 at = TURNED.toWorld(eye);
        DrawnGroup group = scene().prepare(ship.id());
        scene().select(
                        group,
                        1,
                        at.x(),
                        at.y(),
                        at.z(),
                        Lens.along(TURNED.toWorld(new Vec3(6, 6, 6)).minus(at)));
        List<Pane> panes = new ArrayList<>();
        graphics.whenDrawing = (memory, runs) -> {
            ByteBuffer indices = content(runs.order());
            for (int quad = 0; quad < runs.quads(0); quad++) {
                int first = quad;
                Vec3[] corners = IntStream.range(0, 3)
                        .map(corner -> 28 * indices.getInt(4 * (6 * first + corner)))
                        .mapToObj(start -> new Vec3(
                                content(memory).getFloat(start),
                                content(memory).getFloat(start + 4),
                                content(memory).getFloat(start + 8)))
                        .toArray(Vec3[]::new);
                Vec3 normal = corners[1].minus(corners[0]).cross(corners[2].minus(corners[1]));
                panes.add(new Pane(corners[0].plus(corners[2]).times(0.5), normal));
            }
        };
        scene().draw(group, Layer.TRANSLUCENT, IDENTITY);
        return panes;
    }

    private record Pane(Vec3 centre, Vec3 normal) {
        /** How far along a ray it shows its front, or 0. */
        double meet(Vec3 eye, Vec3 look) {
            double along = centre.minus(eye).dot(normal) / look.dot(normal);
            Vec3 off = eye.plus(look.times(along)).minus(centre);
            boolean isInside = Math.max(Math.abs(off.x()), Math.max(Math.abs(off.y()), Math.abs(off.z()))) < 0.5;
            return isInside && look.dot(normal) < 0 ? along : 0;
        }
    }
}
