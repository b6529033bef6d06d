package dev.zarith.core.server.blocks;

import dev.zarith.core.bridge.generated.EditsCalls.Found;
import dev.zarith.core.math.GridBox;
import dev.zarith.core.math.Pos;
import dev.zarith.core.math.Side;
import dev.zarith.core.server.States;
import dev.zarith.core.server.group.BlockEdit;
import dev.zarith.core.server.port.Block;
import java.util.regex.Pattern;

/** Keeps fences, panes, walls and double chests joined to what is beside them as players build and mine. */
final class BlockConnections {
    private static final Pattern JOINS = Pattern.compile(".*(_fence|_pane|_bars|_wall)");

    private BlockConnections() {}

    /** Call it after the block at {@code position} has come or gone. */
    static void update(States states, BlockEdit edit, Pos position) {
        for (Side side : Side.AROUND) {
            join(states, edit, position, side);
            join(states, edit, position.beside(side), side.opposite());
        }
    }

    private static void join(States states, BlockEdit edit, Pos position, Side side) {
        Found block = edit.find(position);
        if (block == null) {
            return;
        }
        Found next = edit.find(position.beside(side));
        String name = states.name(block.state()).block();
        int state = block.state();
        if (JOINS.matcher(name).matches()) {
            boolean joins = next != null && holds(states, name, side, next.state());
            state = states.with(state, side.word(), name.endsWith("_wall") ? (joins ? "low" : "none") : joins);
        } else if (next == null && name.endsWith("chest") && side == states.otherChest(state)) {
            state = states.with(state, "type", "single");
        }
        if (state != block.state()) {
            edit.set(position, new Block(state));
        }
    }

    private static boolean holds(States states, String joiner, Side side, int next) {
        String name = states.name(next).block();
        if (name.endsWith("_fence_gate")) {
            Side across = states.facing(next).clockwise();
            return (joiner.endsWith("_fence") || joiner.endsWith("_wall"))
                    && (side == across || side == across.opposite());
        }
        if (JOINS.matcher(name).matches()) {
            return name.endsWith("_fence") == joiner.endsWith("_fence");
        }
        return states.facts(next).collision().contains(GridBox.UNIT) && !name.endsWith("_leaves");
    }
}
