package dev.zarith.bench;

import dev.zarith.core.bridge.frame.GroupVertices;
import dev.zarith.core.bridge.generated.EditsCalls.Found;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Random;
import org.jspecify.annotations.Nullable;
import org.openjdk.jmh.annotations.Benchmark;

/** From the removal of one block to quads that can be drawn. Each shot removes another. */
public class EditBench extends OnCard {
    static final int EDITS = 1000;

    private static final int WARM_UP_CALLS = 20_000;

    private int[] cells;
    private int next;

    @Override
    void prepare() {
        super.prepare();
        List<Found> all = new ArrayList<>(connection.server().blocks(Subject.GROUP));
        Collections.shuffle(all, new Random(1));
        cells = all.stream().mapToInt(Found::cell).toArray();
        // Java's side of the calls is warmed up on one block, which leaves the build all but whole.
        for (int i = 0; i < WARM_UP_CALLS; i++) {
            client.breakBlock(Subject.GROUP, cells[EDITS]);
            frame();
        }
    }

    @Benchmark
    public @Nullable GroupVertices edit() {
        Subject.require(client.breakBlock(Subject.GROUP, cells[next++]), "each edit removes a block");
        return client.pack(Subject.GROUP, null);
    }

    /** With the rest of a frame: uploads, the page table and a new order of translucent quads. */
    @Benchmark
    public int editOnCard() {
        Subject.require(client.breakBlock(Subject.GROUP, cells[next++]), "each edit removes a block");
        return frame();
    }
}
