package dev.zarith.bench;

import org.openjdk.jmh.annotations.Benchmark;

/** From a group's blocks to sorted quads on the card. */
public class FirstFrameBench extends OnCard {
    @Benchmark
    public void whole(Collected collected) {
        client.forgetMesh(Subject.GROUP);
        Subject.require(frame() == quads, "every quad can be drawn");
    }

    /** The same for a client that has the world's sections, but has made no page of them yet. */
    @Benchmark
    public void withPages(Collected collected) {
        client.shader().forgetPages();
        whole(collected);
    }
}
