package dev.zarith.standin.world;

import dev.zarith.core.math.Pos;
import dev.zarith.standin.block.BlockState;
import dev.zarith.standin.block.BlockStates;
import java.util.Arrays;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.function.BiConsumer;
import org.jspecify.annotations.Nullable;

/** One level's blocks: the generated terrain, the changes to it in memory, and their way to the disk. */
public final class Blocks {
    private static final int SAVES_PER_TICK = 20;
    private static final int TICKS_BETWEEN_SAVES = 200;

    private final Landscape landscape;
    private final Landscape.Generator generator;
    private final WriteQueue<Chunk> disk;
    private final Map<ChunkPos, Chunk> memory = new HashMap<>();
    private final Set<ChunkPos> dirty = new LinkedHashSet<>();
    private final Map<ChunkPos, Long> nextTurns = new HashMap<>();

    public Blocks(Landscape landscape, BlockStates states, WriteQueue<Chunk> disk) {
        this.landscape = landscape;
        this.disk = disk;
        generator = landscape.in(states);
    }

    /** Loaded or not. */
    public BlockState state(int x, int y, int z) {
        Cell cell = changed(x, y, z);
        return cell == null ? generator.at(x, y, z) : cell.state();
    }

    public Cell get(Pos position) {
        Cell cell = changed(position.x(), position.y(), position.z());
        return cell == null ? new Cell(generator.at(position.x(), position.y(), position.z()), null) : cell;
    }

    /** The height from which a column is all air. */
    public int sky(int x, int z) {
        Chunk chunk = find(new ChunkPos(x >> 4, z >> 4));
        return Math.max(landscape.sky(x, z), chunk == null ? Landscape.MIN_Y : chunk.top());
    }

    /** Fills {@code numbers} by {@code x + 16z + 256y}. */
    public void readSection(Pos section, int[] numbers) {
        Chunk chunk = find(new ChunkPos(section.x(), section.z()));
        Arrays.setAll(numbers, index -> {
            int x = section.x() * 16 + (index & 15);
            int y = section.y() * 16 + (index >> 8);
            int z = section.z() * 16 + (index >> 4 & 15);
            Cell cell = chunk == null ? null : chunk.get(x, y, z);
            return (cell == null ? generator.at(x, y, z) : cell.state()).number();
        });
    }

    public void set(Pos position, Cell cell) {
        boolean isAsGenerated =
                cell.data() == null && cell.state().equals(generator.at(position.x(), position.y(), position.z()));
        edit(ChunkPos.of(position)).set(position, isAsGenerated ? null : cell);
    }

    Chunk edit(ChunkPos place) {
        dirty.add(place);
        return memory.computeIfAbsent(place, this::load);
    }

    /** Each block that differs from the generated terrain, loaded or not. */
    public void forEachChanged(BiConsumer<Pos, Cell> action) {
        Map<ChunkPos, Chunk> all = disk.readAll();
        all.putAll(memory);
        all.values().forEach(chunk -> chunk.forEach(action));
    }

    /** Queues some of the changed chunks, as the game does between saves. */
    public void saveSome(long tick) {
        dirty.stream()
                .filter(place -> nextTurns.getOrDefault(place, 0L) <= tick)
                .limit(SAVES_PER_TICK)
                .toList()
                .forEach(place -> {
                    nextTurns.put(place, tick + TICKS_BETWEEN_SAVES);
                    save(place);
                });
    }

    public void saveAll() {
        List.copyOf(dirty).forEach(this::save);
    }

    /** Queues the chunk if it has changed. It is then clean, even if the write fails. */
    public void save(ChunkPos place) {
        if (dirty.remove(place)) {
            disk.put(place, Objects.requireNonNull(memory.get(place)).copy());
        }
    }

    public void saveEvenIfClean(ChunkPos place) {
        memory.computeIfAbsent(place, this::load);
        dirty.add(place);
        save(place);
    }

    /** Without {@code saves}, a changed chunk stays in memory. */
    public void unload(ChunkPos place, boolean saves) {
        if (saves || !dirty.contains(place)) {
            save(place);
            memory.remove(place);
            nextTurns.remove(place);
        }
    }

    private @Nullable Cell changed(int x, int y, int z) {
        Chunk chunk = find(new ChunkPos(x >> 4, z >> 4));
        return chunk == null ? null : chunk.get(x, y, z);
    }

    @Nullable
    Chunk find(ChunkPos place) {
        Chunk chunk = memory.get(place);
        return chunk == null ? disk.read(place) : chunk;
    }

    private Chunk load(ChunkPos place) {
        Chunk saved = disk.read(place);
        return saved == null ? new Chunk(place) : saved.copy();
    }
}
