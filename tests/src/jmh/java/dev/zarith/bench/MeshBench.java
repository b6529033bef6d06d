package dev.zarith.bench;

import dev.zarith.core.bridge.GroupVertices;
import dev.zarith.core.bytes.ByteWriter;
import java.nio.ByteBuffer;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.Param;

/** The library's whole mesh. */
public class MeshBench extends Shown {
    @Param("1")
    public int threads;

    @Override
    void prepare() {
        client.setThreads(threads);
    }

    @Benchmark
    public void whole(Collected collected) {
        client.forgetMesh(Subject.GROUP);
        requireAllWritten(client.update(Subject.GROUP));
    }

    /** The part of a whole mesh that neither mesher can shorten. */
    @Benchmark
    public ByteBuffer newBuffer(Collected collected) {
        return ByteWriter.allocate(quads * GroupVertices.QUAD_BYTES);
    }
}
