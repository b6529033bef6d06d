package dev.zarith.bench;

import dev.zarith.core.bridge.GroupVertices;
import dev.zarith.core.bridge.NativeServer;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Random;
import org.jspecify.annotations.Nullable;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.Setup;
import org.openjdk.jmh.annotations.State;

/** From the removal of one block to buffers that can be drawn. Each shot removes another. */
@State(Scope.Thread)
public class EditBench {
    static final int EDITS = 1000;

    private static final int WARM_UP_CALLS = 50_000;

    private int[] cells;
    private int next;

    @Setup
    public void choose(Shown shown) {
        List<NativeServer.Cell> all = new ArrayList<>(shown.connection.server().blocks(Subject.GROUP));
        Collections.shuffle(all, new Random(1));
        cells = all.stream().mapToInt(NativeServer.Cell::id).toArray();
        // Java's side of the calls is warmed up on one block, which leaves the build all but whole.
        for (int i = 0; i < WARM_UP_CALLS; i++) {
            shown.client.breakBlock(Subject.GROUP, cells[EDITS]);
            shown.client.update(Subject.GROUP);
        }
    }

    @Benchmark
    public @Nullable GroupVertices edit(Shown shown) {
        Subject.require(shown.client.breakBlock(Subject.GROUP, cells[next++]), "each edit removes a block");
        return shown.client.update(Subject.GROUP);
    }
}
