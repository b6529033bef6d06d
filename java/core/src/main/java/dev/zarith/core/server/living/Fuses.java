package dev.zarith.core.server.living;

import dev.zarith.core.math.Pos;
import dev.zarith.core.server.States;
import java.util.HashMap;
import java.util.Map;

/**
 * Tells whether lit TNT has used up a block or an item. The game lets a piston carry a block off as it is lit, and a
 * refund for that would make TNT out of nothing.
 */
final class Fuses {
    private final States states;

    /** By the cell where it was lit, during the game's current call. */
    private final Map<Pos, Source> lit = new HashMap<>();

    Fuses(States states) {
        this.states = states;
    }

    boolean isAnyLit() {
        return !lit.isEmpty();
    }

    void light(Pos cell) {
        lit.putIfAbsent(cell, Source.ITEM);
    }

    /** The game is about to set a block. */
    void set(Pos cell, int before, int after) {
        if (states.isAir(after) || states.isMovedByPiston(after)) {
            boolean isRemoval = states.isAir(after) && states.isTnt(before);
            lit.computeIfPresent(cell, (_, source) -> source == Source.ITEM && isRemoval ? Source.BLOCK : Source.NONE);
        }
    }

    boolean hasUsedUp(Pos cell) {
        return lit.get(cell) != Source.NONE;
    }

    void clear() {
        lit.clear();
    }

    private enum Source {
        ITEM,
        BLOCK,
        NONE
    }
}
