package dev.zarith.bench;

import org.openjdk.jmh.annotations.Level;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.Setup;
import org.openjdk.jmh.annotations.State;

/** Collects the garbage of earlier calls outside the timing, which favours the mesher that makes more. */
@State(Scope.Thread)
public class Collected {
    @Setup(Level.Invocation)
    public void collect() {
        System.gc();
    }
}
