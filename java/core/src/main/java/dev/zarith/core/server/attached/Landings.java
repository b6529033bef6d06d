package dev.zarith.core.server.attached;

import dev.zarith.core.bridge.generated.BuildsCalls.Landed;
import dev.zarith.core.bridge.generated.BuildsCalls.Landing;
import dev.zarith.core.math.Pos;
import dev.zarith.core.math.Vec3;

/** Where the points of a grid come to lie when its group returns to the world. */
public final class Landings {
    private Landings() {}

    public static Pos toWorld(Landing landing, Pos cell) {
        return Pos.containing(toWorld(landing, cell.centre()));
    }

    /** The landing has at least one block. */
    public static Vec3 toWorld(Landing landing, Vec3 point) {
        Landed any = landing.blocks().getFirst();
        Vec3 offset = point.minus(any.block().position().centre());
        for (int turn = 0; turn < landing.quarterTurns(); turn++) {
            offset = new Vec3(-offset.z(), offset.y(), offset.x());
        }
        return any.world().centre().plus(offset);
    }
}
