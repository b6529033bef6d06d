package dev.zarith.core.server.helm;

import dev.zarith.core.math.Pos;
import dev.zarith.core.math.Side;
import dev.zarith.core.math.Vec3;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.stream.IntStream;

/** Points along the outer edges of some cells. */
final class Outline {
    /** Each is a packet. */
    private static final int MAX_POINTS = 300;

    private Outline() {}

    static List<Vec3> of(Set<Pos> cells) {
        List<Vec3> edges = new ArrayList<>();
        for (Pos cell : cells) {
            List<Side> open = Side.ALL.stream()
                    .filter(side -> !cells.contains(cell.beside(side)))
                    .toList();
            for (Side one : open) {
                for (Side other : open) {
                    if (one.index() < other.index() && one != other.opposite()) {
                        edges.add(cell.centre()
                                .plus(one.step().beside(other).corner().times(0.55)));
                    }
                }
            }
        }
        int count = Math.min(edges.size(), MAX_POINTS);
        return IntStream.range(0, count)
                .mapToObj(point -> edges.get(point * edges.size() / count))
                .toList();
    }
}
