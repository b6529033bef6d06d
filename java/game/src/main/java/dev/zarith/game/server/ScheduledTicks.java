package dev.zarith.game.server;

import dev.zarith.core.bridge.generated.AttachedCalls.Tick;
import dev.zarith.core.math.Pos;
import dev.zarith.core.server.port.Column;
import dev.zarith.game.Convert;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Predicate;
import net.minecraft.core.BlockPos;
import net.minecraft.server.level.ServerLevel;
import net.minecraft.world.level.ChunkPos;
import net.minecraft.world.level.block.state.BlockState;
import net.minecraft.world.level.chunk.LevelChunk;
import net.minecraft.world.ticks.LevelChunkTicks;
import net.minecraft.world.ticks.SavedTick;
import net.minecraft.world.ticks.TickContainerAccess;
import net.minecraft.world.ticks.TickPriority;

/** Reads a level's scheduled ticks, and adds to them. */
record ScheduledTicks(ServerLevel level) {
    List<Tick> of(Set<Pos> cells) {
        List<Ordered> found = new ArrayList<>();
        Set<ChunkPos> chunks = new HashSet<>();
        for (Pos cell : cells) {
            BlockPos at = Convert.toGame(cell);
            chunks.add(new ChunkPos(cell.x() >> 4, cell.z() >> 4));
            // A command block runs while the ticks that are due have left their chunks.
            if (level.getBlockTicks()
                    .willTickThisTick(at, level.getBlockState(at).getBlock())) {
                found.add(new Ordered(new Tick(cell, false, 0, 0), Long.MIN_VALUE));
            }
        }
        return collect(chunks, cells::contains, found);
    }

    /** All that those chunks have. */
    List<Tick> in(Collection<Column> columns) {
        List<ChunkPos> chunks = columns.stream()
                .map(column -> new ChunkPos(column.x(), column.z()))
                .toList();
        return collect(chunks, _ -> true, new ArrayList<>());
    }

    private List<Tick> collect(Collection<ChunkPos> chunks, Predicate<Pos> cells, List<Ordered> found) {
        for (ChunkPos position : chunks) {
            LevelChunk chunk = level.getChunk(position.x(), position.z());
            collect(chunk.getBlockTicks(), false, cells, found);
            collect(chunk.getFluidTicks(), true, cells, found);
        }
        return found.stream()
                .sorted(Comparator.comparingLong(Ordered::order))
                .map(Ordered::tick)
                .toList();
    }

    void schedule(Tick tick) {
        BlockPos at = Convert.toGame(tick.position());
        BlockState state = level.getBlockState(at);
        TickPriority priority = TickPriority.byValue(tick.priority());
        if (!tick.isFluid()) {
            level.scheduleTick(at, state.getBlock(), tick.delay(), priority);
        } else if (!state.getFluidState().isEmpty()) {
            level.scheduleTick(at, state.getFluidState().getType(), tick.delay(), priority);
        }
    }

    private <T> void collect(
            TickContainerAccess<T> container, boolean isFluid, Predicate<Pos> cells, List<Ordered> found) {
        if (!(container instanceof LevelChunkTicks<T> ticks)) {
            return;
        }
        // Only the packed form has the ticks of a chunk that has not run since it was loaded, and it lacks their order.
        Map<BlockPos, Long> orders = new HashMap<>();
        ticks.getAll().forEach(tick -> orders.put(tick.pos(), tick.subTickOrder()));
        for (SavedTick<T> tick : ticks.pack(level.getGameTime())) {
            Pos cell = Convert.toCore(tick.pos());
            if (cells.test(cell) && tick.type().equals(typeAt(tick.pos(), isFluid))) {
                Tick own = new Tick(cell, isFluid, tick.delay(), tick.priority().getValue());
                found.add(new Ordered(own, orders.getOrDefault(tick.pos(), Long.MIN_VALUE)));
            }
        }
    }

    private Object typeAt(BlockPos at, boolean isFluid) {
        BlockState state = level.getBlockState(at);
        return isFluid ? state.getFluidState().getType() : state.getBlock();
    }

    private record Ordered(Tick tick, long order) {}
}
