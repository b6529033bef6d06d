package dev.zarith.reference;

import static org.junit.jupiter.api.Assumptions.assumeTrue;

import dev.zarith.core.block.BlockList;
import dev.zarith.core.math.Pose;
import dev.zarith.core.math.Rotation;
import dev.zarith.core.math.Vec3;
import dev.zarith.standin.BakedBuild;
import dev.zarith.standin.Connection;
import dev.zarith.standin.Tool;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Random;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** The library and the plain-Java mesher must give the same quads, in the same colours and light. */
class SecondOpinionTest {
    private static final int GROUP = 1;
    /** Both round as they blend, in different orders. */
    private static final Comparison CLOSELY = new Comparison(3, 3);

    static final List<Pose> POSES = List.of(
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

    static BakedBuild real(String name) throws IOException {
        Path file = Path.of(System.getProperty("zarith.shared", ""), "structures", name);
        String assets = System.getProperty("zarith.assets");
        assumeTrue(Files.exists(file), "there is no " + file);
        assumeTrue(assets != null, "ZARITH_ASSETS is not set");
        return new Tool(List.of(Path.of(assets)), _ -> {}).bake(file);
    }

    private static void compareHeaps(BakedBuild states) {
        for (int seed = 1; seed <= 4; seed++) {
            compare(states, heap(states, seed));
        }
    }

    /** Sparse to dense by the seed, around the grid's origin, so that it crosses bricks and has negative positions. */
    static BlockList heap(BakedBuild states, int seed) {
        Random random = new Random(seed);
        BlockList heap = new BlockList();
        for (int cell = 0; cell < 14 * 14 * 14; cell++) {
            if (random.nextInt(100) < 24 * seed - 15) {
                heap.add(cell % 14 - 5, cell / 196 - 3, cell / 14 % 14 - 9, random.nextInt(states.stateCount()));
            }
        }
        return heap;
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
                CLOSELY.assertAgrees(library, mesher, mesh, pose);
            }
        } finally {
            mesh.close();
        }
    }
}
