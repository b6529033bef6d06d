package dev.zarith.standin.entity;

import dev.zarith.core.math.Vec3;

/** Takes a client's copy of an entity to the server's last position, in three ticks. */
public final class Easing {
    private static final int TICKS = 3;

    private final Entity entity;
    private Vec3 goal = Vec3.ZERO;
    private Vec3 lastEased = Vec3.ZERO;
    private int stepsLeft;

    public Easing(Entity entity) {
        this.entity = entity;
    }

    public void towards(Vec3 next) {
        if (stepsLeft == 0 || !next.equals(goal)) {
            goal = next;
            stepsLeft = TICKS;
            lastEased = entity.feet();
        }
    }

    /** Whatever else has moved it since the last step moves the goal too. */
    public void tick() {
        if (stepsLeft > 0) {
            Vec3 feet = entity.feet();
            Vec3 shifted = goal.plus(feet.minus(lastEased));
            boolean isFree =
                    Collisions.isFree(entity.world, Boxes.standingAt(shifted, entity.width(), entity.height()));
            goal = isFree ? shifted : goal;
            entity.place(feet.plus(goal.minus(feet).times(1.0 / stepsLeft--)));
            lastEased = entity.feet();
        }
    }

    /** Where it will end. */
    public Vec3 end() {
        return stepsLeft > 0 ? goal : entity.feet();
    }

    public void cancel() {
        stepsLeft = 0;
    }
}
