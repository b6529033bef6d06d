package dev.zarith.core.server.living;

import dev.zarith.core.bridge.NativeServer;
import dev.zarith.core.bridge.generated.EditsCalls.Found;
import dev.zarith.core.math.Pose;
import dev.zarith.core.server.Library;
import dev.zarith.core.server.States;
import dev.zarith.core.server.storage.Saves;
import dev.zarith.core.text.Refusal;
import dev.zarith.standin.Game;
import dev.zarith.standin.block.Containers;
import dev.zarith.standin.block.Stack;
import dev.zarith.standin.server.Arrow;
import dev.zarith.standin.server.DroppedItem;
import dev.zarith.standin.server.Level;
import dev.zarith.standin.server.ServerPlayer;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;

/** Counts items wherever they are. It asks no plot: it reads the groups' saves, in a library of its own. */
public final class Hoard {
    private Hoard() {}

    public static Map<String, Long> count(Game game) {
        Level level = game.level();
        List<Stack> stacks = new ArrayList<>();
        level.blocks.forEachChanged((_, cell) -> stacks.addAll(Containers.items(cell.data())));
        level.groupEntities()
                .forEach(entity -> blocksOf(level, entity.group().save())
                        .forEach(block -> stacks.addAll(Containers.items(block.data()))));
        level.entities.all(DroppedItem.class).forEach(item -> stacks.add(item.stack));
        level.entities.all(Arrow.class).forEach(_ -> stacks.add(new Stack("arrow", 1)));
        for (ServerPlayer player : level.players()) {
            stacks.addAll(player.gear.pockets);
            stacks.add(player.menu == null ? Stack.EMPTY : player.menu.carried());
            if (player.menu != null && player.menu.ownsSlots()) {
                stacks.addAll(player.menu.shown());
            }
        }
        Map<String, Long> counts = new TreeMap<>();
        stacks.stream().filter(stack -> !stack.isEmpty()).forEach(stack -> stack.countInto(counts));
        return counts;
    }

    public static List<Found> blocksOf(Level level, byte[] save) {
        States states = new States(level.states());
        Library library = new Library(() -> new NativeServer(states::facts));
        try {
            Saves saves = new Saves(library, states);
            saves.load(1, saves.read(save), Pose.at(0, 0, 0));
            return library.server().blocks(1);
        } catch (Refusal refusal) {
            throw new AssertionError(refusal);
        } finally {
            library.close();
        }
    }
}
