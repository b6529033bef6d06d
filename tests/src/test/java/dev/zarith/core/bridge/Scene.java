package dev.zarith.core.bridge;

import dev.zarith.core.block.BlockList;
import dev.zarith.core.bridge.frame.Camera;
import dev.zarith.core.bridge.frame.DrawList;
import dev.zarith.core.bridge.frame.GroupVertices;
import dev.zarith.core.math.Pose;
import dev.zarith.core.math.Side;
import dev.zarith.core.math.Vec3;
import dev.zarith.reference.Frames;
import dev.zarith.standin.Connection;
import dev.zarith.standin.LightWorld;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.HashSet;
import java.util.HexFormat;
import java.util.List;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.IntStream;
import org.junit.jupiter.api.AfterEach;

/** A server and a client that know {@link Cubes}, and ways to look at the client's vertices. */
abstract class Scene {
    static final int GROUP = 1000;
    static final Pose HOME = Pose.at(100, 70, -20);

    final Cubes cubes = new Cubes();
    final LightWorld light = new LightWorld();
    final Connection connection = new Connection(cubes, light);
    final NativeServer server = connection.server();
    final NativeClient client = connection.client();

    @AfterEach
    void close() {
        connection.close();
    }

    GroupVertices show(BlockList blocks) {
        connection.spawn(GROUP, blocks, HOME);
        connection.awaitArrival(GROUP);
        return frame();
    }

    GroupVertices frame() {
        return Frames.of(client, GROUP, 1, null);
    }

    /** Ticks, with a frame after each. */
    GroupVertices play(int ticks) {
        for (int tick = 0; tick < ticks; tick++) {
            connection.tick();
            frame();
        }
        return frame();
    }

    /** The distinct values of something in the drawn vertices that face {@code side}. */
    static <T> Set<T> seen(GroupVertices vertices, Side side, Function<ByteBuffer, T> field) {
        DrawList list = vertices.drawList();
        Set<T> values = new HashSet<>();
        for (int range = 0; range < list.size(); range++) {
            for (int vertex = 0; vertex < list.quads(range) * 4; vertex++) {
                int index = list.firstQuad(range) * 4 + vertex;
                if (facing(vertices, index / 4) == side) {
                    values.add(field.apply(vertex(vertices, index)));
                }
            }
        }
        return values;
    }

    private static Side facing(GroupVertices vertices, int quad) {
        List<Vec3> corners = IntStream.range(0, 4)
                .mapToObj(corner -> vertex(vertices, 4 * quad + corner))
                .map(at -> new Vec3(at.getFloat(0), at.getFloat(4), at.getFloat(8)))
                .toList();
        return Side.nearest(
                corners.get(2).minus(corners.get(0)).cross(corners.get(3).minus(corners.get(1))), Side.ALL);
    }

    private static ByteBuffer vertex(GroupVertices vertices, int index) {
        return vertices.buffer().slice(index * 28, 28).order(ByteOrder.LITTLE_ENDIAN);
    }

    static List<Integer> lightOf(ByteBuffer vertex) {
        return List.of(vertex.getShort(24) / 16, vertex.getShort(26) / 16);
    }

    static String colourOf(ByteBuffer vertex) {
        return HexFormat.of().toHexDigits(Integer.reverseBytes(vertex.getInt(12)));
    }

    /** Looks along -z with a right angle of view, from a point relative to {@link #HOME}. */
    static Camera cameraAt(double x, double y, double z) {
        Camera camera = new Camera().moveTo(100 + x, 70 + y, -20 + z);
        float[] matrix = {1, 0, 0, 0, 0, 1, 0, 0, 0, 0, -1, -1, 0, 0, -0.1f, 0};
        System.arraycopy(matrix, 0, camera.viewProjection(), 0, 16);
        return camera;
    }
}
