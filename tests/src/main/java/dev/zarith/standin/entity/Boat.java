package dev.zarith.standin.entity;

import dev.zarith.core.bridge.generated.RidingCalls.Footing;
import dev.zarith.core.math.Vec3;
import dev.zarith.core.math.WorldBox;
import java.util.UUID;

/** A boat, on either side. Its rower can only go ahead, and bubbles only shake it. */
public final class Boat extends Entity {
    private static final double GRAVITY = 0.04;

    public boolean isShaken;
    /** Whether it was in or under water in its last tick. */
    public boolean isAfloat;

    public Boat(World world, int id, UUID uuid) {
        super(Kind.BOAT, world, id, uuid);
    }

    @Override
    protected void tick() {
        double depth = depth();
        isAfloat = depth > 0;
        double keeps = depth > height() ? 0.45 : isAfloat ? 0.9 : friction();
        feelFluids();
        easing.tick();
        if (isMovedHere()) {
            double lift = depth > height() ? 0.01 : depth / height();
            double rise = isAfloat ? (velocity.y() - GRAVITY + lift * GRAVITY / 0.65) * 0.75 : velocity.y() - GRAVITY;
            Avatar rower = steerer();
            double push = rower != null && rower.keys.contains(Key.FORWARD) ? 0.04 : 0;
            velocity = new Vec3(velocity.x() * keeps, rise, velocity.z() * keeps).plus(look().times(push));
            move(velocity, false);
        } else {
            velocity = Vec3.ZERO;
        }
        feelBubbles();
    }

    @Override
    public Vec3 eye() {
        return feet().plus(new Vec3(0, height(), 0));
    }

    @Override
    public void easeTowards(Vec3 goal) {
        easing.towards(goal);
    }

    @Override
    protected void meetBubbles(boolean drags, boolean isAtTop) {
        isShaken |= isAtTop;
        if (!isAtTop) {
            super.meetBubbles(drags, false);
        }
    }

    @Override
    protected Vec3 exitFor(Entity passenger) {
        return eye();
    }

    /** It reads the world's water by itself. */
    private double depth() {
        Immersion sea = isSheltered() ? Immersion.DRY : Immersion.of(world, Boxes.grown(box(), 0.001), feet(), eye());
        return sea.withPool(rider()).water();
    }

    /** That of the blocks that bear it, or of the air. */
    private double friction() {
        Footing footing = rider().footing();
        if (footing.stands() && footing.support() != null) {
            return world.states().get(footing.support()).slipperiness();
        }
        WorldBox sole = Boxes.standingAt(feet().minus(new Vec3(0, 0.001, 0)), width(), 0.001);
        return Boxes.cells(sole).stream()
                .filter(cell -> world.shapeAt(cell).stream()
                        .anyMatch(part -> Boxes.at(cell, part).intersects(sole)))
                .mapToDouble(cell -> world.blockAt(cell).slipperiness())
                .average()
                .orElse(0.9);
    }
}
