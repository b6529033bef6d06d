package dev.zarith.core.server.physics;

import dev.zarith.core.math.Pos;
import java.util.BitSet;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.function.Consumer;
import java.util.function.Predicate;

/** A set of the world's cells, with a bit for each, since a launch changes many thousands that lie together. */
final class ChangedCells {
    /** By the lowest corner of each section. */
    private final Map<Pos, BitSet> sections = new LinkedHashMap<>();

    private Pos lastCorner = Pos.ZERO;
    private BitSet last = new BitSet();
    private int size;

    int size() {
        return size;
    }

    void add(int x, int y, int z) {
        if (size == 0 || (x & ~15) != lastCorner.x() || (y & ~15) != lastCorner.y() || (z & ~15) != lastCorner.z()) {
            lastCorner = new Pos(x & ~15, y & ~15, z & ~15);
            last = sections.computeIfAbsent(lastCorner, _ -> new BitSet());
        }
        int index = (x & 15) | (z & 15) << 4 | (y & 15) << 8;
        size += last.get(index) ? 0 : 1;
        last.set(index);
    }

    /** Visits the cells of the sections whose lowest corners {@code takes} accepts. */
    void forEach(Predicate<Pos> takes, Consumer<Pos> action) {
        sections.forEach((corner, cells) -> {
            for (int at = takes.test(corner) ? cells.nextSetBit(0) : -1; at >= 0; at = cells.nextSetBit(at + 1)) {
                action.accept(new Pos(corner.x() + (at & 15), corner.y() + (at >> 8), corner.z() + (at >> 4 & 15)));
            }
        });
    }

    void clear() {
        sections.clear();
        size = 0;
    }
}
