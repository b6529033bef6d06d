package dev.zarith.bench;

import dev.zarith.core.client.SteadyFrames;
import dev.zarith.core.math.Rotation;
import dev.zarith.core.math.Vec3;
import dev.zarith.reference.Coast;
import dev.zarith.standin.Connection;
import java.lang.management.ManagementFactory;
import java.util.stream.IntStream;

/** Figures that are counted rather than timed, from a camera that looks at the build from outside. */
final class Views {
    private static final int DIRECTIONS = 16;
    private static final double PITCH = Math.toRadians(20);
    /** The game's default field of view, on a 16:9 screen. */
    private static final double ZOOM = 1 / Math.tan(Math.toRadians(70) / 2);

    private static final double ASPECT = 16.0 / 9;
    private static final double NEAR = 0.05;
    private static final double FAR = 2048;

    private static final int ROUNDS = 2;
    private static final int TICKS_PER_ROUND = 40;
    private static final int FRAMES_PER_TICK = 3;

    private Views() {}

    /** The mean share of its quads that is submitted, from all round and with the whole build in view. */
    static double submittedShare(Subject subject) {
        try (Connection connection = subject.show(new Coast())) {
            double all = Subject.quads(connection.client());
            SteadyFrames frames = new SteadyFrames(connection.client(), Subject.GROUP);
            return IntStream.range(0, DIRECTIONS)
                    .mapToObj(Views::lookingFrom)
                    .mapToDouble(turn -> frames.submitted(eye(subject, turn), viewProjection(turn)) / all)
                    .average()
                    .orElseThrow();
        }
    }

    /** Of a group that sways, and so is relit. The first rounds load classes and size lists, so the last counts. */
    static double bytesPerFrame(Subject subject) {
        var threads = (com.sun.management.ThreadMXBean) ManagementFactory.getThreadMXBean();
        Vec3 eye = eye(subject, lookingFrom(0));
        float[] matrix = viewProjection(lookingFrom(0));
        try (Connection connection = subject.show(new Coast())) {
            SteadyFrames frames = new SteadyFrames(connection.client(), Subject.GROUP);
            Subject.require(frames.submitted(eye, matrix) > 0, "the group is drawn");
            long bytes = 0;
            for (int tick = 0; tick < ROUNDS * TICKS_PER_ROUND; tick++) {
                bytes = tick % TICKS_PER_ROUND == 0 ? 0 : bytes;
                connection.server().setPose(Subject.GROUP, Subject.POSES.get(tick % Subject.POSES.size()));
                connection.tick();
                frames.tick();
                long before = threads.getCurrentThreadAllocatedBytes();
                for (int frame = 0; frame < FRAMES_PER_TICK; frame++) {
                    frames.draw(eye, matrix, (double) frame / FRAMES_PER_TICK);
                }
                bytes += threads.getCurrentThreadAllocatedBytes() - before;
            }
            return (double) bytes / (TICKS_PER_ROUND * FRAMES_PER_TICK);
        }
    }

    private static Rotation lookingFrom(int direction) {
        return Rotation.about(new Vec3(0, 1, 0), 2 * Math.PI * direction / DIRECTIONS)
                .after(Rotation.about(new Vec3(1, 0, 0), -PITCH));
    }

    /** One diagonal of the build away from its middle. */
    private static Vec3 eye(Subject subject, Rotation turn) {
        Vec3 size = subject.states().size().corner();
        return Subject.POSE.toWorld(size.times(0.5)).plus(turn.apply(new Vec3(0, 0, size.length())));
    }

    private static float[] viewProjection(Rotation turn) {
        Vec3[] axes = {new Vec3(1, 0, 0), new Vec3(0, 1, 0), new Vec3(0, 0, 1)};
        float[] matrix = new float[16];
        for (int column = 0; column < 3; column++) {
            Vec3 seen = turn.inverse().apply(axes[column]);
            matrix[4 * column] = (float) (seen.x() * ZOOM / ASPECT);
            matrix[4 * column + 1] = (float) (seen.y() * ZOOM);
            matrix[4 * column + 2] = (float) (seen.z() * (FAR + NEAR) / (NEAR - FAR));
            matrix[4 * column + 3] = (float) -seen.z();
        }
        matrix[14] = (float) (2 * FAR * NEAR / (NEAR - FAR));
        return matrix;
    }
}
