package dev.zarith.standin.world;

import dev.zarith.core.math.Pos;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.function.Predicate;

/** The ticks that one level's blocks and fluids wait for. */
public final class ScheduledTicks {
    private final Blocks blocks;
    private final Set<ChunkPos> waiting = new LinkedHashSet<>();
    private long asked;

    public ScheduledTicks(Blocks blocks, WriteQueue<Chunk> disk) {
        this.blocks = blocks;
        disk.readAll()
                .forEach((place, chunk) -> chunk.ticks.forEach(tick -> {
                    waiting.add(place);
                    asked = Math.max(asked, tick.order());
                }));
    }

    /** Does nothing if that type is waiting there already. */
    public void schedule(Pos position, String type, int delay, int priority) {
        List<WaitingTick> ticks = blocks.edit(ChunkPos.of(position)).ticks;
        if (ticks.stream()
                .noneMatch(
                        tick -> tick.position().equals(position) && tick.type().equals(type))) {
            ticks.add(new WaitingTick(position, type, delay, priority, ++asked));
            waiting.add(ChunkPos.of(position));
        }
    }

    /** Leaves that of its fluid. */
    public void cancel(Pos position) {
        blocks.edit(ChunkPos.of(position))
                .ticks
                .removeIf(
                        tick -> tick.position().equals(position) && !tick.type().equals(WaitingTick.FLUID));
    }

    /** In the order that they were asked for. */
    public List<WaitingTick> all() {
        return waiting.stream()
                .flatMap(place -> Objects.requireNonNull(blocks.find(place)).ticks.stream())
                .sorted(Comparator.comparingLong(WaitingTick::order))
                .toList();
    }

    /** Lets a tick pass in the chunks that run, and takes out those that are due, in the order that they run in. */
    public List<WaitingTick> advance(Predicate<ChunkPos> runs) {
        List<WaitingTick> due = new ArrayList<>();
        for (ChunkPos place : waiting.stream().filter(runs).toList()) {
            List<WaitingTick> ticks = blocks.edit(place).ticks;
            ticks.replaceAll(WaitingTick::sooner);
            ticks.stream().filter(tick -> tick.delay() <= 0).forEach(due::add);
            ticks.removeIf(tick -> tick.delay() <= 0);
            if (ticks.isEmpty()) {
                waiting.remove(place);
            }
        }
        due.sort(Comparator.comparingInt(WaitingTick::priority).thenComparingLong(WaitingTick::order));
        return due;
    }
}
