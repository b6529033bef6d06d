package dev.zarith.standin.world;

import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.SequencedMap;
import java.util.Set;
import java.util.TreeMap;
import java.util.concurrent.CompletableFuture;
import org.jspecify.annotations.Nullable;

/**
 * One dimension's chunks of one kind on the disk, and those that wait to be written, oldest first.
 *
 * @param <T> a copy that nobody changes
 */
public final class WriteQueue<T> {
    private final Disk disk;
    private final Map<ChunkPos, T> written = new HashMap<>();
    private final SequencedMap<ChunkPos, T> waiting = new LinkedHashMap<>();

    /** Each with the chunks that it still waits for. */
    private final Map<CompletableFuture<Boolean>, Set<ChunkPos>> synchronizing = new LinkedHashMap<>();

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

    /** The outcome comes when all that waits now has been written, or one write has failed. */
    public CompletableFuture<Boolean> synchronize() {
        CompletableFuture<Boolean> outcome = new CompletableFuture<>();
        if (waiting.isEmpty()) {
            outcome.complete(true);
        } else {
            synchronizing.put(outcome, new HashSet<>(waiting.keySet()));
        }
        return outcome;
    }

    /** Writes the oldest, up to a count. */
    public void write(int count) {
        for (int left = count; left > 0 && !waiting.isEmpty(); left--) {
            Map.Entry<ChunkPos, T> oldest = waiting.pollFirstEntry();
            boolean isWritten = disk.write(() -> written.put(oldest.getKey(), oldest.getValue()));
            synchronizing.forEach((outcome, chunks) -> {
                if (chunks.remove(oldest.getKey()) && (chunks.isEmpty() || !isWritten)) {
                    outcome.complete(isWritten);
                }
            });
            synchronizing.keySet().removeIf(CompletableFuture::isDone);
        }
    }

    boolean isAwaited() {
        return !synchronizing.isEmpty();
    }

    void drop() {
        synchronizing.clear();
        waiting.clear();
    }
}
