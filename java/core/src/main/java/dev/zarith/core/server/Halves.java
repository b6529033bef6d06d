package dev.zarith.core.server;

import dev.zarith.core.bridge.NativeBuilds.Found;
import dev.zarith.core.math.Pos;
import dev.zarith.core.math.Side;
import java.util.LinkedHashMap;
import java.util.Map;

/** Blocks of a group that may take two cells, as doors and beds do. */
final class Halves {
    private Halves() {}

    /** The block at a grid position, and then its other half if it has one. */
    static Map<Pos, Found> whole(States states, ServerGroup group, Pos position, Found block) {
        Map<Pos, Found> parts = new LinkedHashMap<>();
        parts.put(position, block);
        Side side = states.otherHalf(block.state());
        Found half = side == null ? null : group.find(position.beside(side));
        if (side != null && half != null && states.areHalves(block.state(), side, half.state())) {
            parts.put(position.beside(side), half);
        }
        return parts;
    }

    /** A listener of the break event may have edited the group, or ended it. */
    static boolean areUnchanged(ServerGroup group, Map<Pos, Found> parts) {
        return parts.entrySet().stream().allMatch(part -> {
            Found now = group.find(part.getKey());
            return now != null && now.state() == part.getValue().state();
        });
    }
}
