package dev.zarith.bench;

import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.Param;

/** The library's whole mesh, as packed quads in memory. */
public class MeshBench extends Shown {
    @Param("1")
    public int threads;

    @Override
    void prepare() {
        client.drawing().setThreads(threads);
    }

    @Benchmark
    public void whole(Collected collected) {
        client.forgetMesh(Subject.GROUP);
        requireAllWritten(client.pack(Subject.GROUP, null));
    }
}
