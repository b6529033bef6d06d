package dev.zarith.core.server.furniture;

import dev.zarith.core.math.Pos;
import dev.zarith.core.math.Vec3;
import java.util.Map;

/** A bed that faces south, and the place beside its head where the game would have one get up. */
abstract class BedFixture extends CabinFixture {
    static final Pos FOOT = Pos.ZERO;
    static final Pos HEAD = new Pos(0, 0, 1);
    static final Map<Pos, String> BED = bedAt(FOOT);
    static final Vec3 BEDSIDE = new Vec3(-0.5, 0, 1.5);
    static final Vec3 NEAR = new Vec3(2.5, 0, 0.5);

    static Map<Pos, String> bedAt(Pos foot) {
        return Map.of(foot, "red_bed[facing=south,part=foot]", foot.plus(HEAD), "red_bed[facing=south,part=head]");
    }
}
