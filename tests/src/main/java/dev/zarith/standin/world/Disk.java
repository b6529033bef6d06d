package dev.zarith.standin.world;

import dev.zarith.core.server.port.DiskPort;
import java.time.Duration;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Queue;
import java.util.Set;
import java.util.TreeMap;
import java.util.UUID;
import java.util.concurrent.CompletableFuture;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** What outlasts a run of the server, and the queues before it. Zarith's own files are real, in the game's folder. */
public final class Disk {
    /** How many chunks each queue writes in a tick. With 0, only a flush writes. */
    public int writesPerTick = 4;

    /** While true, each write fails and its chunk is dropped. */
    public boolean isFull;

    /** While true, the queues of blocks or Zarith's own write nothing, and each wait for them runs out. */
    public boolean blocksHang;

    public boolean storeHangs;

    /** How long the server's thread has waited in vain, each time. */
    public final List<Duration> vainWaits = new ArrayList<>();

    /** Those of a data pack that has been taken out. A start does not make them. */
    public final Set<String> missingDimensions = new HashSet<>();

    /** By dimension. */
    public final Map<String, Long> gameTimes = new HashMap<>();

    private final Map<String, WriteQueue<Chunk>> blocks = new TreeMap<>();
    private final Map<String, WriteQueue<List<SavedEntity>>> entities = new TreeMap<>();
    private final Map<UUID, SavedEntity> players = new HashMap<>();
    private final Queue<Runnable> storeTasks = new ArrayDeque<>();
    private boolean isOff;
    private long writes;
    private long fatalWrite = -1;

    public WriteQueue<Chunk> blocks(String dimension) {
        return blocks.computeIfAbsent(dimension, _ -> new WriteQueue<>(this));
    }

    public WriteQueue<List<SavedEntity>> entities(String dimension) {
        return entities.computeIfAbsent(dimension, _ -> new WriteQueue<>(this));
    }

    /** Those that any run has had, but for {@link #missingDimensions}. */
    public List<String> dimensions() {
        return blocks.keySet().stream()
                .filter(name -> !missingDimensions.contains(name))
                .toList();
    }

    public DiskPort store() {
        return new StoreDisk(this, storeTasks);
    }

    public @Nullable SavedEntity player(UUID uuid) {
        return players.get(uuid);
    }

    /** A player's file is written at once. */
    public void writePlayer(SavedEntity player) {
        write(() -> players.put(player.uuid(), player));
    }

    /** How many writes there have been. */
    public long writes() {
        return writes;
    }

    /** Has {@link Killed} thrown right after that many more writes. */
    public void killAfter(long moreWrites) {
        fatalWrite = writes + moreWrites;
    }

    /** One atomic write, after which the server may be killed. Returns false if it fails. */
    public boolean write(Runnable change) {
        if (!isFull) {
            change.run();
        }
        if (++writes == fatalWrite) {
            throw new Killed();
        }
        return !isFull;
    }

    public void tick() {
        queues().filter(this::runs).forEach(queue -> queue.write(writesPerTick));
        for (int left = writesPerTick; left > 0 && runStoreTask(); ) {
            left--;
        }
    }

    public void flush() {
        queues().forEach(queue -> queue.write(Integer.MAX_VALUE));
    }

    /** What a kill does. Nothing that {@code unwind} queues is written. */
    public void dropQueues(Runnable unwind) {
        isOff = true;
        unwind.run();
        isOff = false;
        queues().forEach(WriteQueue::drop);
        storeTasks.clear();
    }

    /** Only the queues that someone waits for get on, which leaves the others as far behind as they can be. */
    boolean await(CompletableFuture<Boolean> outcome, Duration limit) {
        boolean isBusy = !isOff;
        while (isBusy && !outcome.isDone()) {
            List<WriteQueue<?>> awaited =
                    queues().filter(queue -> runs(queue) && queue.isAwaited()).toList();
            awaited.forEach(queue -> queue.write(1));
            isBusy = runStoreTask() || !awaited.isEmpty();
        }
        if (!outcome.isDone() && !isOff) {
            vainWaits.add(limit);
        }
        return isOff || outcome.getNow(false);
    }

    private boolean runs(WriteQueue<?> queue) {
        return !blocksHang || !blocks.containsValue(queue);
    }

    private boolean runStoreTask() {
        Runnable task = storeHangs ? null : storeTasks.poll();
        if (task != null) {
            task.run();
        }
        return task != null;
    }

    private Stream<WriteQueue<?>> queues() {
        return Stream.concat(blocks.values().stream(), entities.values().stream());
    }

    /** Unwinds the server, which must then be crashed. It is an error so that no code of the mod catches it. */
    public static final class Killed extends Error {
        private static final long serialVersionUID = 1;

        private Killed() {
            super("the server was killed after a write");
        }
    }
}
