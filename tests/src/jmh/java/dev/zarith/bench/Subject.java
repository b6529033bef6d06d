package dev.zarith.bench;

import dev.zarith.core.block.BlockList;
import dev.zarith.core.bridge.NativeClient;
import dev.zarith.core.bridge.frame.DrawList;
import dev.zarith.core.client.ClientConfig;
import dev.zarith.core.client.DrawnGroup;
import dev.zarith.core.client.SceneFrames;
import dev.zarith.core.client.port.GraphicsPort;
import dev.zarith.core.math.Pose;
import dev.zarith.core.math.Rotation;
import dev.zarith.core.math.Vec3;
import dev.zarith.reference.Coast;
import dev.zarith.reference.Frames;
import dev.zarith.standin.BakedBuild;
import dev.zarith.standin.Connection;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Objects;
import java.util.stream.IntStream;

/** The blocks that a benchmark works on, and what their states look like. */
record Subject(BakedBuild states, BlockList blocks) {
    static final int GROUP = 1;
    /** A ship under way: off the world's grid, rolling a little, its keel under water. */
    static final List<Pose> POSES = IntStream.range(0, 4)
            .mapToObj(step -> new Pose(
                    new Vec3(0.3 + 0.4 * step, Coast.SEA_LEVEL - 5.6, 0.7),
                    Rotation.about(new Vec3(0, 1, 0), 0.5 + 0.01 * step)
                            .after(Rotation.about(new Vec3(1, 0, 0), 0.06 - 0.01 * step))))
            .toList();

    static final Pose POSE = POSES.getFirst();

    /** The settings that keep the game's vertices on the card. */
    static final ClientConfig BAKED = new ClientConfig(true, false, 100);

    static Subject read(String bakedFile) throws IOException {
        BakedBuild build = BakedBuild.read(Path.of(bakedFile));
        return new Subject(build, OwnSea.leaveBehind(build));
    }

    Vec3 size() {
        return states.size().corner();
    }

    /** In the world, at {@link #POSE}. */
    Vec3 middle() {
        return POSE.toWorld(size().times(0.5));
    }

    /** Copies side by side, two to a row and a block apart, so that none hides a face of another. */
    Subject times(int copies) {
        BlockList all = new BlockList();
        for (int copy = 0; copy < copies; copy++) {
            int x = copy % 2 * (states.size().x() + 1);
            int z = copy / 2 * (states.size().z() + 1);
            for (int i = 0; i < blocks.size(); i++) {
                all.add(blocks.x(i) + x, blocks.y(i), blocks.z(i) + z, blocks.state(i));
            }
        }
        return new Subject(states, all);
    }

    /** A server and a client that have it as {@link #GROUP}, meshed at {@link #POSE}. */
    Connection show(Coast light) {
        Connection connection = new Connection(states, light);
        connection.spawn(GROUP, blocks, POSE);
        connection.awaitArrival(GROUP);
        connection.client().update(GROUP, null);
        return connection;
    }

    /** Frames on one thread. */
    static SceneFrames frames(Connection connection, GraphicsPort card, ClientConfig config) {
        connection.client().forgetMesh(GROUP);
        SceneFrames frames = new SceneFrames(connection.client(), card, config);
        connection.client().drawing().setThreads(1);
        return frames;
    }

    /** How many a frame submits. */
    static int quads(List<DrawnGroup> frame) {
        int quads = 0;
        for (DrawnGroup group : frame) {
            DrawList list = group.list();
            quads += list == null ? 0 : list.totalQuads();
        }
        return quads;
    }

    static int quads(NativeClient client) {
        return Objects.requireNonNull(Frames.of(client, GROUP, 1, null))
                .drawList()
                .totalQuads();
    }

    /** Stops a benchmark that is not doing the work it claims to time. */
    static void require(boolean holds, String what) {
        if (!holds) {
            throw new IllegalStateException("the benchmark is void unless " + what);
        }
    }
}
