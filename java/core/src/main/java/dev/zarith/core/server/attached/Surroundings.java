package dev.zarith.core.server.attached;

import dev.zarith.core.math.Pos;
import dev.zarith.core.math.Side;
import dev.zarith.core.server.group.GroupHost;
import dev.zarith.core.server.port.LevelPort;
import java.util.List;
import java.util.Map;
import java.util.Objects;

/** What stood on a build, or beside it. */
public final class Surroundings {
    private Surroundings() {}

    /**
     * Call it once all the cells are set, with the states that they had. Until then, a part could drop off the rest.
     */
    public static void update(GroupHost host, Map<Pos, Integer> before) {
        LevelPort level = host.level();
        List<Pos> edge = before.keySet().stream()
                .filter(cell -> Side.ALL.stream()
                        .map(cell::beside)
                        .filter(level::isReadable)
                        .map(level::state)
                        .anyMatch(next ->
                                next != level.state(cell) && !host.states().isAir(next)))
                .toList();
        edge.forEach(cell -> level.updateNeighbours(cell, Objects.requireNonNull(before.get(cell))));
    }
}
