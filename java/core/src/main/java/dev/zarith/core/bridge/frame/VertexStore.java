package dev.zarith.core.bridge.frame;

import dev.zarith.core.bytes.ByteReader;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The vertices of each group, found without boxing its id. */
public final class VertexStore {
    /** By ascending unsigned id, as the library lists groups. */
    private final List<GroupVertices> sorted = new ArrayList<>();

    public @Nullable GroupVertices get(int group) {
        int index = indexOf(group);
        return index < 0 ? null : sorted.get(index);
    }

    /** {@code group} must not be here yet. */
    public GroupVertices add(int group) {
        GroupVertices vertices = new GroupVertices(group);
        sorted.add(~indexOf(group), vertices);
        return vertices;
    }

    public void remove(int group) {
        int index = indexOf(group);
        if (index >= 0) {
            sorted.remove(index).release();
        }
    }

    /** Keeps only the groups of an ascending list. */
    public void retain(ByteReader groups) {
        int kept = 0;
        int next = 0;
        for (int left = groups.count(); left > 0; left--) {
            int group = groups.i32();
            for (;
                    next < sorted.size()
                            && Integer.compareUnsigned(sorted.get(next).group(), group) <= 0;
                    next++) {
                if (sorted.get(next).group() == group) {
                    Collections.swap(sorted, kept++, next);
                }
            }
        }
        while (sorted.size() > kept) {
            sorted.removeLast().release();
        }
    }

    public void clear() {
        sorted.forEach(GroupVertices::release);
        sorted.clear();
    }

    /** Where the group is, or the complement of where it would go. */
    private int indexOf(int group) {
        int low = 0;
        int high = sorted.size();
        while (low < high) {
            int middle = (low + high) >>> 1;
            int order = Integer.compareUnsigned(sorted.get(middle).group(), group);
            if (order == 0) {
                return middle;
            } else if (order < 0) {
                low = middle + 1;
            } else {
                high = middle;
            }
        }
        return ~low;
    }
}
