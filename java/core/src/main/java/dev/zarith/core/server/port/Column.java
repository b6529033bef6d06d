package dev.zarith.core.server.port;

import dev.zarith.core.math.Pos;
import dev.zarith.core.math.Vec3;

/** A chunk's place. */
public record Column(int x, int z) {
    public static Column of(Pos position) {
        return new Column(position.x() >> 4, position.z() >> 4);
    }

    public static Column of(Vec3 point) {
        return of(Pos.containing(point));
    }
}
