package dev.zarith.core.server.helm;

import dev.zarith.core.block.BlockTag;
import dev.zarith.core.constants.Site;
import dev.zarith.core.math.Pos;
import dev.zarith.core.math.Side;
import dev.zarith.core.server.States;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** Which of the world's blocks a helm takes for parts of one build. */
record Joints(States states) {
    /** To the cells that share a face, and then to those that share an edge. */
    static final List<Pos> STEPS = Stream.concat(
                    Side.ALL.stream().map(Side::step),
                    Side.AROUND.stream()
                            .flatMap(side -> Stream.of(Side.UP, Side.DOWN, side.clockwise())
                                    .map(side.step()::beside)))
            .toList();

    private static final Pattern TRUNK = Pattern.compile(".*_(log|wood)");

    /** Whether a block leads to its neighbour, be that terrain or not. */
    boolean leads(int from, Pos step, int to) {
        boolean sharesFace = Math.abs(step.x()) + Math.abs(step.y()) + Math.abs(step.z()) == 1;
        if (!isBlock(to) || (!sharesFace && !(isSolid(from) && isSolid(to)))) {
            return false;
        } else if (isWildLeaf(to)) {
            // Leaves go with the trunk that keeps them alive, so a mast that brushes a tree does not take it.
            int distance = isWildLeaf(from)
                    ? distance(from)
                    : TRUNK.matcher(states.name(from).block()).matches() ? 0 : -1;
            return sharesFace && distance(to) == distance + 1;
        }
        // A car does not take the road.
        return !isWildLeaf(from) && !(step.y() < 0 && states.isIn(from, BlockTag.WHEELS));
    }

    /** False for air, fluids and seaweed. */
    boolean isBlock(int state) {
        Site site = states.site(state);
        return site == Site.BLOCK || site == Site.WATERLOGGED;
    }

    boolean isSolid(int state) {
        return !states.facts(state).collision().isEmpty();
    }

    private boolean isWildLeaf(int state) {
        return states.get(state, "persistent").equals("false") && distance(state) > 0;
    }

    private int distance(int leaf) {
        String distance = states.get(leaf, "distance");
        return distance.length() == 1 ? Character.digit(distance.charAt(0), 10) : -1;
    }
}
