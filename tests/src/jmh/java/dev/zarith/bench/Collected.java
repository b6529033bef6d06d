package dev.zarith.bench;

import org.openjdk.jmh.annotations.Level;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.Setup;
import org.openjdk.jmh.annotations.State;

/** Frees the vertex buffers of earlier calls, which would otherwise pile up and make a benchmark of page faults. */
@State(Scope.Thread)
public class Collected {
    @Setup(Level.Invocation)
    public void collect() {
        System.gc();
    }
}
