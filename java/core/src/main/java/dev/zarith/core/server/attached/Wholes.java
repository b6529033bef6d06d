package dev.zarith.core.server.attached;

import dev.zarith.core.math.Pos;
import dev.zarith.core.math.Side;
import dev.zarith.core.server.States;
import dev.zarith.core.server.group.GroupHost;
import dev.zarith.core.server.port.LevelPort;
import dev.zarith.core.text.Refusal;
import dev.zarith.core.text.Text;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.stream.Stream;

/** The things that the game builds of several blocks, and that break if one of them goes. */
public final class Wholes {
    private static final String LEAF = "minecraft:big_dripleaf";
    private static final String STEM = "minecraft:big_dripleaf_stem";

    private Wholes() {}

    /** Whether a state may belong to such a thing. */
    public static boolean isPart(States states, int state) {
        return !joints(states, state).isEmpty();
    }

    /** The cells outside a set that belong to one of its {@code parts}. */
    public static Set<Pos> partners(GroupHost host, Set<Pos> cells, List<Pos> parts) throws Refusal {
        LevelPort level = host.level();
        Map<Integer, List<Side>> sides = new HashMap<>();
        Set<Pos> partners = new LinkedHashSet<>();
        Deque<Pos> open = new ArrayDeque<>(parts);
        for (Pos cell = open.poll(); cell != null; cell = open.poll()) {
            int state = level.state(cell);
            for (Side side : sides.computeIfAbsent(state, _ -> joints(host.states(), state))) {
                Pos next = cell.beside(side);
                if (!level.isLoaded(next)) {
                    throw Text.NOT_LOADED.refusal(next);
                }
                if (!cells.contains(next)
                        && level.isReadable(next)
                        && areJoined(host.states(), state, side, level.state(next))
                        && partners.add(next)) {
                    open.add(next);
                }
            }
        }
        return partners;
    }

    /** The sides on which more of the same thing may be. */
    private static List<Side> joints(States states, int state) {
        if (states.isMovedByPiston(state)) {
            return List.of(states.facing(state), states.facing(state).opposite());
        }
        return switch (states.name(state).block()) {
            case LEAF -> List.of(Side.DOWN);
            case STEM -> List.of(Side.DOWN, Side.UP);
            default ->
                Stream.of(states.otherHalf(state), states.otherChest(state))
                        .filter(Objects::nonNull)
                        .toList();
        };
    }

    private static boolean areJoined(States states, int state, Side side, int other) {
        if (!joints(states, other).contains(side.opposite())) {
            return false;
        }
        boolean faceAlike = states.facing(state) == states.facing(other);
        if (states.isMovedByPiston(state) || states.isMovedByPiston(other)) {
            return faceAlike && isOfPiston(states, state) && isOfPiston(states, other);
        }
        if (states.otherChest(state) != null) {
            return faceAlike && states.otherChest(other) != null;
        }
        return states.areHalves(state, side, other) || (isDripleaf(states, state) && isDripleaf(states, other));
    }

    private static boolean isOfPiston(States states, int state) {
        return states.name(state).block().contains("piston");
    }

    private static boolean isDripleaf(States states, int state) {
        return states.name(state).block().startsWith(LEAF);
    }
}
