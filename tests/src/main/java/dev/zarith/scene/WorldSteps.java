package dev.zarith.scene;

import dev.zarith.core.math.Pos;
import dev.zarith.core.server.port.Block;
import dev.zarith.standin.block.BlockState;
import dev.zarith.standin.block.Containers;
import dev.zarith.standin.block.Stack;
import dev.zarith.standin.server.Level;
import dev.zarith.standin.world.ChunkPos;
import dev.zarith.standin.world.Landscape;

/** The steps that make the world and change its blocks. */
final class WorldSteps {
    private WorldSteps() {}

    static Landscape landscape(Words words) {
        String kind = words.next("'flat', 'sea' or 'hills'");
        Landscape landscape = switch (kind) {
            case "flat" -> Landscape.flat();
            case "sea" -> Landscape.sea();
            case "hills" -> Landscape.hills(words.whole("SEED", Long.MIN_VALUE, Long.MAX_VALUE));
            default -> throw new IllegalArgumentException("a world is 'flat', 'sea' or 'hills', not '" + kind + "'");
        };
        words.end();
        return landscape;
    }

    static Step.Action setBlock(Stage stage, Words words) {
        Pos position = position(stage, words);
        return fill(stage, position, position, words);
    }

    static Step.Action fill(Stage stage, Words words) {
        return fill(stage, position(stage, words), position(stage, words), words);
    }

    static Step.Action stock(Stage stage, Words words) {
        Pos position = position(stage, words);
        String item = words.item();
        int count = words.count("COUNT");
        return () -> {
            Level level = stage.game.level();
            Block block = level.get(position);
            BlockState state = level.states().get(block.state());
            byte[] data = block.data();
            if (data == null || !Containers.isContainer(state)) {
                throw new IllegalArgumentException("the " + state + " at " + position + " is not a container");
            }
            int perSlot = Stack.full(item).count();
            int room =
                    perSlot * (Containers.slots(state) - Containers.items(data).size());
            if (count > room) {
                throw new IllegalArgumentException("the " + state + " has room for only " + room + " " + item);
            }
            for (int left = count; left > 0; left -= perSlot) {
                data = Containers.add(data, new Stack(item, Math.min(left, perSlot)));
            }
            level.set(position, new Block(block.state(), data));
        };
    }

    private static Step.Action fill(Stage stage, Pos corner, Pos opposite, Words words) {
        Level level = stage.game.level();
        String state = words.state();
        level.states().get(state);
        return () -> {
            ChunkPos first = ChunkPos.of(corner.min(opposite));
            ChunkPos last = ChunkPos.of(corner.max(opposite));
            for (int x = first.x(); x <= last.x(); x++) {
                for (int z = first.z(); z <= last.z(); z++) {
                    level.chunks.keepLoaded(new ChunkPos(x, z), 1);
                }
            }
            level.chunks.loadNow();
            level.fill(corner, opposite, state);
            stage.groups.numberNewOnes();
        };
    }

    private static Pos position(Stage stage, Words words) {
        Pos position = words.position(stage::feet);
        if (position.y() < Landscape.MIN_Y || position.y() > Landscape.MAX_Y) {
            throw new IllegalArgumentException(
                    "Y must be from " + Landscape.MIN_Y + " to " + Landscape.MAX_Y + ", not " + position.y());
        }
        return position;
    }
}
