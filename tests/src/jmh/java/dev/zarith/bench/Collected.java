package dev.zarith.bench;

import org.openjdk.jmh.annotations.Level;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.Setup;
import org.openjdk.jmh.annotations.State;
import org.openjdk.jmh.infra.IterationParams;
import org.openjdk.jmh.runner.IterationType;

/** Collects the garbage of earlier calls outside the timing, which favours the mesher that makes more. */
@State(Scope.Thread)
public class Collected {
    /** Not while warming up: collecting would take most of that time, and leave a quick mesher's Java uncompiled. */
    @Setup(Level.Invocation)
    public void collect(IterationParams iteration) {
        if (iteration.getType() == IterationType.MEASUREMENT) {
            System.gc();
        }
    }
}
