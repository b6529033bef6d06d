package dev.zarith.bench;

import dev.zarith.core.block.BlockList;
import dev.zarith.core.math.Pos;
import dev.zarith.core.math.Pose;
import dev.zarith.core.math.Vec3;
import dev.zarith.reference.Coast;
import dev.zarith.reference.Frames;
import java.util.Random;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.OperationsPerInvocation;
import org.openjdk.jmh.annotations.Param;

/** A player's aim at the build, with small groups spread around it. */
public class PickBench extends Shown {
    private static final int RAYS = 256;
    private static final double REACH = 4.5;
    private static final int SPACING = 16;

    @Param("10")
    public int groups;

    private final Vec3[] eyes = new Vec3[RAYS];
    private final Vec3[] looks = new Vec3[RAYS];

    @Override
    void prepare() {
        BlockList blocks = subject.blocks();
        BlockList crate = new BlockList();
        for (int i = 0; i < 27; i++) {
            crate.add(i % 3, i / 3 % 3, i / 9, blocks.state(0));
        }
        // As dense however many there are, as when more of the same world is in view.
        int row = (int) Math.ceil(Math.sqrt(groups));
        for (int i = 1; i < groups; i++) {
            Pose pose = Pose.at((i % row - row / 2) * SPACING, Coast.SEA_LEVEL, (i / row - row / 2) * SPACING);
            connection.spawn(Subject.GROUP + i, crate, pose);
        }
        for (int i = 1; i < groups; i++) {
            connection.awaitArrival(Subject.GROUP + i);
        }
        Random random = new Random(1);
        for (int ray = 0; ray < RAYS; ray++) {
            int i = random.nextInt(blocks.size());
            Vec3 toward = new Vec3(random.nextGaussian(), random.nextGaussian(), random.nextGaussian());
            looks[ray] = toward.times(1 / toward.length());
            eyes[ray] = Subject.POSE
                    .toWorld(new Pos(blocks.x(i), blocks.y(i), blocks.z(i)).centre())
                    .minus(looks[ray].times(REACH - 1));
        }
        Subject.require(pick() > RAYS / 2, "most rays hit a block");
    }

    @Benchmark
    @OperationsPerInvocation(RAYS)
    public int pick() {
        int hits = 0;
        for (int ray = 0; ray < RAYS; ray++) {
            hits += Frames.pick(client, eyes[ray], looks[ray], REACH, 0.5) == null ? 0 : 1;
        }
        return hits;
    }
}
