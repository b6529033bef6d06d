package dev.zarith.core.math;

import java.util.AbstractSet;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.Iterator;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** A set that keeps its order and only grows. A bit for each cell of a section suits the many cells of a build. */
public final class CellSet extends AbstractSet<Pos> {
    private static final int WORDS = 4096 / Long.SIZE;

    private final List<Pos> cells = new ArrayList<>();
    private final Map<Pos, long[]> sections = new HashMap<>();
    private Pos lastSection = new Pos(0, Integer.MAX_VALUE, 0);
    private long[] last = new long[0];

    @Override
    public boolean add(Pos cell) {
        if (cell.x() >> 4 != lastSection.x() || cell.y() >> 4 != lastSection.y() || cell.z() >> 4 != lastSection.z()) {
            lastSection = section(cell);
            last = sections.computeIfAbsent(lastSection, _ -> new long[WORDS]);
        }
        if ((last[word(cell)] & bit(cell)) != 0) {
            return false;
        }
        last[word(cell)] |= bit(cell);
        return cells.add(cell);
    }

    @Override
    public boolean contains(@Nullable Object other) {
        if (!(other instanceof Pos cell)) {
            return false;
        }
        long[] bits = sections.get(section(cell));
        return bits != null && (bits[word(cell)] & bit(cell)) != 0;
    }

    @Override
    public Iterator<Pos> iterator() {
        return Collections.unmodifiableList(cells).iterator();
    }

    @Override
    public int size() {
        return cells.size();
    }

    private static Pos section(Pos cell) {
        return new Pos(cell.x() >> 4, cell.y() >> 4, cell.z() >> 4);
    }

    private static int word(Pos cell) {
        return (cell.y() & 15) << 2 | (cell.z() & 15) >> 2;
    }

    private static long bit(Pos cell) {
        return 1L << ((cell.z() & 3) << 4 | (cell.x() & 15));
    }
}
