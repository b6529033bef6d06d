package dev.zarith.bench;

import dev.zarith.core.client.ClientConfig;
import dev.zarith.core.client.SceneFrames;
import dev.zarith.core.client.port.GraphicsPort;
import dev.zarith.core.math.Pose;
import dev.zarith.core.math.Rotation;
import dev.zarith.core.math.Vec3;
import dev.zarith.gl.Lens;
import dev.zarith.gl.OpenGlCard;
import dev.zarith.reference.Coast;
import dev.zarith.reference.JavaMesher;
import dev.zarith.reference.Sections;
import dev.zarith.reference.Volume;
import dev.zarith.reference.WorldSlice;
import dev.zarith.standin.Connection;
import java.util.List;
import java.util.Objects;
import java.util.stream.IntStream;

/** A build sails along the coast, swaying, while the eye walks its length. No draw call is made. */
final class Voyage {
    static final int FRAMES_PER_TICK = 3;

    private static final int TICKS_PER_SECOND = 20;
    private static final int SECONDS = 8;
    private static final int TICKS = SECONDS * TICKS_PER_SECOND;

    /** Before the clock starts: the first mesh, and the client's delay in playback. */
    private static final int LEAD_TICKS = 10;

    private static final int WARM_UP_VOYAGES = 5;

    /** In blocks a tick. */
    private static final double SPEED = 10.0 / TICKS_PER_SECOND;

    private static final double WALK = 4.317 / TICKS_PER_SECOND;

    private final Subject subject;
    private final Coast light = new Coast();

    /** In the grid: along its longer side. */
    private final Vec3 ahead;

    Voyage(Subject subject) {
        this.subject = subject;
        ahead = subject.size().x() > subject.size().z() ? new Vec3(1, 0, 0) : new Vec3(0, 0, 1);
    }

    /** The library's cost. Its Java runs so little that it takes several voyages to warm up. */
    Cost ofLibrary(ClientConfig config) {
        IntStream.range(0, WARM_UP_VOYAGES).forEach(_ -> sail(config));
        return sail(config);
    }

    /** The plain-Java mesher's, with the light of the whole route loaded beforehand. */
    Cost ofBaseline() {
        List<Pose> route = IntStream.rangeClosed(0, SECONDS + 1)
                .mapToObj(second -> pose(second * TICKS_PER_SECOND))
                .toList();
        WorldSlice world = new WorldSlice(light, Sections.around(subject.blocks(), route));
        JavaMesher mesher = new JavaMesher(subject.states(), subject.states().stateCount(), world);
        try (OpenGlCard card = new OpenGlCard();
                JavaMesher.Mesh mesh = mesher.mesh(new Volume(subject.blocks()), pose(0));
                GameSort sort = new GameSort(mesh, card)) {
            GraphicsPort.Buffer vertices = card.createVertexBuffer(mesh.buffer().capacity());
            Cost cost = null;
            for (int voyage = 0; voyage < 2; voyage++) {
                reset(card);
                long start = System.nanoTime();
                for (int tick = LEAD_TICKS; tick < LEAD_TICKS + TICKS; tick++) {
                    vertices.write(0, mesher.relight(mesh, pose(tick)).buffer());
                    for (int frame = 0; frame < FRAMES_PER_TICK; frame++) {
                        sort.run(eye(tick + (double) frame / FRAMES_PER_TICK));
                    }
                }
                cost = Cost.of(System.nanoTime() - start, card);
            }
            Subject.require(sort.isSorted(), "the baseline sorts");
            return cost;
        }
    }

    private Cost sail(ClientConfig config) {
        try (OpenGlCard card = new OpenGlCard();
                Connection connection = subject.show(light);
                SceneFrames frames = Subject.frames(connection, card, config)) {
            card.draws = false;
            long nanos = 0;
            for (int tick = 0; tick < LEAD_TICKS + TICKS; tick++) {
                if (tick == LEAD_TICKS) {
                    nanos = 0;
                    reset(card);
                }
                connection.server().setPose(Subject.GROUP, pose(tick));
                connection.tick();
                nanos += frames(connection, frames, tick);
            }
            double sailed =
                    shown(connection, 1).origin().minus(pose(0).origin()).length();
            Subject.require(sailed >= TICKS * SPEED, "the client has played the whole voyage");
            return Cost.of(nanos, card);
        }
    }

    /** The time of one tick's frames. */
    private long frames(Connection connection, SceneFrames frames, int tick) {
        long nanos = 0;
        for (int frame = 0; frame < FRAMES_PER_TICK; frame++) {
            double partialTick = (double) frame / FRAMES_PER_TICK;
            Pose shown = shown(connection, partialTick);
            Vec3 eye = shown.toWorld(eye(tick + partialTick));
            float[] view = Lens.along(shown.rotation().apply(ahead));
            long start = System.nanoTime();
            if (frame == 0) {
                frames.tick();
            }
            int quads = Subject.quads(frames.draw(eye, view, partialTick));
            nanos += System.nanoTime() - start;
            Subject.require(quads > 0, "every frame shows the build");
        }
        return nanos;
    }

    private Pose pose(int tick) {
        Rotation heading = Rotation.about(new Vec3(0, 1, 0), 0.5);
        return new Pose(
                Subject.POSE.origin().plus(heading.apply(ahead).times(SPEED * tick)),
                heading.after(Rotation.about(ahead, 0.06 * Math.cos(tick / 16.0))));
    }

    /** In the grid: from a quarter of the way along, a third of the way up. */
    private Vec3 eye(double tick) {
        Vec3 size = subject.size();
        return new Vec3(size.x() / 2, size.y() / 3, size.z() / 2).plus(ahead.times(WALK * tick - size.dot(ahead) / 4));
    }

    private static Pose shown(Connection connection, double partialTick) {
        return Objects.requireNonNull(connection.client().view(Subject.GROUP, partialTick))
                .pose()
                .toPose();
    }

    private static void reset(OpenGlCard card) {
        card.bytesSent = 0;
        card.indexBytesSent = 0;
    }

    /** The means over a voyage. */
    record Cost(double millisPerSecond, double bytesPerTick, double indexBytesPerTick) {
        private static Cost of(long nanos, OpenGlCard card) {
            card.canvas().finish();
            return new Cost(
                    nanos / 1e6 / SECONDS, (double) card.bytesSent / TICKS, (double) card.indexBytesSent / TICKS);
        }
    }
}
