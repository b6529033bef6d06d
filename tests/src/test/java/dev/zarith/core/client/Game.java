package dev.zarith.core.client;

import static org.junit.jupiter.api.Assertions.assertEquals;

import dev.zarith.core.block.BlockList;
import dev.zarith.core.bridge.Cubes;
import dev.zarith.core.bridge.NativeLibrary;
import dev.zarith.core.bridge.NativeServer;
import dev.zarith.core.bridge.frame.Hit;
import dev.zarith.core.bridge.generated.ServerCalls.Intent;
import dev.zarith.core.bridge.generated.ServerCalls.Sender;
import dev.zarith.core.client.port.ClientPorts;
import dev.zarith.core.client.port.ConnectionPort;
import dev.zarith.core.constants.GroupFlags;
import dev.zarith.core.constants.Layer;
import dev.zarith.core.math.Pose;
import dev.zarith.core.math.Vec3;
import dev.zarith.core.riding.Crowd;
import dev.zarith.reference.Edits;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.io.TempDir;

/** A stand-in for the game's client, with a real server on the other end. Its calls come in the game's order. */
abstract class Game implements ConnectionPort {
    static final int PLAYER = 1;
    static final int GROUP = 1000;
    /** In section (6, 4, -2), four blocks from its lowest corner. */
    static final Pose HOME = Pose.at(100, 68, -28);

    static final float[] IDENTITY = {1, 0, 0, 0, 0, 1, 0, 0, 0, 0, 1, 0, 0, 0, 0, 1};
    static final double MISS = Double.POSITIVE_INFINITY;

    final Crowd crowd = new Crowd();
    final Cubes cubes = new Cubes();
    final FakePlayer player = new FakePlayer();
    final FakeGraphics graphics = new FakeGraphics();
    final FakeLight light = new FakeLight();
    final FakeScenery scenery = new FakeScenery();
    final NativeServer server = new NativeServer(cubes::facts);
    final List<String> log = new ArrayList<>();
    final List<String> screen = new ArrayList<>();
    final List<byte[]> sent = new ArrayList<>();
    final List<Intent> intents = new ArrayList<>();
    Object level = new Object();
    NativeLibrary.Failure noLibrary;
    boolean serverListens = true;
    Path configFile;
    Sessions<Object> sessions;
    private long time;

    @BeforeEach
    void start(@TempDir Path folder) {
        configFile = folder.resolve(ClientConfig.FILE_NAME);
        sessions = new Sessions<>(
                _ -> new ClientPorts(this, cubes, light, graphics, player, player, crowd, scenery),
                () -> noLibrary,
                configFile,
                log::add);
    }

    @AfterEach
    void leave() {
        sessions.startTick(null, false);
        server.close();
        assertEquals(List.of(), graphics.open);
    }

    @Override
    public boolean canSend() {
        return serverListens;
    }

    @Override
    public void send(byte[] payload) {
        sent.add(payload);
        server.receive(new Sender(PLAYER, HOME.origin(), 10, true), payload);
    }

    @Override
    public void disconnect(String reason) {
        screen.add("disconnected: " + reason);
    }

    @Override
    public void tell(String message) {
        screen.add(message);
    }

    Session session() {
        return sessions.in(level);
    }

    Scene scene() {
        return session().scene();
    }

    void spawn(int group, BlockList blocks, Pose pose) {
        server.spawn(group, blocks, pose, GroupFlags.SOLID);
        server.startTracking(PLAYER, group);
        tick();
    }

    void spawn(BlockList blocks) {
        spawn(GROUP, blocks, HOME);
    }

    static BlockList stone(int side) {
        return Cubes.box(side, Cubes.STONE);
    }

    /** A server tick that grants all mining, then a client tick. */
    void tick() {
        serverTick();
        clientTick(false);
    }

    void clientTick(boolean paused) {
        sessions.startTick(level, paused);
        sessions.endTick(level);
    }

    void serverTick() {
        for (Intent intent = server.pollIntent(); intent != null; intent = server.pollIntent()) {
            intents.add(intent);
            if (intent instanceof Intent.Mine mine) {
                Edits.commit(server, mine);
            }
        }
        server.tick(++time);
        server.drainOutgoing().forEach(outgoing -> sessions.receive(level, outgoing.payload()));
    }

    /** Ticks, with a frame after each. */
    void play(int ticks) {
        for (int i = 0; i < ticks; i++) {
            tick();
            frame();
        }
    }

    /** Draws all of {@link #GROUP}. */
    DrawnGroup frame() {
        DrawnGroup group = scene().prepare(GROUP);
        if (group != null) {
            scene().select(group, 1, 0, 0, 0, IDENTITY);
        }
        return group;
    }

    /** Looks straight down from two blocks above a point of the plane that {@link #HOME} lies in. */
    Hit lookDownAt(double x, double z) {
        return session().aim().pick(100 + x, 70, -28 + z, 0, -1, 0, 10, MISS, 1);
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

    record Vertex(Vec3 position, int argb, float u, float v, int light, Vec3 normal) {}
}
