package dev.zarith.bench;

import dev.zarith.core.bridge.frame.GroupVertices;
import dev.zarith.reference.Frames;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.Level;
import org.openjdk.jmh.annotations.Setup;

/** The library's relight of a group that has just moved. */
public class RelightBench extends Shown {
    private int step;

    @Setup(Level.Invocation)
    public void move() {
        connection.teleport(Subject.GROUP, Subject.POSES.get(++step % Subject.POSES.size()));
    }

    @Benchmark
    public void relight() {
        GroupVertices vertices = client.update(Subject.GROUP, null);
        // With no budget a relight takes in every quad or none, but it reports only those that differ.
        Subject.require(vertices != null && Frames.changedQuads(vertices) > 0, "the group is relit");
    }
}
