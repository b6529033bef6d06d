package dev.zarith.standin.world;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.UUID;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** What outlasts a run of the server, and the queues before it. Zarith's own files are real, in the game's folder. */
public final class Disk {
    /** How many chunks each queue writes in a tick. With 0, only a flush writes. */
    public int writesPerTick = 4;

    /** While true, each write fails and its chunk is dropped. */
    public boolean isFull;

    /** By dimension. */
    public final Map<String, Long> gameTimes = new HashMap<>();

    private final Map<String, WriteQueue<Chunk>> blocks = new TreeMap<>();
    private final Map<String, WriteQueue<List<SavedEntity>>> entities = new TreeMap<>();
    private final Map<UUID, SavedEntity> players = new HashMap<>();
    private long writes;
    private long fatalWrite = -1;

    public WriteQueue<Chunk> blocks(String dimension) {
        return blocks.computeIfAbsent(dimension, _ -> new WriteQueue<>(this));
    }

    public WriteQueue<List<SavedEntity>> entities(String dimension) {
        return entities.computeIfAbsent(dimension, _ -> new WriteQueue<>(this));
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

    /** One atomic write, after which the server may be killed. */
    public void write(Runnable change) {
        if (!isFull) {
            change.run();
        }
        if (++writes == fatalWrite) {
            throw new Killed();
        }
    }

    public void tick() {
        queues().forEach(queue -> queue.write(writesPerTick));
    }

    public void flush() {
        queues().forEach(queue -> queue.write(Integer.MAX_VALUE));
    }

    /** What a kill does. */
    public void dropQueues() {
        queues().forEach(WriteQueue::drop);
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
