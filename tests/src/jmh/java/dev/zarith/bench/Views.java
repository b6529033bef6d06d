package dev.zarith.bench;

import dev.zarith.core.client.ClientConfig;
import dev.zarith.core.client.SceneFrames;
import dev.zarith.core.math.Rotation;
import dev.zarith.core.math.Vec3;
import dev.zarith.gl.Lens;
import dev.zarith.reference.Coast;
import dev.zarith.standin.Connection;
import dev.zarith.standin.client.Graphics;
import java.lang.management.ManagementFactory;
import java.util.Arrays;
import java.util.stream.IntStream;

/** Figures that are counted rather than timed, from a camera that looks at the build from outside. */
final class Views {
    private static final int DIRECTIONS = 16;
    private static final double PITCH = Math.toRadians(20);
    private static final int ROUNDS = 6;
    private static final int TICKS_PER_ROUND = 40;
    private static final int[] NO_GROUPS = {};

    private Views() {}

    /** The mean share of its quads that is submitted, from all round and with the whole build in view. */
    static double submittedShare(Subject subject) {
        try (Connection connection = subject.show(new Coast())) {
            double all = Subject.quads(connection.client());
            SceneFrames frames = frames(connection);
            return IntStream.range(0, DIRECTIONS)
                    .mapToObj(Views::look)
                    .mapToDouble(look -> Subject.quads(frames.draw(eye(subject, look), Lens.along(look), 1)) / all)
                    .average()
                    .orElseThrow();
        }
    }

    /** Of a group that sways. Loading classes and compiling allocate now and then, so the least round counts. */
    static double bytesPerFrame(Subject subject) {
        var threads = (com.sun.management.ThreadMXBean) ManagementFactory.getThreadMXBean();
        Vec3 eye = eye(subject, look(0));
        float[] matrix = Lens.along(look(0));
        try (Connection connection = subject.show(new Coast())) {
            SceneFrames frames = frames(connection);
            Subject.require(Subject.quads(frames.draw(eye, matrix, 1)) > 0, "the group is drawn");
            long[] bytes = new long[ROUNDS];
            for (int tick = 0; tick < ROUNDS * TICKS_PER_ROUND; tick++) {

                connection.server().setPose(Subject.GROUP, Subject.POSES.get(tick % Subject.POSES.size()));
                connection.tick();
                frames.tick();
                long before = threads.getCurrentThreadAllocatedBytes();
                for (int frame = 0; frame < Voyage.FRAMES_PER_TICK; frame++) {
                    double partialTick = (double) frame / Voyage.FRAMES_PER_TICK;
                    connection.client().pick(eye.x(), eye.y(), eye.z(), 0, -1, 0, 5, partialTick, NO_GROUPS);
                    frames.draw(eye, matrix, partialTick);
                }
                bytes[tick / TICKS_PER_ROUND] += threads.getCurrentThreadAllocatedBytes() - before;
            }
            return (double) Arrays.stream(bytes).min().orElseThrow() / (TICKS_PER_ROUND * Voyage.FRAMES_PER_TICK);
        }
    }

    /** One of the directions from all round. */
    static Vec3 look(int direction) {
        return Rotation.about(new Vec3(0, 1, 0), 2 * Math.PI * direction / DIRECTIONS)
                .after(Rotation.about(new Vec3(1, 0, 0), -PITCH))
                .apply(new Vec3(0, 0, -1));
    }

    /** One diagonal of the build away from its middle. */
    private static Vec3 eye(Subject subject, Vec3 look) {
        return subject.middle().minus(look.times(subject.size().length()));
    }

    private static SceneFrames frames(Connection connection) {
        Graphics card = new Graphics();
        card.compilesShader = true;
        return Subject.frames(connection, card, ClientConfig.DEFAULT);
    }
}
