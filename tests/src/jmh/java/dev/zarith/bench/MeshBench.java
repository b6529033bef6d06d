package dev.zarith.bench;

import dev.zarith.core.bridge.GroupVertices;
import dev.zarith.core.bytes.ByteWriter;
import java.nio.ByteBuffer;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.Level;
import org.openjdk.jmh.annotations.Param;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.Setup;
import org.openjdk.jmh.annotations.State;

/** The library's whole mesh, and its relight. */
public class MeshBench {
    @Benchmark
    public void whole(Shown shown, Threads threads) {
        shown.client.forgetMesh(Subject.GROUP);
        shown.requireAllWritten(shown.client.update(Subject.GROUP));
    }

    @Benchmark
    public void relight(Shown shown, Moved moved) {
        shown.requireAllWritten(shown.client.update(Subject.GROUP));
    }

    /** The part of a whole mesh that neither mesher can shorten. */
    @Benchmark
    public ByteBuffer newBuffer(Shown shown) {
        return ByteWriter.allocate(shown.quads * GroupVertices.QUAD_BYTES);
    }

    /** How many threads mesh. */
    @State(Scope.Thread)
    public static class Threads {
        @Param("1")
        public int count;

        @Setup
        public void apply(Shown shown) {
            shown.client.setThreads(count);
        }
    }

    /** Takes the group to its next pose before each call. */
    @State(Scope.Thread)
    public static class Moved {
        private int step;

        @Setup(Level.Invocation)
        public void move(Shown shown) {
            shown.connection.teleport(Subject.GROUP, Subject.POSES.get(++step % Subject.POSES.size()));
        }
    }
}
