package dev.zarith.core.bridge;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.zarith.core.bridge.frame.Camera;
import dev.zarith.core.bridge.frame.GroupView;
import dev.zarith.core.bridge.frame.Hit;
import dev.zarith.core.math.Pose;
import dev.zarith.core.math.Rotation;
import dev.zarith.core.math.Vec3;
import dev.zarith.reference.Frames;
import java.io.IOException;
import java.lang.management.ManagementFactory;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;

class SteadyFrameTest extends Scene {
    private static final int[] NO_GROUPS = {};

    public static void main(String[] args) {
        System.out.print(new SteadyFrameTest().bytesAllocatedUnderWay() + " bytes");
    }

    /** Interpreted, since the JIT compiler hides some allocations and makes others of its own. */
    @Test
    void aFrameOfAMovingGroupAllocatesNothing() throws IOException, InterruptedException {
        assertEquals(
                "0 bytes",
                Fixtures.runJava(SteadyFrameTest.class, "", "-Xint", "-Dzarith.library=" + Fixtures.LIBRARY));
    }

    private long bytesAllocatedUnderWay() {
        var threads = (com.sun.management.ThreadMXBean) ManagementFactory.getThreadMXBean();
        show(Cubes.box(12, Cubes.STONE).add(0, 12, 0, Cubes.TINTED).add(1, 12, 0, Cubes.CHEST));
        Camera camera = cameraAt(5, 20, 200);
        long allocated = 0;
        int rewritten = 0;
        for (int tick = 0; tick < 120; tick++) {
            // It crosses into new sections, so light and tints are supplied too. It rocks, so its shades change.
            server.setPose(
                    GROUP,
                    new Pose(new Vec3(100 + tick * 0.5, 70, -20), Rotation.about(new Vec3(1, 0, 0), tick % 2 * 0.1)));
            connection.tick();
            long before = threads.getCurrentThreadAllocatedBytes();
            GroupView view = client.survey(0.5).getFirst();
            Hit hit = client.pick(view.pose().origin(0) + 5.5, 84, -15, 0, -1, 0, 5, 0.5, NO_GROUPS);
            rewritten += Frames.changedQuads(Frames.of(client, hit.group(), 0.5, camera));
            // The first ticks load classes and size the lists.
            allocated += tick < 40 ? 0 : threads.getCurrentThreadAllocatedBytes() - before;
        }
        assertTrue(rewritten > 0);
        return allocated;
    }

    @Test
    void callsDoNotGrowWithBricks() {
        List<Long> firstFrames = new ArrayList<>();
        for (int side : new int[] {2, 40}) {
            long start = client.nativeCalls();
            client.drawing().forgetStates();
            connection.spawn(side, Cubes.box(side, Cubes.STONE), HOME);
            connection.awaitArrival(side);
            Frames.of(client, side, 0, null);
            firstFrames.add(client.nativeCalls() - start);

            long before = client.nativeCalls();
            assertEquals(0, Frames.of(client, side, 0.5, null).changeCount());
            assertEquals(2, client.nativeCalls() - before);
        }
        // 1 brick, then 125. A reply that outgrows its buffer costs one call more.
        assertTrue(firstFrames.get(1) <= firstFrames.get(0) + 3, firstFrames::toString);
    }
}
