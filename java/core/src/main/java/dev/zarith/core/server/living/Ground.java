package dev.zarith.core.server.living;

import dev.zarith.core.server.port.Column;
import dev.zarith.core.server.port.PlotPort;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** The chunks of one plot: those of its blocks, and one more all round. Positions are the hidden level's. */
final class Ground {
    private static final int MAX_CHUNKS = 1024;
    private static final int MARGIN = 16;

    private final PlotPort port;
    private final Set<Column> ready = new LinkedHashSet<>();
    private final Set<Column> coming = new LinkedHashSet<>();
    private @Nullable Span covered;

    Ground(PlotPort port) {
        this.port = port;
    }

    static boolean canCover(Span blocks) {
        return chunksFor(blocks) <= MAX_CHUNKS;
    }

    static int chunksFor(Span blocks) {
        return blocks.grown(MARGIN).columnCount();
    }

    /** Asks for the chunks that these blocks need, and takes in those that have come. */
    void cover(Span blocks) {
        if (!blocks.equals(covered)) {
            covered = blocks;
            for (Column column : blocks.grown(MARGIN).columns()) {
                if (!ready.contains(column) && coming.add(column)) {
                    port.hold(column);
                }
            }
        }
        for (Column column : List.copyOf(coming)) {
            if (port.isReady(column)) {
                port.wipe(column);
                coming.remove(column);
                ready.add(column);
            }
        }
    }

    boolean isComplete() {
        return coming.isEmpty();
    }

    /** A piston that pushed a block out of the plot would lose it, so the plot waits before one can. */
    boolean hasRoomAround(Span blocks) {
        return coming.isEmpty() || ready.containsAll(blocks.grown(MARGIN / 2).columns());
    }

    boolean has(Column column) {
        return ready.contains(column);
    }

    Set<Column> columns() {
        return ready;
    }

    void giveBack() {
        ready.forEach(port::wipe);
        ready.forEach(port::release);
        coming.forEach(port::release);
        ready.clear();
        coming.clear();
    }
}
