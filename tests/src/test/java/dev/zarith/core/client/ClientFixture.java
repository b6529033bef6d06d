package dev.zarith.core.client;

import static org.junit.jupiter.api.Assertions.assertEquals;

import dev.zarith.core.block.BlockList;
import dev.zarith.core.bridge.Cubes;
import dev.zarith.core.bridge.NativeServer;
import dev.zarith.core.bridge.frame.Hit;
import dev.zarith.core.constants.GroupFlags;
import dev.zarith.core.constants.Layer;
import dev.zarith.core.math.Pose;
import dev.zarith.core.math.Vec3;
import dev.zarith.core.server.group.ServerGroup;
import dev.zarith.standin.Game;
import dev.zarith.standin.Player;
import dev.zarith.standin.client.Client;
import dev.zarith.standin.client.Graphics;
import dev.zarith.standin.client.Light;
import dev.zarith.standin.client.Screen;
import dev.zarith.standin.entity.Stance;
import dev.zarith.standin.server.GroupEntity;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.stream.IntStream;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.io.TempDir;

/** One player in an empty stand-in game. Their client ticks only Zarith, so they stay where they are put. */
abstract class ClientFixture {
    /** In section (6, 4, -2), four blocks from its lowest corner. */
    static final Pose HOME = Pose.at(100, 68, -28);

    static final float[] IDENTITY = {1, 0, 0, 0, 0, 1, 0, 0, 0, 0, 1, 0, 0, 0, 0, 1};
    static final double MISS = Double.POSITIVE_INFINITY;
    static final String GLASS = "glass";

    /** Every payload of the player's clients. */
    final List<byte[]> sent = new ArrayList<>();

    Game game;
    Player player;
    NativeServer server;
    Client client;
    Screen screen;
    Graphics graphics;
    Light light;

    /** The first group that a test has spawned. */
    ServerGroup ship;

    @BeforeEach
    void start(@TempDir Path folder) throws IOException {
        game = Game.empty(folder);
        game.setup.viewDistance = 32;
        game.setup.allowsFlight = true;
        server = game.level().groups().server();
        player = game.player("Ann");
        player.onConnect = next -> {
            client = next;
            screen = next.screen;
            graphics = next.graphics;
            light = next.light;
            screen.onSend = sent::add;
        };
        player.gear.breakProgress = 0.125f;
        player.join().teleport(new Vec3(90.5, 68, -40));
        Files.createDirectories(client.configFile.getParent());
    }

    @AfterEach
    void leave() {
        game.close();
        assertEquals(List.of(), graphics.open);
    }

    Session session() {
        return client.session();
    }

    Scene scene() {
        return session().scene();
    }

    int state(String block) {
        return game.setup.states.number(block);
    }

    /**
     * Gives blocks the models of {@link Cubes}. The built-in set has no translucent block, and none with a renderer.
     */
    void drawAsCubes() {
        Map<String, Integer> looks = Map.of(GLASS, Cubes.GLASS, "grass_block", Cubes.TINTED, "chest", Cubes.CHEST);
        game.setup.states.models = state -> new Cubes().model(looks.getOrDefault(state.path(), Cubes.STONE));
    }

    BlockList stone(int side) {
        return Cubes.box(side, state("stone"));
    }

    /** Adds a driven group to the player's level. No client has heard of it yet. */
    ServerGroup add(BlockList blocks, Pose pose) {
        GroupEntity entity = new GroupEntity(player.onServer().level());
        entity.group().build(blocks, Map.of(), pose, GroupFlags.SOLID);
        entity.addToLevel();
        ship = ship == null ? entity.group() : ship;
        return entity.group();
    }

    /** Returns its id, after the tick that brings it to the client. */
    int spawn(BlockList blocks, Pose pose) {
        int id = add(blocks, pose).id();
        tick();
        return id;
    }

    int spawn(BlockList blocks) {
        return spawn(blocks, HOME);
    }

    void tick() {
        serverTick();
        clientTick(false);
    }

    void serverTick() {
        game.tickServer();
        game.deliver();
    }

    void clientTick(boolean paused) {
        client.isPaused = paused;
        client.tickGroups();
    }

    /** Ticks, with a frame after each. */
    void play(int ticks) {
        for (int i = 0; i < ticks; i++) {
            tick();
            frame();
        }
    }

    /** Draws all of the {@link #ship}. */
    DrawnGroup frame() {
        DrawnGroup group = ship == null ? null : scene().prepare(ship.id());
        if (group != null) {
            scene().select(group, 1, 0, 0, 0, IDENTITY);
        }
        return group;
    }

    /** Looks straight down from two blocks above a point of the plane that {@link #HOME} lies in. */
    Hit lookDownAt(double x, double z) {
        return lookDownFrom(new Vec3(100 + x, 70, -28 + z));
    }

    Hit lookDownFrom(Vec3 eye) {
        player.teleport(eye.minus(new Vec3(0, Stance.STANDING.eyeHeight, 0)));
        player.face(0, 90);
        client.startFrame(1);
        return session().aim().target();
    }

    /** The clicks that the server has been told of, read as {@code docs/dev/protocol.md} gives them. */
    List<String> requests() {
        return sent.stream()
                .map(payload -> {
                    String hand = payload[payload.length - 1] == 1 ? " off" : " main";
                    return switch (payload[0]) {
                        case 2 -> "mine";
                        case 5 -> "use" + hand;
                        case 6 -> "put out";
                        case 9 -> "place" + hand;
                        default -> null;
                    };
                })
                .filter(Objects::nonNull)
                .toList();
    }

    /** Draws a layer from the card, and names each run with the memory that holds its quads. */
    void forEachRun(DrawnGroup group, Layer layer, Run action) {
        graphics.whenDrawing = (memory, runs) -> IntStream.range(0, runs.size())
                .forEach(run -> action.draw(content(memory), runs.base() + runs.first(run), runs.quads(run)));
        scene().draw(group, layer, IDENTITY);
    }

    static ByteBuffer content(Object memory) {
        return ByteBuffer.wrap(((Graphics.Memory) memory).content).order(ByteOrder.LITTLE_ENDIAN);
    }

    static List<Vertex> emitted(DrawnGroup group, Layer layer, float[] matrix) {
        List<Vertex> vertices = new ArrayList<>();
        group.emit(
                layer,
                matrix,
                (x, y, z, argb, u, v, light, nx, ny, nz) ->
                        vertices.add(new Vertex(new Vec3(x, y, z), argb, u, v, light, new Vec3(nx, ny, nz))));
        return vertices;
    }

    List<Vertex> solidVertices() {
        return emitted(frame(), Layer.SOLID, IDENTITY);
    }

    static void assertNear(Vec3 expected, Vec3 actual) {
        assertEquals(0, expected.minus(actual).length(), 1e-4, () -> actual + " is not " + expected);
    }

    interface Run {
        void draw(ByteBuffer memory, int firstQuad, int quads);
    }

    record Vertex(Vec3 position, int argb, float u, float v, int light, Vec3 normal) {}
}
