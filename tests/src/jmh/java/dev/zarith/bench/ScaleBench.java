package dev.zarith.bench;

import dev.zarith.reference.Coast;
import dev.zarith.standin.Connection;
import java.io.IOException;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.Level;
import org.openjdk.jmh.annotations.Param;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.Setup;
import org.openjdk.jmh.annotations.State;
import org.openjdk.jmh.annotations.TearDown;

/** From a list of blocks, through a new server and a new client, to the first mesh. */
@State(Scope.Thread)
public class ScaleBench {
    @Param("")
    public String build;

    @Param("1")
    public int copies;

    private final Coast light = new Coast();
    private Subject subject;
    private Connection connection;

    @Setup
    public void load() throws IOException {
        subject = Subject.read(build).times(copies);
    }

    @Benchmark
    public void spawnToMesh(Collected collected) {
        connection = subject.show(light);
    }

    @TearDown(Level.Invocation)
    public void close() {
        connection.close();
    }
}
