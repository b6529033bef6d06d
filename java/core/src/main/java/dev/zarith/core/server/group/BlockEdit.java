package dev.zarith.core.server.group;

import dev.zarith.core.bridge.NativeBuilds;
import dev.zarith.core.bridge.NativeBuilds.Extra;
import dev.zarith.core.bridge.NativeBuilds.Found;
import dev.zarith.core.bridge.NativeServer;
import dev.zarith.core.math.Pos;
import dev.zarith.core.math.Pose;
import dev.zarith.core.math.Side;
import dev.zarith.core.server.States;
import dev.zarith.core.server.port.Block;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.BooleanSupplier;
import org.jspecify.annotations.Nullable;

/**
 * An edit of one group in progress, and the only way to its blocks by position. It reads as if its changes were made,
 * and {@link #apply} makes all of them or none. Ask other mods before the first change: they may edit or end the group.
 */
public final class BlockEdit {
    /** The cell of a block that is not in the library yet. */
    private static final int NO_CELL = -1;

    private final ServerGroup group;
    /** What the library held at {@link #revision}. */
    private final Map<Pos, @Nullable Found> known = new HashMap<>();
    /** Null removes. */
    private final Map<Pos, @Nullable Found> changes = new LinkedHashMap<>();

    private final Map<Pos, BooleanSupplier> commits = new HashMap<>();
    private @Nullable Pose pose;
    private int revision;
    private boolean hasReadFailed;

    public BlockEdit(ServerGroup group) {
        this.group = group;
    }

    public ServerGroup group() {
        return group;
    }

    /** The group's pose when this was first asked. */
    public Pose pose() {
        if (pose == null) {
            pose = group.pose();
        }
        return pose;
    }

    public @Nullable Found find(Pos position) {
        return changes.containsKey(position) ? changes.get(position) : read(position);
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
        Found old = find(position);
        byte[] data = block.data();
        if (data == null
                && old != null
                && old.extra().unknownState() == null
                && states().isSameBlock(old.state(), block.state())) {
            data = old.extra().data();
        }
        changes.put(
                position,
                states().isAir(block.state()) ? null : new Found(NO_CELL, block.state(), new Extra(data, null)));
    }

    /** Removes a block, by {@code commit} if the library has asked for it. A false one refuses the whole edit. */
    public void remove(Pos position, @Nullable BooleanSupplier commit) {
        changes.put(position, null);
        commits.compute(position, (_, _) -> commit);
    }

    /**
     * Returns false if a commit or a bug in the library has stopped it.
     *
     * @throws BridgeException if the grid is at one of its limits
     */
    public boolean apply() {
        NativeServer server = group.active();
        Map<Pos, @Nullable Found> before = new LinkedHashMap<>();
        changes.keySet().forEach(position -> before.put(position, read(position)));
        if (hasReadFailed) {
            return false;
        }
        boolean[] isWhole = {false};
        try {
            group.host().library().survive(() -> isWhole[0] = write(server, before));
        } finally {
            changes.clear();
            commits.clear();
            group.changed();
            if (!isWhole[0]) {
                before.forEach((position, old) -> group.host().library().survive(() -> undo(server, position, old)));
            }
        }
        return isWhole[0];
    }

    /** Removals come last, since a stand-in for an unknown block cannot be put back. */
    private boolean write(NativeServer server, Map<Pos, @Nullable Found> before) {
        List<Integer> cells = new ArrayList<>();
        changes.forEach((position, block) -> {
            Found old = before.get(position);
            if (block != null) {
                server.builds()
                        .setBlock(
                                group.id(),
                                position,
                                block.state(),
                                block.extra().data());
            } else if (old != null && !commits.containsKey(position)) {
                cells.add(old.cell());
            }
        });
        return commits.values().stream().allMatch(BooleanSupplier::getAsBoolean)
                && (cells.isEmpty()
                        || server.removeBlocks(
                                        group.id(),
                                        cells.stream()
                                                .mapToInt(Integer::intValue)
                                                .toArray())
                                > 0);
    }

    private void undo(NativeServer server, Pos position, @Nullable Found old) {
        Found now = server.builds().blockAt(group.id(), position);
        if (old == null) {
            if (now != null) {
                server.removeBlocks(group.id(), now.cell());
            }
        } else if (now == null
                || now.state() != old.state()
                || !Arrays.equals(now.extra().data(), old.extra().data())) {
            server.builds()
                    .setBlock(group.id(), position, old.state(), old.extra().data());
        }
    }

    private @Nullable Found read(Pos position) {
        if (!group.isActive()) {
            return null;
        }
        if (revision != group.revision()) {
            revision = group.revision();
            known.clear();
        }
        if (!known.containsKey(position)) {
            NativeBuilds builds = group.active().builds();
            hasReadFailed |=
                    !group.host().library().survive(() -> known.put(position, builds.blockAt(group.id(), position)));
        }
        return known.get(position);
    }

    private States states() {
        return group.host().states();
    }
}
