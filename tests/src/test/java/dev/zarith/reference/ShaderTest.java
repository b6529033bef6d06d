package dev.zarith.reference;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertNotEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import dev.zarith.core.block.BlockList;
import dev.zarith.core.bridge.LightSource;
import dev.zarith.core.client.ClientConfig;
import dev.zarith.core.client.SceneFrames;
import dev.zarith.core.constants.Layer;
import dev.zarith.core.math.Pos;
import dev.zarith.core.math.Pose;
import dev.zarith.core.math.Rotation;
import dev.zarith.core.math.Vec3;
import dev.zarith.gl.Context;
import dev.zarith.gl.DrawnVertex;
import dev.zarith.gl.Lens;
import dev.zarith.gl.OpenGlCard;
import dev.zarith.gl.Shader;
import dev.zarith.standin.BakedBuild;
import dev.zarith.standin.Connection;
import dev.zarith.standin.Tool;
import java.awt.image.BufferedImage;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.stream.IntStream;
import javax.imageio.ImageIO;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** The GLSL that ships, on OpenGL 3.3, must give the vertices of the plain-Java mesher. */
class ShaderTest {
    private static final int GROUP = 1;

    private static final Comparison TO_ONE_LEVEL = new Comparison(4, 16);
    private static final List<Pose> POSES = SecondOpinionTest.POSES;

    private static OpenGlCard card;
    private static BakedBuild ship;

    private LightSource light = new Coast();
    private BakedBuild states = ship;
    private Connection connection;
    private SceneFrames frames;

    @BeforeAll
    static void open() throws IOException {
        assumeTrue(Context.isAvailable(), "there is no EGL");
        card = new OpenGlCard();
        ship = Tool.builtIn().bake(null, "minecraft:water[level=0]");
    }

    @AfterAll
    static void close() {
        if (card != null) {
            card.close();
        }
    }

    @AfterEach
    void leave() {
        if (connection != null) {
            frames.close();
            connection.close();
            connection = null;
        }
    }

    @ParameterizedTest
    @CsvSource({"smallhouse1.schem, 0, 5", "ship3.nbt, 0, 5", "uss-texas.schem, 1, 3", "island.litematic, 2, 4"})
    void realBuildsAgreeBesideTerrainAndAtSea(String name, int firstPose, int endPose) throws IOException {
        states = SecondOpinionTest.real(name);
        agreeAt(states.blocks(), POSES.subList(firstPose, endPose));
        assertEquals(Shader.FULL, card.shader);

        light = Coast.farOut();
        agreeAt(states.blocks(), List.of(POSES.get(2)));
        assertEquals(Shader.SIMPLE, card.shader);
    }

    @Test
    void heapsOfEveryBlockAgree() throws IOException {
        agreeAt(SecondOpinionTest.heap(states, 2), POSES);
        states = SecondOpinionTest.real("smallhouse1.schem");
        agreeAt(SecondOpinionTest.heap(states, 1), POSES);
        light = Coast.farOut();
        agreeAt(SecondOpinionTest.heap(states, 2), POSES);
        assertEquals(Shader.SIMPLE, card.shader);
    }

    @Test
    void theWorldBorderIsLikeTheOrigin() {
        Coast coast = new Coast();
        int sections = 29_999_000 / 16;
        light = (x, y, z, section) -> coast.read(x - sections, y, z + sections, section);
        Pose near = POSES.get(1);
        Pose far = new Pose(near.origin().plus(new Vec3(16.0 * sections, 0, -16.0 * sections)), near.rotation());
        agreeAt(ship.blocks(), List.of(far));
        List<Quad> atBorder = drawn(far.origin());

        light = coast;
        show(ship.blocks(), near, ClientConfig.DEFAULT);
        assertEquals(List.of(), new Comparison(1, 1).unlikePairs(atBorder, drawn(near.origin())));
    }

    @Test
    void editsShowInTheirFrame() {
        Map<Pos, Integer> blocks = new HashMap<>();
        BlockList heap = SecondOpinionTest.heap(states, 1);
        IntStream.range(0, heap.size())
                .forEach(i -> blocks.put(new Pos(heap.x(i), heap.y(i), heap.z(i)), heap.state(i)));
        Pose pose = POSES.get(1);
        agreeAt(heap, List.of(pose));
        Random random = new Random(5);
        // Enough to outgrow the buffer, and to reach sections that the heap did not.
        for (int round = 0; round < 12; round++) {
            for (int edit = 0; edit < 40; edit++) {
                Pos at = new Pos(random.nextInt(-5, 9 + 4 * round), random.nextInt(-2, 11), random.nextInt(-9, 5));
                if (blocks.remove(at) == null) {
                    blocks.put(at, random.nextInt(states.stateCount()));
                    Edits.set(connection.server(), GROUP, at.x(), at.y(), at.z(), blocks.get(at));
                } else {
                    Edits.remove(connection.server(), GROUP, at);
                }
            }
            tick();
            BlockList now = new BlockList();
            blocks.forEach(now::add);
            assertAgrees(now, 1);
        }
    }

    @Test
    void aChangeInTheWorldReachesEveryPageThatHoldsIt() {
        Coast coast = new Coast();
        Map<Pos, Integer> lamps = new HashMap<>();
        light = (x, y, z, section) -> {
            coast.read(x, y, z, section);
            Integer level = lamps.get(new Pos(x, y, z));
            if (level != null) {
                section.fill(level, 15 - level);
            }
        };
        // Around the corner that eight sections share.
        BlockList heap = SecondOpinionTest.heap(states, 2);
        agreeAt(heap, List.of(new Pose(new Vec3(-2, 60, 2), POSES.get(1).rotation())));
        for (int index = 0; index < 8; index++) {
            Pos section = new Pos(-(index & 1), 4 - (index >> 1 & 1), -(index >> 2));
            List<Quad> before = drawn(Vec3.ZERO);
            lamps.put(section, 13 - index);
            connection.client().invalidateLight(section.x(), section.y(), section.z());
            assertAgrees(heap, 1);
            assertNotEquals(before.toString(), drawn(Vec3.ZERO).toString());
        }
    }

    @Test
    void lightFollowsAFastShipBetweenTicks() {
        agreeAt(ship.blocks(), List.of(POSES.get(1)));
        for (int tick = 0; tick < 16; tick++) {
            Vec3 origin = POSES.get(1).origin().plus(new Vec3(2.3, 0, -1.1).times(tick));
            connection.server().setPose(GROUP, new Pose(origin, Rotation.about(new Vec3(0.1, 1, 0), tick * 0.05)));
            tick();
            assertAgrees(ship.blocks(), tick % 4 / 4.0);
        }
    }

    @Test
    void oldPagesMakeRoomForNewOnes() {
        // Each block reads pages of its own, some hundreds in all, and the atlas holds 1,680.
        BlockList scattered = new BlockList();
        IntStream.range(0, 144)
                .forEach(i ->
                        scattered.add(i % 12 * 19, 0, i / 12 * 19, ship.blocks().state(0)));
        show(scattered, POSES.getFirst(), ClientConfig.DEFAULT);
        long start = card.bytesSent;
        for (int stop = 0; stop < 12; stop++) {
            connection.teleport(GROUP, Pose.at(stop % 11 * 300.3, Coast.SEA_LEVEL - 8.5, 0.7));
            IntStream.range(0, 15).forEach(_ -> tick());
            assertAgrees(scattered, 1);
            assertEquals(Shader.FULL, card.shader);
        }
        long pages = (card.bytesSent - start) / (4 * 17 * 17 * 17);
        assertTrue(pages > 2000, "the atlas never filled: " + pages);
    }

    @Test
    void theSimpleSamplingServesBesideTerrainOnlyFromAfar() {
        show(SecondOpinionTest.heap(states, 2), POSES.getFirst(), ClientConfig.DEFAULT);
        // The heap ends 9 blocks along x from its origin.
        drawn(POSES.getFirst().origin().plus(new Vec3(9 + 63, 0, 0)));
        assertEquals(Shader.FULL, card.shader);
        drawn(POSES.getFirst().origin().plus(new Vec3(9 + 65, 0, 0)));
        assertEquals(Shader.SIMPLE, card.shader);
    }

    @Test
    void fogDoesNotTiltWithTheGroup() {
        Pose pose = POSES.get(3);
        Vec3 eye = pose.origin().plus(new Vec3(30, 40, 5));
        show(ship.blocks(), pose, ClientConfig.DEFAULT);
        List<DrawnVertex> inGrid = capture(eye, 1).get(Layer.SOLID);
        frames.staysInGrid = false;
        List<DrawnVertex> placed = capture(eye, 1).get(Layer.SOLID);
        assertTrue(inGrid.size() > 1000);
        for (int i = 0; i < inGrid.size(); i++) {
            DrawnVertex at = inGrid.get(i);
            Vec3 away = pose.toWorld(new Vec3(at.x(), at.y(), at.z())).minus(eye);
            assertEquals(
                    Math.max(Math.hypot(away.x(), away.z()), Math.abs(away.y())),
                    placed.get(i).fogDistance(),
                    0.01);
        }
    }

    /** The pictures stay in {@code tests/build/pictures}. */
    @Test
    void bothPathsDrawTheSamePicture() throws IOException {
        states = SecondOpinionTest.real("uss-texas.schem");
        BufferedImage shaded = picture(ClientConfig.DEFAULT, Shader.FULL);
        BufferedImage baked = picture(new ClientConfig(true, false, 100), Shader.BAKED);
        int covered = 0;
        int unlike = 0;
        for (int y = 0; y < baked.getHeight(); y++) {
            for (int x = 0; x < baked.getWidth(); x++) {
                covered += baked.getRGB(x, y) == baked.getRGB(0, 0) ? 0 : 1;
                unlike += Quad.largestDifference(bytes(baked.getRGB(x, y)), bytes(shaded.getRGB(x, y))) > 8 ? 1 : 0;
            }
        }
        assertTrue(covered > 50_000 && unlike < covered / 1000, unlike + " of " + covered + " pixels differ");
    }

    private BufferedImage picture(ClientConfig config, Shader expected) throws IOException {
        Pose pose = new Pose(new Vec3(5.3, Coast.SEA_LEVEL - 6.4, -11.8), Rotation.about(new Vec3(0.05, 1, 0), 0.6));
        show(states.blocks(), pose, config);
        frames.staysInGrid = false;
        Vec3 look = new Vec3(35, -25, 40);
        card.viewProjection = Lens.along(look);
        card.canvas().clear();
        frames.draw(pose.toWorld(states.size().corner().times(0.4)).minus(look), card.viewProjection, 1);
        assertEquals(expected, card.shader);
        BufferedImage picture = card.canvas().picture();
        Path folder = Files.createDirectories(Path.of("build", "pictures"));
        ImageIO.write(picture, "png", folder.resolve(expected + ".png").toFile());
        return picture;
    }

    private void agreeAt(BlockList blocks, List<Pose> poses) {
        show(blocks, poses.getFirst(), ClientConfig.DEFAULT);
        for (Pose pose : poses) {
            connection.teleport(GROUP, pose);
            frames.tick();
            assertAgrees(blocks, 1);
        }
    }

    private void show(BlockList blocks, Pose pose, ClientConfig config) {
        leave();
        connection = new Connection(states, light);
        connection.spawn(GROUP, blocks, pose);
        connection.awaitArrival(GROUP);
        frames = new SceneFrames(connection.client(), card, config);
        frames.staysInGrid = true;
    }

    private void tick() {
        connection.tick();
        frames.tick();
    }

    private void assertAgrees(BlockList blocks, double partialTick) {
        Pose pose = connection.client().view(GROUP, partialTick).pose().toPose();
        WorldSlice world = new WorldSlice(light, Sections.around(blocks, List.of(pose)));
        JavaMesher mesher = new JavaMesher(states, states.stateCount(), world);
        try (JavaMesher.Mesh mesh = mesher.mesh(new Volume(blocks), pose)) {
            TO_ONE_LEVEL.assertAgrees(Quad.of(capture(pose.origin(), partialTick)), mesher, mesh, pose);
        }
    }

    private List<Quad> drawn(Vec3 eye) {
        return Quad.of(capture(eye, 1));
    }

    private Map<Layer, List<DrawnVertex>> capture(Vec3 eye, double partialTick) {
        card.shader = null;
        Map<Layer, List<DrawnVertex>> all = card.capture(() -> frames.draw(eye, SceneFrames.everything(), partialTick));
        assertTrue(card.shader == Shader.FULL || card.shader == Shader.SIMPLE, "our shader drew nothing");
        return all;
    }

    private static int[] bytes(int rgb) {
        return new int[] {rgb & 255, rgb >> 8 & 255, rgb >> 16 & 255};
    }
}
