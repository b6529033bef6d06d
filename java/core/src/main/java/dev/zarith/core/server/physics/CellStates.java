package dev.zarith.core.server.physics;

import dev.zarith.core.math.Pos;
import java.util.AbstractMap;
import java.util.AbstractSet;
import java.util.ArrayList;
import java.util.Iterator;
import java.util.List;
import java.util.Map;
import java.util.Set;

/** The states of distinct cells, as the bridge takes them. It only goes through them, so none is hashed. */
final class CellStates extends AbstractMap<Pos, Integer> {
    private final List<Map.Entry<Pos, Integer>> entries;

    CellStates(int capacity) {
        entries = new ArrayList<>(capacity);
    }

    void append(Pos cell, int state) {
        entries.add(Map.entry(cell, state));
    }

    @Override
    public Set<Map.Entry<Pos, Integer>> entrySet() {
        return new AbstractSet<>() {
            @Override
            public Iterator<Map.Entry<Pos, Integer>> iterator() {
                return entries.iterator();
            }

            @Override
            public int size() {
                return entries.size();
            }
        };
    }
}
