package dev.zarith.core.server.store;

import dev.zarith.core.block.StateTable;
import dev.zarith.core.bytes.ByteWriter;
import dev.zarith.core.math.Pos;
import dev.zarith.core.server.States;
import dev.zarith.core.server.port.Column;
import dev.zarith.core.server.port.LevelPort;
import dev.zarith.core.server.port.Placed;
import dev.zarith.core.server.store.files.Frame;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.IntPredicate;
import org.jspecify.annotations.Nullable;

/** Makes the file of a {@link PendingList}, without an object for each cell. */
final class PendingWriter {
    private final Map<Column, Cells> chunks = new LinkedHashMap<>();
    private final List<Integer> palette = new ArrayList<>();
    private final StateTable numbers = new StateTable(this::addToPalette);

    /** Reads what the cells hold now. */
    PendingWriter(LevelPort level, List<Placed> changes, IntPredicate mayHaveData) {
        Cells cells = null;
        for (Placed after : changes) {
            Pos at = after.position();
            int state = level.state(at);
            byte[] data = mayHaveData.test(state) ? level.data(at) : null;
            if (state != after.state() || !Arrays.equals(data, after.data())) {
                if (cells == null || cells.chunk.x() != at.x() >> 4 || cells.chunk.z() != at.z() >> 4) {
                    cells = chunks.computeIfAbsent(Column.of(at), Cells::new);
                }
                cells.count++;
                cells.bytes.u8((at.x() & 15) | (at.z() & 15) << 4).u16(at.y());
                write(state, data, cells.bytes);
                write(after.state(), after.data(), cells.bytes);
            }
        }
    }

    /** Those in which a cell changes. */
    Set<Column> chunks() {
        return new LinkedHashSet<>(chunks.keySet());
    }

    byte[] file(States states, Belongings belongings) {
        return Frame.PENDING.write(out -> belongings.write(out.i32(states.game().dataVersion())
                .list(palette, (state, _) -> out.string(states.name(state).toString()))
                .list(
                        chunks.values(),
                        (cells, _) -> out.i32(cells.chunk.x())
                                .i32(cells.chunk.z())
                                .varint(cells.count)
                                .bytes(cells.bytes.buffer(), 0, cells.bytes.length()))));
    }

    private void write(int state, byte @Nullable [] data, ByteWriter out) {
        out.varint(numbers.get(state)).bool(data != null);
        if (data != null) {
            out.blob(data);
        }
    }

    private int addToPalette(int state) {
        palette.add(state);
        return palette.size() - 1;
    }

    private static final class Cells {
        final Column chunk;
        final ByteWriter bytes = new ByteWriter();
        int count;

        Cells(Column chunk) {
            this.chunk = chunk;
        }
    }
}
