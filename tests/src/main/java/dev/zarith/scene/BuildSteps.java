package dev.zarith.scene;

import dev.zarith.core.math.Pos;
import dev.zarith.core.math.Side;
import dev.zarith.standin.Player;
import dev.zarith.standin.server.Level;

/** The step that builds as a player does. */
final class BuildSteps {
    private static final int MAX_BLOCKS = 10_000;

    private BuildSteps() {}

    /** One right click for each cell, against a block that is there by then. Only the walk between them is left out. */
    static Step.Action place(Stage stage, Words words) {
        Player player = stage.player();
        Pos first = words.position(stage::feet);
        Pos last = words.position(stage::feet);
        String item = words.state();
        stage.game.level().states().get(item);
        Pos size = first.max(last).minus(first.min(last)).plus(new Pos(1, 1, 1));
        if ((double) size.x() * size.y() * size.z() > MAX_BLOCKS) {
            throw new IllegalArgumentException(
                    "a player places at most " + MAX_BLOCKS + " blocks in a step; use /fill");
        }
        return () -> {
            for (int index = 0; index < size.x() * size.y() * size.z(); index++) {
                Pos cell = first.plus(new Pos(
                        Integer.signum(last.x() - first.x()) * (index % size.x()),
                        Integer.signum(last.y() - first.y()) * (index / size.x() / size.z()),
                        Integer.signum(last.z() - first.z()) * (index / size.x() % size.z())));
                Side side = supportOf(stage.game.level(), cell);
                player.gear.hold(item);
                player.client().send(server -> server.useBlock(cell.beside(side), side.opposite()));
                stage.game.deliver();
            }
            player.gear.hold("air");
        };
    }

    private static Side supportOf(Level level, Pos cell) {
        return Side.ALL.stream()
                .filter(side ->
                        !level.blockAt(cell.beside(side)).facts().collision().isEmpty())
                .findFirst()
                .orElseThrow(
                        () -> new IllegalArgumentException("there is no block beside " + cell + " to place against"));
    }
}
