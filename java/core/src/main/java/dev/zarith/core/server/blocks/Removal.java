package dev.zarith.core.server.blocks;

import dev.zarith.core.bridge.generated.EditsCalls.Cause;
import dev.zarith.core.bridge.generated.EditsCalls.Found;
import dev.zarith.core.math.Pos;
import dev.zarith.core.math.Vec3;
import dev.zarith.core.server.group.BlockEdit;
import dev.zarith.core.server.group.GroupHost;
import dev.zarith.core.server.group.ServerGroup;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * Takes blocks out of groups, whatever the {@link Reason}. A door or a bed goes as a whole or not at all, what stood
 * beside it lets go, and what it held spills.
 */
final class Removal {
    private final GroupHost host;
    private final Map<ServerGroup, BlockEdit> edits = new HashMap<>();
    /** What is to go, and how the library is to take it. */
    private final Map<BlockEdit, Map<Pos, Cause>> targets = new LinkedHashMap<>();

    Removal(GroupHost host) {
        this.host = host;
    }

    /** Ignores a group that is not loaded. */
    void add(int id, Pos position, Cause cause) {
        ServerGroup group = host.index().find(id);
        if (group != null) {
            add(edits.computeIfAbsent(group, BlockEdit::new), position, cause);
        }
    }

    /** Use one edit for each group. */
    Removal add(BlockEdit edit, Pos position, Cause cause) {
        targets.computeIfAbsent(edit, _ -> new LinkedHashMap<>()).put(position, cause);
        return this;
    }

    /** Returns what has gone. It takes two calls into the library, however many blocks and groups there are. */
    List<Part> run(Reason reason) {
        List<Whole> wholes = read();
        // Both halves of a door may have been added.
        Set<Map.Entry<BlockEdit, Set<Pos>>> seen = new HashSet<>();
        wholes.removeIf(whole ->
                !seen.add(Map.entry(whole.edit(), whole.blocks().keySet()))
                        || !whole.parts().stream().allMatch(part -> host.level().isLoaded(part.there())));
        // Only a piston knows what such a block is, and its drop would act on the world's block at that place.
        wholes.removeIf(
                whole -> whole.parts().stream().anyMatch(part -> host.states().isMovedByPiston(part.state())));
        reason.announce(wholes.stream().flatMap(whole -> whole.parts().stream()).toList());
        wholes.removeIf(whole -> !reason.allows(whole.parts()));
        wholes.removeIf(whole -> !whole.edit().stillHas(whole.blocks()));
        Map<Map.Entry<ServerGroup, Boolean>, Boolean> asked = new HashMap<>();
        wholes.removeIf(whole -> !asked.computeIfAbsent(
                Map.entry(whole.edit().group(), whole.parts().stream().anyMatch(Part::isStandIn)),
                loss -> host.features().stream()
                        .allMatch(feature -> feature.mayLoseBlocks(loss.getKey(), loss.getValue()))));
        List<Part> gone = remove(wholes);
        // Effects come last, since a dropping block may set off the next explosion.
        for (Part part : gone) {
            reason.show(part);
            if (!part.isStandIn()) {
                byte[] data = part.block().data();
                reason.drop(part, data == null ? null : host.level().spill(part.state(), data, part.place()));
            }
        }
        return gone;
    }

    private List<Whole> read() {
        Map<BlockEdit, Set<Pos>> positions = new LinkedHashMap<>();
        targets.forEach((edit, causes) -> positions.put(edit, causes.keySet()));
        BlockEdit.readAround(positions);
        List<Whole> wholes = new ArrayList<>();
        targets.forEach((edit, causes) -> causes.forEach((position, cause) -> {
            Map<Pos, Found> blocks = edit.whole(position);
            List<Part> parts = new ArrayList<>();
            blocks.forEach((at, block) ->
                    parts.add(new Part(edit.group(), at, block, edit.pose().centreOf(at), parts.isEmpty())));
            if (!parts.isEmpty()) {
                wholes.add(new Whole(edit, blocks, parts, cause));
            }
        }));
        return wholes;
    }

    private List<Part> remove(List<Whole> doomed) {
        for (Whole whole : doomed) {
            whole.parts()
                    .forEach(part ->
                            whole.edit().remove(part.position(), part.isTarget() ? whole.cause() : new Cause.Other()));
        }
        for (Whole whole : doomed) {
            whole.parts().forEach(part -> BlockConnections.update(host.states(), whole.edit(), part.position()));
        }
        Set<BlockEdit> made = Set.copyOf(BlockEdit.applyEach(targets.keySet()));
        return doomed.stream()
                .filter(whole -> made.contains(whole.edit()))
                .flatMap(whole -> whole.parts().stream())
                .toList();
    }

    /** Why blocks go. It is asked only about those in loaded chunks. */
    interface Reason {
        /** Told of all that may go, before it is asked about any. */
        default void announce(List<Part> parts) {}

        /** Asked about one block or its two halves, the target first. It may edit or end the group. */
        boolean allows(List<Part> whole);

        /** Makes the sound and the particles of a block that has gone. */
        default void show(Part part) {}

        /** {@code data} is what is left after the spill. A stand-in drops nothing, since nobody has owned it. */
        void drop(Part part, byte @Nullable [] data);
    }

    /**
     * A block at a grid position.
     *
     * @param place its middle, in the world
     * @param isTarget false for a half that only goes along
     */
    record Part(ServerGroup group, Pos position, Found block, Vec3 place, boolean isTarget) {
        int state() {
            return block.state();
        }

        Pos there() {
            return Pos.containing(place);
        }

        boolean isStandIn() {
            return block.unknownState() != null;
        }
    }

    private record Whole(BlockEdit edit, Map<Pos, Found> blocks, List<Part> parts, Cause cause) {}
}
