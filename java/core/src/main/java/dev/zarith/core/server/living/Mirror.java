package dev.zarith.core.server.living;

import dev.zarith.core.bridge.BridgeException;
import dev.zarith.core.bridge.generated.AttachedCalls.Tick;
import dev.zarith.core.bridge.generated.EditsCalls.Cause;
import dev.zarith.core.bridge.generated.EditsCalls.Edit;
import dev.zarith.core.bridge.generated.EditsCalls.Found;
import dev.zarith.core.math.Pos;
import dev.zarith.core.server.States;
import dev.zarith.core.server.group.ServerGroup;
import dev.zarith.core.server.port.Block;
import dev.zarith.core.server.port.Column;
import dev.zarith.core.server.port.PlotPort;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collection;
import java.util.Collections;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * Keeps a group's grid and its plot equal. Positions are the grid's.
 *
 * <p>States go to the grid after each tick and each click. Data goes there whenever somebody is about to read it, since
 * a block entity need not say that it has changed.
 */
final class Mirror {
    private final Means means;
    private final ServerGroup group;
    private final Pos offset;
    private final PlotPort port;
    private final States states;

    /** What the plot held when the two were last equal. Data that only a load and a save would alter is left alone. */
    private final Map<Pos, Block> cells = new HashMap<>();

    private final Set<Pos> withData = new LinkedHashSet<>();

    /** The plot has bedrock for these, and the grid never hears of that. */
    private final Set<Pos> standIns = new HashSet<>();

    private final Set<Pos> noted = new LinkedHashSet<>();
    private List<Tick> ticks = List.of();
    private Span bounds;
    private int busyBlocks;

    /** How many blocks the noted cells have gained. */
    private int gained;

    Mirror(Means means, ServerGroup group, Pos offset, Span bounds) {
        this.means = means;
        this.group = group;
        this.offset = offset;
        this.bounds = bounds;
        port = means.port();
        states = means.host().states();
    }

    /** It never shrinks. */
    Span bounds() {
        return bounds;
    }

    boolean isBusy() {
        return busyBlocks > 0 || !ticks.isEmpty();
    }

    boolean isStandIn(Pos position) {
        return standIns.contains(position);
    }

    /** As last mirrored. */
    @Nullable
    Block at(Pos position) {
        return cells.get(position);
    }

    /** With those that the game has set since the two were last equal. */
    int blockCount() {
        return cells.size() + gained;
    }

    void count(int gain) {
        gained += gain;
    }

    void note(Pos position) {
        noted.add(position);
    }

    /** Gives the plot a cell of the grid, with no side effects. Returns the state that the plot had. */
    int write(Pos position, @Nullable Found block) {
        Pos there = position.plus(offset);
        int before = port.state(there);
        noted.remove(position);
        standIns.remove(position);
        if (block == null) {
            port.set(there, states.vanilla("air"), null);
            record(position, null);
        } else if (block.unknownState() != null || means.natures().isInert(block.state())) {
            standIn(position);
        } else {
            port.set(there, block.state(), block.data());
            record(position, new Block(block.state(), port.data(there)));
        }
        return before;
    }

    void restoreTicks() {
        ticks = group.active().attached().ticksOf(group.id());
        ticks.forEach(tick -> port.schedule(moved(tick, tick.position().plus(offset))));
    }

    /** The cells that the game has set. */
    void sync() {
        sync(List.of());
    }

    /** Those, and the data in a box. */
    void flush(Span box) {
        Collection<Pos> candidates = box.volume() < withData.size() ? box.cells() : withData;
        sync(candidates.stream()
                .filter(cell -> box.contains(cell) && withData.contains(cell))
                .toList());
    }

    void flushAll(Collection<Column> columns) {
        try {
            sync(List.copyOf(withData));
        } finally {
            flushTicks(columns);
        }
    }

    private void flushTicks(Collection<Column> columns) {
        List<Tick> now = port.ticks(columns).stream()
                .map(tick -> moved(tick, tick.position().minus(offset)))
                .toList();
        // The grid drops the ticks of a block that is replaced, so even an equal list is sent again.
        if (!now.isEmpty() || !ticks.isEmpty()) {
            group.active().attached().setTicks(group.id(), now);
            if (!now.equals(ticks)) {
                group.edited();
            }
            ticks = now;
        }
    }

    /** A block entity that throws does not keep the others from being saved. */
    private void sync(List<Pos> others) {
        if (noted.isEmpty() && others.isEmpty()) {
            return;
        }
        Set<Pos> due = new LinkedHashSet<>(noted);
        due.addAll(others);
        due.removeAll(standIns);
        Map<Pos, @Nullable Block> changes = new LinkedHashMap<>();
        RuntimeException failure = null;
        for (Pos position : due) {
            Block old = cells.get(position);
            int state = port.state(position.plus(offset));
            byte[] data = old != null && states.isSameBlock(old.state(), state) ? old.data() : null;
            try {
                data = port.data(position.plus(offset));
            } catch (RuntimeException thrown) {
                failure = thrown;
            } catch (LinkageError | StackOverflowError | AssertionError thrown) {
                failure = new IllegalStateException(thrown);
            }
            Block now = states.isAir(state) ? null : new Block(state, data);
            if (!editsFor(position, now).isEmpty()) {
                changes.put(position, now);
            }
        }
        commit(changes);
        if (failure != null) {
            throw failure;
        }
    }

    private void commit(Map<Pos, @Nullable Block> changes) {
        List<Pos> refused = new ArrayList<>();
        if (!changes.isEmpty() && !apply(changes)) {
            changes.forEach((position, block) -> {
                if (!apply(Collections.singletonMap(position, block))) {
                    refused.add(position);
                }
            });
        }
        noted.clear();
        gained = 0;
        // The grid is at one of its limits. What it cannot hold drops, though not while a piston has it.
        for (Pos position : refused) {
            if (!states.isMovedByPiston(port.state(position.plus(offset)))) {
                port.destroy(position.plus(offset));
                if (cells.containsKey(position)) {
                    apply(Collections.singletonMap(position, null));
                }
            }
            noted.add(position);
        }
    }

    private boolean apply(Map<Pos, @Nullable Block> changes) {
        List<Edit> edits = new ArrayList<>();
        changes.forEach((position, block) -> edits.addAll(editsFor(position, block)));
        try {
            group.active().edits().apply(group.id(), edits);
        } catch (BridgeException.Refused full) {
            return false;
        }
        group.edited();
        changes.forEach((position, block) -> {
            if (block != null && means.natures().isInert(block.state())) {
                standIn(position);
            } else {
                record(position, block);
            }
        });
        return true;
    }

    private List<Edit> editsFor(Pos position, @Nullable Block now) {
        Block old = cells.get(position);
        if (now == null) {
            return old == null ? List.of() : List.of(new Edit.Remove(position, new Cause.Other()));
        } else if (old == null || !states.isSameBlock(old.state(), now.state())) {
            return List.of(new Edit.Set(position, now.state(), now.data()));
        }
        List<Edit> edits = new ArrayList<>();
        if (old.state() != now.state()) {
            edits.add(new Edit.SetState(position, now.state()));
        }
        if (!Arrays.equals(old.data(), now.data())) {
            edits.add(new Edit.SetData(position, now.data()));
        }
        return edits;
    }

    private void standIn(Pos position) {
        Block bedrock = new Block(states.vanilla("bedrock"));
        record(position, bedrock);
        standIns.add(position);
        port.set(position.plus(offset), bedrock.state(), null);
    }

    private void record(Pos position, @Nullable Block block) {
        Block old = block == null ? cells.remove(position) : cells.put(position, block);
        busyBlocks += weight(block) - weight(old);
        bounds = block == null ? bounds : bounds.with(position);
        if (block == null || block.data() == null) {
            withData.remove(position);
        } else {
            withData.add(position);
        }
    }

    private int weight(@Nullable Block block) {
        return block != null && means.natures().isBusy(block.state()) ? 1 : 0;
    }

    private static Tick moved(Tick tick, Pos position) {
        return new Tick(position, tick.isFluid(), Math.max(tick.delay(), 0), tick.priority());
    }
}
