package dev.zarith.standin.world;

import dev.zarith.core.math.Pos;
import java.util.ArrayList;
import java.util.List;
import java.util.TreeMap;
import java.util.function.BiConsumer;
import org.jspecify.annotations.Nullable;

/** The blocks of a chunk that differ from the generated terrain. */
public final class Chunk {
    private static final int SECTION_CELLS = 4096;

    final List<WaitingTick> ticks = new ArrayList<>();

    private final ChunkPos place;
    private final TreeMap<Integer, @Nullable Cell[]> sections = new TreeMap<>();

    Chunk(ChunkPos place) {
        this.place = place;
    }

    /** Null where the terrain is as it was generated. */
    public @Nullable Cell get(int x, int y, int z) {
        @Nullable Cell[] section = sections.get(y >> 4);
        return section == null ? null : section[index(x, y, z)];
    }

    public void forEach(BiConsumer<Pos, Cell> action) {
        sections.forEach((height, section) -> {
            for (int index = 0; index < SECTION_CELLS; index++) {
                Cell cell = section[index];
                if (cell != null) {
                    action.accept(
                            new Pos(
                                    place.x() * 16 + (index & 15),
                                    height * 16 + (index >> 8),
                                    place.z() * 16 + (index >> 4 & 15)),
                            cell);
                }
            }
        });
    }

    /** The height from which nothing has been changed. */
    int top() {
        return sections.isEmpty() ? Landscape.MIN_Y : sections.lastKey() * 16 + 16;
    }

    void set(Pos position, @Nullable Cell cell) {
        sections.computeIfAbsent(position.y() >> 4, _ -> new Cell[SECTION_CELLS])[
                index(position.x(), position.y(), position.z())] = cell;
    }

    Chunk copy() {
        Chunk copy = new Chunk(place);
        sections.forEach((height, section) -> copy.sections.put(height, section.clone()));
        copy.ticks.addAll(ticks);
        return copy;
    }

    private static int index(int x, int y, int z) {
        return (x & 15) | (z & 15) << 4 | (y & 15) << 8;
    }
}
