package dev.zarith.reference;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import dev.zarith.core.block.BlockList;
import dev.zarith.core.math.Pose;
import dev.zarith.core.math.Rotation;
import dev.zarith.core.math.Vec3;
import dev.zarith.standin.BakedBuild;
import dev.zarith.standin.Connection;
import dev.zarith.standin.Tool;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** The library and the plain-Java mesher must give the same quads, in the same colours and light. */
class SecondOpinionTest {
    private static final int GROUP = 1;
    /** Both round as they blend, in different orders. Colours are out of 255, and light out of 240. */
    private static final int COLOUR_TOLERANCE = 3;

    private static final int LIGHT_TOLERANCE = 3;

    /** In blocks: about how far apart the two may put a point before they round it to a 256th of a block. */
    private static final double NUDGE = 1.0 / 2048;

    private static final List<Pose> POSES = List.of(
            Pose.at(-7, Coast.SEA_LEVEL - 9, 3),
            turned(new Vec3(0.1, 1, 0.05), 0.6),
            turned(new Vec3(-0.2, 1, 0.1), 2.9),
            turned(new Vec3(1, 0.1, 0.2), 1.4),
            turned(new Vec3(0.1, 0.2, 1), 3));

    @Test
    void onTheBuiltInShip() throws IOException {
        BakedBuild ship = Tool.builtIn().bake(null);
        compare(ship, ship.blocks());
    }

    @Test
    void onRandomHeapsOfBuiltInBlocks() throws IOException {
        compareHeaps(Tool.builtIn().bake(null, "minecraft:water[level=0]"));
    }

    @Test
    void onRandomHeapsOfRealBlocks() throws IOException {
        compareHeaps(real("island.litematic"));
    }

    @ParameterizedTest
    @ValueSource(strings = {"smallhouse1.schem", "ship3.nbt", "uss-texas.schem", "island.litematic"})
    void onRealBuilds(String name) throws IOException {
        BakedBuild build = real(name);
        compare(build, build.blocks());
    }

    private static Pose turned(Vec3 axis, double radians) {
        return new Pose(new Vec3(5.3, Coast.SEA_LEVEL - 3.4, -11.8), Rotation.about(axis, radians));
    }

    private static BakedBuild real(String name) throws IOException {
        Path file = Path.of(System.getProperty("zarith.shared", ""), "structures", name);
        String assets = System.getProperty("zarith.assets");
        assumeTrue(Files.exists(file), "there is no " + file);
        assumeTrue(assets != null, "ZARITH_ASSETS is not set");
        return new Tool(List.of(Path.of(assets)), _ -> {}).bake(file);
    }

    /** Sparse to dense, around the grid's origin, so that they cross bricks and have negative positions. */
    private static void compareHeaps(BakedBuild states) {
        for (int seed = 1; seed <= 4; seed++) {
            Random random = new Random(seed);
            BlockList heap = new BlockList();
            for (int cell = 0; cell < 14 * 14 * 14; cell++) {
                if (random.nextInt(100) < 24 * seed - 15) {
                    heap.add(cell % 14 - 5, cell / 196 - 3, cell / 14 % 14 - 9, random.nextInt(states.stateCount()));
                }
            }
            compare(states, heap);
        }
    }

    /** The first pose tests a whole mesh; the others a relight, at last with other sides of the grid up. */
    private static void compare(BakedBuild states, BlockList blocks) {
        Coast light = new Coast();
        WorldSlice world = new WorldSlice(light, Sections.around(blocks, POSES));
        JavaMesher mesher = new JavaMesher(states, states.stateCount(), world);
        JavaMesher.Mesh mesh = mesher.mesh(new Volume(blocks), POSES.getFirst());
        try (Connection connection = new Connection(states, light)) {
            connection.spawn(GROUP, blocks, POSES.getFirst());
            connection.awaitArrival(GROUP);
            for (Pose pose : POSES) {
                if (pose != POSES.getFirst()) {
                    connection.teleport(GROUP, pose);
                    mesh = mesher.relight(mesh, pose);
                }
                List<Quad> library = Quad.of(Frames.of(connection.client(), GROUP, 1, null));
                List<Pair> unlike = unlikePairs(library, Quad.of(mesh));
                forgiveRounding(unlike, mesher, mesh, pose);
                assertEquals(0, unlike.size(), () -> "quads differ at " + pose + ", such as " + unlike.getFirst());
            }
        } finally {
            mesh.close();
        }
    }

    private static List<Pair> unlikePairs(List<Quad> library, List<Quad> java) {
        assertTrue(library.size() > 100, "there is next to nothing to compare");
        assertEquals(java.size(), library.size(), "quads");
        List<Pair> unlike = new ArrayList<>();
        for (int i = 0; i < library.size(); i++) {
            Pair pair = new Pair(library.get(i), java.get(i));
            assertTrue(pair.library().hasShapeOf(pair.java()), pair::toString);
            if (!looksAlike(pair.library(), pair.java())) {
                unlike.add(pair);
            }
        }
        return unlike;
    }

    /**
     * Beside terrain, a point that rounds the other way can change a face by half a level. Drops the pairs that agree
     * once Java's group is nudged.
     */
    private static void forgiveRounding(List<Pair> unlike, JavaMesher mesher, JavaMesher.Mesh mesh, Pose pose) {
        for (int i = 0; i < 27 && !unlike.isEmpty(); i++) {
            Vec3 nudge = new Vec3(i % 3 - 1, i / 3 % 3 - 1, i / 9 - 1).times(NUDGE);
            ByteBuffer nudged = mesher.relight(mesh, new Pose(pose.origin().plus(nudge), pose.rotation()))
                    .buffer();
            unlike.removeIf(pair -> looksAlike(
                    pair.library(),
                    Quad.read(pair.java().layer(), nudged, pair.java().index())));
        }
    }

    private static boolean looksAlike(Quad one, Quad other) {
        return Quad.largestDifference(one.colours(), other.colours()) <= COLOUR_TOLERANCE
                && Quad.largestDifference(one.light(), other.light()) <= LIGHT_TOLERANCE;
    }

    private record Pair(Quad library, Quad java) {}
}
