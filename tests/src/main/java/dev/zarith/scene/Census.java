package dev.zarith.scene;

import dev.zarith.core.bridge.NativeServer;
import dev.zarith.core.math.Pose;
import dev.zarith.core.server.Library;
import dev.zarith.core.server.States;
import dev.zarith.core.server.group.ServerGroup;
import dev.zarith.core.server.storage.Saves;
import dev.zarith.core.text.Refusal;
import dev.zarith.standin.block.Containers;
import dev.zarith.standin.block.Stack;
import dev.zarith.standin.server.DroppedItem;
import dev.zarith.standin.server.GroupEntity;
import dev.zarith.standin.server.Level;
import dev.zarith.standin.world.SavedEntity;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;

/** Counts a level's blocks and items by id, loaded or not, and changes nothing. */
final class Census {
    private Census() {}

    /** The blocks that differ from the generated terrain, without air. */
    static Map<String, Long> placed(Level level) {
        Map<String, Long> counts = new TreeMap<>();
        level.blocks.forEachChanged((_, cell) -> {
            if (!cell.state().isAir()) {
                counts.merge(cell.state().name().block(), 1L, Long::sum);
            }
        });
        return counts;
    }

    /** Those in containers and on the ground. */
    static Map<String, Long> items(Level level) {
        List<Stack> stacks = new ArrayList<>();
        level.blocks.forEachChanged((_, cell) -> {
            if (cell.data() != null) {
                stacks.addAll(Containers.items(cell.data()));
            }
        });
        level.entities.all(DroppedItem.class).forEach(item -> stacks.add(item.stack));
        for (GroupEntity entity : level.groupEntities()) {
            ServerGroup group = entity.group();
            // Saving also brings it up to date with its plot.
            byte[] save = group.save();
            stacks.addAll(group.isActive() ? itemsOf(group.active(), group.id()) : itemsOf(level, save));
        }
        for (SavedEntity saved : level.entities.unloaded()) {
            if (saved.fields().get(DroppedItem.STACK) instanceof Stack stack) {
                stacks.add(stack);
            } else if (saved.fields().get(GroupEntity.SAVE) instanceof byte[] save) {
                stacks.addAll(itemsOf(level, save));
            }
        }
        Map<String, Long> counts = new TreeMap<>();
        stacks.forEach(stack -> stack.countInto(counts));
        return counts;
    }

    /** Reads a save on a server of its own. */
    private static List<Stack> itemsOf(Level level, byte[] save) {
        States states = new States(level.states());
        Library library = new Library(() -> new NativeServer(states::facts));
        try {
            Saves saves = new Saves(library, states);
            saves.load(1, saves.read(save), Pose.at(0, 0, 0));
            return itemsOf(library.server(), 1);
        } catch (Refusal unreadable) {
            return List.of();
        } finally {
            library.close();
        }
    }

    private static List<Stack> itemsOf(NativeServer server, int group) {
        return server.blocks(group).stream()
                .filter(block -> block.data() != null)
                .flatMap(block -> Containers.items(block.data()).stream())
                .toList();
    }
}
