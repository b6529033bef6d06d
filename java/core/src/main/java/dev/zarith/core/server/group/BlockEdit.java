package dev.zarith.core.server.group;

import dev.zarith.core.bridge.generated.EditsCalls;
import dev.zarith.core.bridge.generated.EditsCalls.Batch;
import dev.zarith.core.bridge.generated.EditsCalls.Cause;
import dev.zarith.core.bridge.generated.EditsCalls.Edit;
import dev.zarith.core.bridge.generated.EditsCalls.Found;
import dev.zarith.core.math.Pos;
import dev.zarith.core.math.Pose;
import dev.zarith.core.math.Side;
import dev.zarith.core.server.States;
import dev.zarith.core.server.port.Block;
import java.util.ArrayList;
import java.util.Collection;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * An edit of one group in progress, and the only way to its blocks by position. It reads as if its changes were made,
 * and {@link #apply} makes all of them or none. Ask other mods before the first change: they may edit or end the group.
 */
public final class BlockEdit {
    /** The cell of a block that is not in the library yet. */
    private static final int NO_CELL = -1;

    private final ServerGroup group;
    private final BlockCache cache;
    /** Null for a block that is removed. */
    private final Map<Pos, @Nullable Found> changed = new LinkedHashMap<>();

    private final List<Edit> edits = new ArrayList<>();
    private final Map<Pos, Integer> mined = new HashMap<>();

    public BlockEdit(ServerGroup group) {
        this.group = group;
        cache = new BlockCache(group);
    }

    /** Reads all that changing these blocks can touch, with one call into the library for all the groups. */
    public static void readAround(Map<BlockEdit, ? extends Collection<Pos>> positions) {
        Map<BlockCache, Collection<Pos>> wanted = new LinkedHashMap<>();
        positions.forEach((edit, around) -> wanted.put(edit.cache, around));
        BlockCache.fetchAround(wanted);
    }

    /** Applies edits of one level's groups with one call, each by itself. Returns those that were made. */
    public static List<BlockEdit> applyEach(Collection<BlockEdit> all) {
        List<BlockEdit> ready = all.stream()
                .filter(edit -> !edit.edits.isEmpty() && edit.group.isActive() && edit.isPossible())
                .toList();
        if (ready.isEmpty()) {
            return List.of();
        }
        ServerGroup any = ready.getFirst().group;
        List<Runnable> news = ready.stream().map(BlockEdit::news).toList();
        List<Batch> batches = ready.stream()
                .map(edit -> new Batch(edit.group.id(), edit.take()))
                .toList();
        List<Boolean> made = new ArrayList<>();
        any.host().library().survive(() -> made.addAll(any.active().edits().applyEach(batches)));
        IntStream.range(0, made.size()).filter(made::get).mapToObj(news::get).forEach(Runnable::run);
        return IntStream.range(0, made.size())
                .filter(made::get)
                .mapToObj(ready::get)
                .toList();
    }

    public ServerGroup group() {
        return group;
    }

    /** The group's pose when this was first asked, or when its blocks were first read. */
    public Pose pose() {
        return cache.pose();
    }

    public @Nullable Found find(Pos position) {
        return changed.containsKey(position) ? changed.get(position) : cache.find(position);
    }

    /** The block at a position, and then its other half if it has one, as a door or a bed does. */
    public Map<Pos, Found> whole(Pos position) {
        Map<Pos, Found> parts = new LinkedHashMap<>();
        Found block = find(position);
        if (block != null) {
            parts.put(position, block);
            Side side = states().otherHalf(block.state());
            Found half = side == null ? null : find(position.beside(side));
            if (side != null && half != null && states().areHalves(block.state(), side, half.state())) {
                parts.put(position.beside(side), half);
            }
        }
        return parts;
    }

    /** False if these blocks have changed since they were found. */
    public boolean stillHas(Map<Pos, Found> parts) {
        return parts.entrySet().stream().allMatch(part -> {
            Found now = find(part.getKey());
            return now != null && now.state() == part.getValue().state();
        });
    }

    /** Air removes the block. Without data of its own, another state of the same block keeps the data that is there. */
    public void set(Pos position, Block block) {
        if (states().isAir(block.state())) {
            remove(position, new Cause.Other());
            return;
        }
        Found old = find(position);
        byte[] data = block.data();
        if (data == null
                && old != null
                && old.unknownState() == null
                && states().isSameBlock(old.state(), block.state())) {
            data = old.data();
            edits.add(new Edit.SetState(position, block.state()));
        } else {
            edits.add(new Edit.Set(position, block.state(), data));
        }
        changed.put(position, new Found(position, NO_CELL, block.state(), data, null));
    }

    public void remove(Pos position, Cause cause) {
        Found old = cause instanceof Cause.Mined ? find(position) : null;
        if (old != null) {
            mined.put(position, old.state());
        }
        changed.put(position, null);
        edits.add(new Edit.Remove(position, cause));
    }

    /**
     * Returns false if a bug in the library has stopped it, or the group still waits for its record.
     *
     * @throws dev.zarith.core.bridge.BridgeException.Refused if the grid is at one of its limits
     */
    public boolean apply() {
        EditsCalls library = group.active().edits();
        Runnable news = news();
        boolean isMade = isPossible() && group.host().library().survive(() -> library.apply(group.id(), take()));
        if (isMade) {
            news.run();
        }
        return isMade;
    }

    /** Tells the features of the changes so far. */
    private Runnable news() {
        Map<Pos, @Nullable Found> changes = new LinkedHashMap<>(changed);
        Map<Pos, Integer> broken = Map.copyOf(mined);
        return () -> {
            if (group.isInLibrary()) {
                group.host().features().forEach(feature -> feature.blocksEdited(group, changes, broken));
            }
        };
    }

    private boolean isPossible() {
        return !cache.hasFailed() && group.membership().awaitEditable();
    }

    private List<Edit> take() {
        List<Edit> taken = List.copyOf(edits);
        edits.clear();
        changed.clear();
        mined.clear();
        group.edited();
        return taken;
    }

    private States states() {
        return group.host().states();
    }
}
