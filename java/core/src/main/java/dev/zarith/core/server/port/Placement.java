package dev.zarith.core.server.port;

import dev.zarith.core.math.Side;
import dev.zarith.core.math.Vec3;

/** Where a saved entity goes, and how often it is turned by a quarter, clockwise as seen from above. */
public record Placement(Vec3 place, int quarterTurns) {
    /** The rotation of an item in a frame. One on a floor or a ceiling turns with the build, as its frame cannot. */
    public int itemRotation(int rotation, Side facing, boolean isMap) {
        int steps = facing.step().y() * quarterTurns * (isMap ? 1 : 2);
        return Math.floorMod(rotation + steps, 8);
    }
}
