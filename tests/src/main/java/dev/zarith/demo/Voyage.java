package dev.zarith.demo;

import dev.zarith.core.bridge.NativeBody;
import dev.zarith.core.bridge.NativeClient;
import dev.zarith.core.bridge.NativeServer;
import dev.zarith.core.bridge.TerrainSource;
import dev.zarith.core.bridge.frame.GroupVertices;
import dev.zarith.core.bridge.frame.Hit;
import dev.zarith.core.bridge.generated.ServerCalls.Intent;
import dev.zarith.core.constants.VertexLayout;
import dev.zarith.core.math.Pos;
import dev.zarith.core.math.Pose;
import dev.zarith.core.math.Vec3;
import dev.zarith.reference.Edits;
import dev.zarith.reference.Frames;
import dev.zarith.standin.BakedBuild;
import dev.zarith.standin.Connection;
import dev.zarith.standin.Link;
import java.util.LongSummaryStatistics;
import java.util.Objects;

/** The demo's script. The client learns of the ship only from the bytes on the link. */
final class Voyage {
    private static final int SHIP = 100;
    private static final int LATENCY_MILLIS = 60;
    private static final int JITTER_MILLIS = 40;
    private static final int FRAMES_PER_TICK = 3;
    private static final int TICKS_BEFORE_MINING = 60;
    /** How long the ship is given to come to rest. */
    private static final int MAX_TICKS = 2400;
    /** Enough for the client to catch up, and for its light to go round the ship once. */
    private static final int SETTLING_TICKS = 50;
    /** The client gives up on a break after this long. */
    private static final int PATIENCE_TICKS = 30;

    private static final double REACH = 4.5;

    private final Link down = new Link(LATENCY_MILLIS, JITTER_MILLIS, 1);
    private final Link up = new Link(LATENCY_MILLIS, JITTER_MILLIS, 2);
    private final BakedBuild build;
    private final Seascape scape;
    private final TerrainSource terrain;
    private final Studio studio;
    private final Report report;
    private final Connection connection;
    private final NativeServer server;
    private final NativeClient client;
    private final LongSummaryStatistics frameNanos = new LongSummaryStatistics();
    private final LongSummaryStatistics tickNanos = new LongSummaryStatistics();
    private Vec3 centreOfMass = Vec3.ZERO;
    private long sailedTicks;
    private double drawnX = Double.NEGATIVE_INFINITY;
    private int backwardFrames;

    private Voyage(BakedBuild build, Seascape scape, Studio studio, Report report) {
        this.studio = studio;
        this.build = build;
        this.scape = scape;
        this.report = report;
        terrain = scape.terrain();
        connection = new Connection(build, scape.light(), down, up);
        server = connection.server();
        client = connection.client();
    }

    static void sail(BakedBuild build, Seascape scape, Studio studio, Report report) {
        Voyage voyage = new Voyage(build, scape, studio, report);
        try (Connection _ = voyage.connection) {
            voyage.launch();
            voyage.drop();
            voyage.playUntil(TICKS_BEFORE_MINING);
            voyage.mine();
            voyage.playUntil(Studio.FILMED_TICKS);
            voyage.reportPlayback();
            voyage.awaitRest();
            voyage.playUntil(voyage.sailedTicks + SETTLING_TICKS);
            voyage.anchor();
        }
    }

    private void launch() {
        Stopwatch sending = new Stopwatch();
        connection.spawn(SHIP, scape.ship(), scape.launchPose());
        connection.awaitArrival(SHIP);
        Link.Traffic sent = down.traffic();
        report.line(
                "send",
                "%,d blocks in %,d bytes (largest payload %,d), delayed %d +/- %d ms; whole on tick %d, in %s",
                clientBlocks(),
                sent.bytes(),
                sent.largest(),
                LATENCY_MILLIS,
                JITTER_MILLIS,
                connection.ticks(),
                sending);

        long calls = client.nativeCalls();
        Stopwatch meshing = new Stopwatch();
        int quads = frame(SHIP, 0).drawList().totalQuads();
        report.line(
                "mesh",
                "%,d lit quads, %,d bytes of Java's buffer, in %s and %d JNI calls, models and light included",
                quads,
                (long) quads * VertexLayout.QUAD_BYTES,
                meshing,
                client.nativeCalls() - calls);
    }

    private void drop() {
        NativeBody body = server.body(SHIP);
        try {
            body.setSimulated(true);
        } catch (IllegalStateException tooWide) {
            throw new IllegalArgumentException(tooWide.getMessage(), tooWide);
        }
        body.setVelocity(Seascape.HEADWAY, Vec3.ZERO);
        centreOfMass = body.mass().centre();
        report.line(
                "drop",
                "%,.1f tonnes, let go %.0f blocks above the sea and heeled %.0f degrees",
                body.mass().kilograms() / 1000,
                Seascape.DROP,
                Math.toDegrees(Seascape.HEEL));
    }

    private void mine() {
        Vec3 target = AimPoint.target(scape.ship(), build);
        Pose drawn = Objects.requireNonNull(client.view(SHIP, 1)).pose().toPose();
        Vec3 eye = drawn.toWorld(target.plus(new Vec3(0, 2, 0)));
        Stopwatch picking = new Stopwatch();
        Hit hit = Frames.pick(client, eye, drawn.toWorld(target).minus(eye), REACH, 1);
        if (hit == null) {
            report.line("pick", "nothing here can be aimed at");
            return;
        }
        String name = build.facts(hit.state()).name();
        Pos at = hit.position();
        report.line(
                "pick",
                "%s at %d, %d, %d of the moving ship, %.2f blocks from the eye, in %s",
                name,
                at.x(),
                at.y(),
                at.z(),
                hit.distance(),
                picking);

        connection.placePlayer(eye, REACH);
        Stopwatch breaking = new Stopwatch();
        client.breakBlock(SHIP, hit.cell());
        int rewritten = frame(SHIP, 1).changedQuads();
        report.line("break", "gone at once on the client: %,d quads rewritten in %s", rewritten, breaking);
        awaitVerdict();
    }

    private void awaitVerdict() {
        for (int waited = 1; waited < PATIENCE_TICKS; waited++) {
            playTick();
            if (server.pollIntent() instanceof Intent.Mine mine) {
                Edits.commit(server, mine);
                report.line(
                        "confirm",
                        "the server heard of it %d ticks later, found the block in reach, and removed it",
                        waited);
                return;
            }
        }
        report.line("confirm", "the server refused, so the block returns");
    }

    private void playUntil(long tick) {
        while (sailedTicks < tick) {
            playTick();
        }
    }

    private void simulateTick() {
        Stopwatch stopwatch = new Stopwatch();
        terrain.supply(server.physics(), server.physics().terrainNeeds());
        connection.tick();
        tickNanos.accept(stopwatch.nanos());
        sailedTicks++;
    }

    private void playTick() {
        studio.roll(sailedTicks, frame(SHIP, 1));
        simulateTick();
        for (int frame = 0; frame < FRAMES_PER_TICK; frame++) {
            Stopwatch stopwatch = new Stopwatch();
            GroupVertices ship = frame(SHIP, frame / (double) FRAMES_PER_TICK);
            frameNanos.accept(stopwatch.nanos());
            double x = ship.drawList().pose().toPose().toWorld(centreOfMass).x();
            backwardFrames += x < drawnX - 1e-3 ? 1 : 0;
            drawnX = x;
        }
    }

    private void reportPlayback() {
        report.line(
                "play",
                "%d frames under way, %d of them drawn backward; a frame took %s on average and %s at worst",
                frameNanos.getCount(),
                backwardFrames,
                Stopwatch.format((long) frameNanos.getAverage()),
                Stopwatch.format(frameNanos.getMax()));
    }

    private void awaitRest() {
        NativeBody body = server.body(SHIP);
        while (!body.isAsleep() && sailedTicks < MAX_TICKS) {
            simulateTick();
        }
        Pose pose = Objects.requireNonNull(server.pose(SHIP));
        double keel = server.blocks(SHIP).stream()
                .mapToDouble(cell -> pose.toWorld(cell.position().centre()).y() - 0.5)
                .min()
                .orElse(Seascape.SEA_LEVEL);
        report.line(
                "float",
                "%s after %.1f s, %s %.1f blocks deep and tilted %.1f degrees; a tick took %s on average",
                body.isAsleep() ? "asleep" : "still moving",
                sailedTicks * Connection.TICK_MILLIS / 1000.0,
                keel < scape.floor() + 0.5 ? "aground" : "afloat",
                Seascape.SEA_LEVEL - keel,
                Math.toDegrees(Math.acos(
                        Math.min(1, pose.rotation().apply(new Vec3(0, 1, 0)).y()))),
                Stopwatch.format((long) tickNanos.getAverage()));
    }

    private void anchor() {
        Vec3 truth = Objects.requireNonNull(server.pose(SHIP)).origin();
        double error =
                frame(SHIP, 1).drawList().pose().toPose().origin().minus(truth).length();
        report.line(
                "anchor",
                "%,d blocks on the server and %,d on the client, drawn %.1f mm from the server's pose",
                Objects.requireNonNull(server.describe(SHIP)).blocks(),
                clientBlocks(),
                error * 1000);
        report.line(
                "link",
                "%,d payloads of %,d bytes in all went down, and %d of %d bytes up",
                down.traffic().payloads(),
                down.traffic().bytes(),
                up.traffic().payloads(),
                up.traffic().bytes());
        studio.snap(frame(SHIP, 1));
    }

    private GroupVertices frame(int group, double partialTick) {
        return Objects.requireNonNull(Frames.of(client, group, partialTick, null));
    }

    private int clientBlocks() {
        return Objects.requireNonNull(client.view(SHIP, 1)).blocks();
    }
}
