package dev.zarith.core.server.blocks;

import dev.zarith.core.bridge.NativeBuilds.Found;
import dev.zarith.core.math.Pos;
import dev.zarith.core.math.Vec3;
import dev.zarith.core.server.States;
import dev.zarith.core.server.group.BlockEdit;
import dev.zarith.core.server.group.ServerGroup;
import dev.zarith.core.server.port.LevelPort;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.BooleanSupplier;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/**
 * Takes blocks out of groups, whatever the {@link Cause}. A door or a bed goes as a whole or not at all, what stood
 * beside it lets go, and what it held spills.
 */
final class Removal {
    private final LevelPort level;
    private final States states;
    private final List<Whole> wholes = new ArrayList<>();

    Removal(LevelPort level, States states) {
        this.level = level;
        this.states = states;
    }

    /** Use one edit for each group. {@code commit} is as in {@link BlockEdit#remove}. */
    Removal add(BlockEdit edit, Pos position, @Nullable BooleanSupplier commit) {
        Map<Pos, Found> blocks = edit.whole(position);
        List<Part> parts = new ArrayList<>();
        blocks.forEach((at, block) ->
                parts.add(new Part(edit.group(), at, block, edit.pose().centreOf(at), parts.isEmpty())));
        if (!parts.isEmpty()) {
            wholes.add(new Whole(edit, blocks, parts, commit));
        }
        return this;
    }

    /** Returns what has gone. */
    List<Part> run(Cause cause) {
        // Both halves of a door may have been added.
        Set<Map.Entry<BlockEdit, Set<Pos>>> seen = new HashSet<>();
        wholes.removeIf(
                whole -> !seen.add(Map.entry(whole.edit(), whole.blocks().keySet()))
                        || !whole.parts().stream().allMatch(part -> level.isLoaded(part.there())));
        cause.announce(wholes.stream().flatMap(whole -> whole.parts().stream()).toList());
        wholes.removeIf(whole -> !cause.allows(whole.parts()));
        List<Part> gone = new ArrayList<>();
        wholes.stream()
                .collect(Collectors.groupingBy(Whole::edit, LinkedHashMap::new, Collectors.toList()))
                .forEach((edit, doomed) -> gone.addAll(remove(edit, doomed)));
        // Effects come last, since a dropping block may set off the next explosion.
        for (Part part : gone) {
            cause.show(part);
            if (!part.isStandIn()) {
                byte[] data = part.block().extra().data();
                cause.drop(part, data == null ? null : level.spill(part.state(), data, part.place()));
            }
        }
        return gone;
    }

    private List<Part> remove(BlockEdit edit, List<Whole> doomed) {
        List<Part> parts = new ArrayList<>();
        for (Whole whole : doomed) {
            if (edit.stillHas(whole.blocks())) {
                whole.parts().forEach(part -> edit.remove(part.position(), part.isTarget() ? whole.commit() : null));
                parts.addAll(whole.parts());
            }
        }
        parts.forEach(part -> BlockConnections.update(states, edit, part.position()));
        return !parts.isEmpty() && edit.apply() ? parts : List.of();
    }

    /** Why blocks go. It is asked only about those in loaded chunks. */
    interface Cause {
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
            return block.extra().unknownState() != null;
        }
    }

    private record Whole(
            BlockEdit edit,
            Map<Pos, Found> blocks,
            List<Part> parts,
            @Nullable BooleanSupplier commit) {}
}
