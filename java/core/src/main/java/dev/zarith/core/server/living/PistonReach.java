package dev.zarith.core.server.living;

import dev.zarith.core.math.Pos;
import dev.zarith.core.math.Side;
import dev.zarith.core.server.States;
import dev.zarith.core.server.port.PlotPort;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.function.Predicate;

/** The cells of a plot that a piston's next stroke could change. It errs towards more: any block may move. */
record PistonReach(States states, PlotPort port, Predicate<Pos> isWithin) {
    /** The twelve blocks that a piston moves, and the cell that the last goes to. */
    private static final int STEPS = 13;

    /** Empty if there is no piston, or it only draws in its head. */
    Set<Pos> of(Pos position) {
        int piston = port.state(position);
        if (!states.has(piston, "extended") || !states.has(piston, "facing")) {
            return Set.of();
        }
        Side facing = states.facing(piston);
        Pos head = position.beside(facing);
        if (states.get(piston, "extended").equals("false")) {
            return moved(position, head, facing);
        }
        Pos held = head.beside(facing);
        return states.name(piston).block().contains("sticky") && hasBlock(held)
                ? moved(head, held, facing.opposite())
                : Set.of();
    }

    /** {@code base} is the part of the piston that touches the {@code first} cell. */
    private Set<Pos> moved(Pos base, Pos first, Side way) {
        Set<Pos> cells = new HashSet<>(List.of(base, first));
        List<Pos> front = List.of(first);
        for (int step = 1; step < STEPS; step++) {
            List<Pos> next = new ArrayList<>();
            for (Pos cell : front.stream().filter(this::hasBlock).toList()) {
                boolean isSticky = states.name(port.state(cell)).block().matches(".*(slime|honey)_block");
                for (Side side : Side.ALL) {
                    Pos beside = cell.beside(side);
                    if ((side == way || (isSticky && hasBlock(beside))) && cells.add(beside)) {
                        next.add(beside);
                    }
                }
            }
            front = next;
        }
        return cells;
    }

    private boolean hasBlock(Pos cell) {
        return isWithin.test(cell) && !states.isAir(port.state(cell));
    }
}
