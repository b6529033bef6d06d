package dev.zarith.standin.server;

import dev.zarith.core.block.BlockFacts;
import dev.zarith.core.math.Vec3;
import dev.zarith.core.server.level.LevelGroups;
import dev.zarith.standin.entity.Bubbles;
import dev.zarith.standin.entity.Kind;
import dev.zarith.standin.entity.Ray;

/** A snowball. It bursts on the world and on groups, passes through entities, and is lost in a save. */
public final class Snowball extends Shot {
    private static final Kind KIND = new Kind("minecraft:snowball", 0.25, 0.25, 4, 10, false, false);

    public Snowball(Level level) {
        super(KIND, level);
    }

    @Override
    protected void tick() {
        if (age == 1) {
            Bubbles.ofWorld(this);
        }
        velocity = velocity.minus(new Vec3(0, 0.03, 0)).times(0.99);
        Ray flight = new Ray(feet(), velocity.times(1 / velocity.length()), velocity.length());
        Ray.Struck wall = flight.cast(level, BlockFacts::collision);
        Vec3 end = feet().plus(flight.direction().times(wall == null ? flight.length() : wall.distance()));
        LevelGroups groups = level.openGroups();
        var strike = groups == null ? null : groups.arrows().strike(feet(), end, age);
        place(strike == null ? end : strike.point());
        feelBubbles();
        feelFluids();
        if (strike != null) {
            level.groups().arrows().hit(this, strike);
        }
        if (strike != null || wall != null) {
            level.entities.remove(this, true);
        }
    }

    @Override
    protected void meetBubbles(boolean drags, boolean isAtTop) {
        velocity = velocity.plus(new Vec3(0, drags ? -0.03 : isAtTop ? 0.1 : 0.06, 0));
    }
}
