package dev.zarith.core.riding;

import dev.zarith.core.bridge.generated.RidingCalls.Changes;
import dev.zarith.core.math.WorldBox;
import java.util.Collection;
import java.util.HashMap;
import java.util.HashSet;
import java.util.Map;
import java.util.Set;
import java.util.function.Consumer;

/** Where groups can touch entities, filed by column, so that asking costs the same however many groups there are. */
final class Vicinity {
    private static final double COLUMN_BLOCKS = 32;
    /** A box over more columns is not filed, and not looked up by column. */
    private static final int MAX_COLUMNS = 256;

    private final Map<Integer, WorldBox> reaches = new HashMap<>();
    private final Map<Column, Set<Integer>> columns = new HashMap<>();
    private final Set<Integer> vast = new HashSet<>();

    boolean isEmpty() {
        return reaches.isEmpty();
    }

    void apply(Changes changes) {
        for (int group : changes.gone()) {
            WorldBox old = reaches.remove(group);
            if (old != null) {
                unfile(group, Span.of(old));
            }
        }
        changes.active().forEach((group, reach) -> {
            WorldBox old = reaches.put(group, reach);
            Span span = Span.of(reach);
            if (old == null) {
                file(group, span);
            } else if (!Span.of(old).equals(span)) {
                unfile(group, Span.of(old));
                file(group, span);
            }
        });
    }

    boolean meets(WorldBox box) {
        Span span = Span.of(box);
        if (span.isVast()) {
            return anyMeets(reaches.keySet(), box);
        }
        for (long x = span.minX(); x <= span.maxX(); x++) {
            for (long z = span.minZ(); z <= span.maxZ(); z++) {
                Set<Integer> groups = columns.get(new Column((int) x, (int) z));
                if (groups != null && anyMeets(groups, box)) {
                    return true;
                }
            }
        }
        return !vast.isEmpty() && anyMeets(vast, box);
    }

    private boolean anyMeets(Collection<Integer> groups, WorldBox box) {
        for (Integer group : groups) {
            WorldBox reach = reaches.get(group);
            if (reach != null && reach.intersects(box)) {
                return true;
            }
        }
        return false;
    }

    private void file(int group, Span span) {
        if (span.isVast()) {
            vast.add(group);
        } else {
            span.forEach(column ->
                    columns.computeIfAbsent(column, _ -> new HashSet<>()).add(group));
        }
    }

    private void unfile(int group, Span span) {
        if (!vast.remove(group)) {
            span.forEach(column -> columns.computeIfPresent(column, (_, groups) -> {
                groups.remove(group);
                return groups.isEmpty() ? null : groups;
            }));
        }
    }

    private record Column(int x, int z) {}

    private record Span(int minX, int minZ, int maxX, int maxZ) {
        static Span of(WorldBox box) {
            return new Span(
                    column(box.min().x()),
                    column(box.min().z()),
                    column(box.max().x()),
                    column(box.max().z()));
        }

        boolean isVast() {
            return (maxX + 1.0 - minX) * (maxZ + 1.0 - minZ) > MAX_COLUMNS;
        }

        void forEach(Consumer<Column> action) {
            for (int x = minX; x <= maxX; x++) {
                for (int z = minZ; z <= maxZ; z++) {
                    action.accept(new Column(x, z));
                }
            }
        }

        private static int column(double coordinate) {
            return (int) Math.floor(coordinate / COLUMN_BLOCKS);
        }
    }
}
