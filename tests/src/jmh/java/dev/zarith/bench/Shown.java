package dev.zarith.bench;

import dev.zarith.core.bridge.NativeClient;
import dev.zarith.core.bridge.frame.GroupVertices;
import dev.zarith.reference.Coast;
import dev.zarith.reference.Frames;
import dev.zarith.standin.Connection;
import java.io.IOException;
import org.jspecify.annotations.Nullable;
import org.openjdk.jmh.annotations.Param;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.Setup;
import org.openjdk.jmh.annotations.State;
import org.openjdk.jmh.annotations.TearDown;

/** A build that the library has meshed once, so that it knows the states and the light. */
@State(Scope.Thread)
public abstract class Shown {
    @Param("")
    public String build;

    Subject subject;
    Connection connection;
    NativeClient client;
    int quads;

    @Setup
    public void show() throws IOException {
        subject = Subject.read(build);
        connection = subject.show(new Coast());
        client = connection.client();
        quads = Subject.quads(client);
        prepare();
    }

    /** A hook, since JMH gives the setup of another state a second copy of this one. */
    void prepare() {}

    @TearDown
    public void close() {
        connection.close();
    }

    /** The last update must have written them all. */
    void requireAllWritten(@Nullable GroupVertices vertices) {
        Subject.require(vertices != null && Frames.changedQuads(vertices) == quads, "every quad is written");
    }
}
