package dev.zarith.standin.entity;

import dev.zarith.core.math.Vec3;
import java.util.UUID;

/** A tame, saddled horse with no mind, on either side. Jump makes it jump at full strength. */
public final class Horse extends Living {
    private static final double JUMP_STRENGTH = 0.7;

    public Horse(World world, int id, UUID uuid) {
        super(Kind.HORSE, world, id, uuid);
    }

    @Override
    protected void tick() {
        feelFluids();
        easing.tick();
        Avatar rider = steerer();
        input = Vec3.ZERO;
        if (rider != null) {
            yaw = rider.yaw;
            input = new Vec3(rider.input.x() / 2, 0, rider.input.z() * (rider.input.z() > 0 ? 1 : 0.25));
        }
        if (!isMovedHere()) {
            velocity = Vec3.ZERO;
            return;
        }
        if (rider != null && rider.jumps && onGround) {
            velocity = withRise(JUMP_STRENGTH).plus(toWorld(new Vec3(0, 0, input.z() > 0 ? 0.4 : 0)));
        }
        walk();
    }

    @Override
    public void easeTowards(Vec3 goal) {
        easing.towards(goal);
    }

    @Override
    public double stepHeight() {
        return 1;
    }

    @Override
    protected double walkingSpeed() {
        return 0.225;
    }

    /** With no floor of the world beside it, the game puts them where it stands. */
    @Override
    protected Vec3 exitFor(Entity passenger) {
        return feet();
    }
}
