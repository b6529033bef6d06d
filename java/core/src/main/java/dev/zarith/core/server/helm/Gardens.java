package dev.zarith.core.server.helm;

import dev.zarith.core.block.BlockTag;
import dev.zarith.core.math.GridBox;
import dev.zarith.core.math.Pos;
import dev.zarith.core.math.Side;
import dev.zarith.core.server.group.GroupHost;
import dev.zarith.core.text.Refusal;
import dev.zarith.core.text.Text;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;

/** Tells the ground from a garden, ballast or a stone hull, which are terrain that touches no other. */
final class Gardens {
    private final GroupHost host;
    private final int limit;
    private final Map<Pos, Boolean> known = new HashMap<>();

    /** A clump of more than {@code limit} blocks is ground. */
    Gardens(GroupHost host, int limit) {
        this.host = host;
        this.limit = limit;
    }

    /** For a cell of terrain. */
    boolean comesAlong(Pos cell) throws Refusal {
        Boolean answer = known.get(cell);
        if (answer == null) {
            Set<Pos> clump = new HashSet<>(Set.of(cell));
            answer = host.states().isIn(host.level().state(cell), BlockTag.GARDEN) && isLoose(cell, clump);
            for (Pos part : clump) {
                if (host.states().isIn(host.level().state(part), BlockTag.GARDEN)) {
                    known.put(part, answer);
                }
            }
        }
        return answer;
    }

    int cellsRead() {
        return known.size();
    }

    /** Looks downward first, where the ground soon ends in bedrock. */
    private boolean isLoose(Pos start, Set<Pos> clump) throws Refusal {
        Deque<Pos> open = new ArrayDeque<>(List.of(start));
        while (!open.isEmpty()) {
            Pos cell = open.removeFirst();
            for (Side side : Side.ALL) {
                Pos next = cell.beside(side);
                if (!host.level().isLoaded(next)) {
                    throw Text.NOT_LOADED.refusal(next);
                } else if (!host.level().isReadable(next) || clump.contains(next)) {
                    continue;
                }
                int state = host.level().state(next);
                if (!host.states().isIn(state, BlockTag.GARDEN)) {
                    if (isBedded(state)) {
                        return false;
                    }
                } else if (known.containsKey(next) || clump.size() > limit) {
                    return false;
                } else {
                    clump.add(next);
                    if (side == Side.DOWN) {
                        open.addFirst(next);
                    } else {
                        open.addLast(next);
                    }
                }
            }
        }
        return true;
    }

    /** A lily pad holds nothing in place. */
    private boolean isBedded(int state) {
        return host.states().isIn(state, BlockTag.TERRAIN)
                && host.states().facts(state).collision().contains(GridBox.UNIT);
    }
}
