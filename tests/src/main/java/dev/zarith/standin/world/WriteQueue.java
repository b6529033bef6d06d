package dev.zarith.standin.world;

import java.util.LinkedHashMap;
import java.util.Map;
import java.util.SequencedMap;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;

/**
 * One dimension's chunks of one kind on the disk, and those that wait to be written, oldest first.
 *
 * @param <T> a copy that nobody changes
 */
public final class WriteQueue<T> {
    private final Disk disk;
    private final Map<ChunkPos, T> written = new TreeMap<>();
    private final SequencedMap<ChunkPos, T> waiting = new LinkedHashMap<>();

    WriteQueue(Disk disk) {
        this.disk = disk;
    }

    /** A newer copy takes the place of one that waits. */
    public void put(ChunkPos chunk, T copy) {
        waiting.put(chunk, copy);
    }

    /** Reads see the queue. */
    public @Nullable T read(ChunkPos chunk) {
        return waiting.getOrDefault(chunk, written.get(chunk));
    }

    /** All that {@link #read} finds. */
    public Map<ChunkPos, T> readAll() {
        Map<ChunkPos, T> all = new TreeMap<>(written);
        all.putAll(waiting);
        return all;
    }

    public int waiting() {
        return waiting.size();
    }

    /** Writes the oldest, up to a count. */
    public void write(int count) {
        for (int left = count; left > 0 && !waiting.isEmpty(); left--) {
            Map.Entry<ChunkPos, T> oldest = waiting.pollFirstEntry();
            disk.write(() -> written.put(oldest.getKey(), oldest.getValue()));
        }
    }

    void drop() {
        waiting.clear();
    }
}
