package dev.zarith.core.server.level;

import dev.zarith.core.bridge.generated.ServerCalls.Picked;
import dev.zarith.core.math.Pos;
import dev.zarith.core.math.Side;
import dev.zarith.core.math.Vec3;
import dev.zarith.core.server.group.GroupHost;
import dev.zarith.core.server.group.ServerGroup;
import java.util.ArrayList;
import java.util.List;

/** A block and its side in a group's grid, and the point of the world where a ray meets it. */
public record RayHit(ServerGroup group, Pos position, Side side, Vec3 point) {
    /** The first block of each group between two points, the nearest first. Terrain does not stop it. */
    public static List<RayHit> along(GroupHost host, Vec3 from, Vec3 to) {
        Vec3 way = to.minus(from);
        if (!Double.isFinite(way.length())) {
            throw new IllegalArgumentException("a ray needs finite ends, not " + from + " and " + to);
        } else if (!host.library().isUsable()) {
            return List.of();
        }
        List<RayHit> hits = new ArrayList<>();
        for (Picked picked : host.server().pickEach(from, way, way.length())) {
            ServerGroup group = host.index().find(picked.group());
            if (group != null) {
                hits.add(new RayHit(group, picked.position(), picked.side(), picked.point()));
            }
        }
        return List.copyOf(hits);
    }
}
