package dev.zarith.standin.client;

import dev.zarith.core.client.Session;
import dev.zarith.core.math.Vec3;
import dev.zarith.standin.entity.Boxes;
import dev.zarith.standin.entity.Collisions;
import dev.zarith.standin.entity.Entity;
import dev.zarith.standin.entity.Kind;
import java.util.UUID;
import org.jspecify.annotations.Nullable;

/** A client's copy of an entity that the server moves. A living one is eased to each new position; others jump. */
public final class ShownEntity extends Entity {
    private static final int EASING_TICKS = 3;

    /** How far its legs have been animated to walk. */
    public double strides;

    private final ClientLevel level;
    private Vec3 goal = Vec3.ZERO;
    private Vec3 lastEased = Vec3.ZERO;
    private int stepsLeft;

    ShownEntity(Kind kind, ClientLevel level, int id, UUID uuid, Vec3 feet) {
        super(kind, level, id, uuid);
        this.level = level;
        place(feet);
    }

    @Override
    public void easeTowards(Vec3 next) {
        if (kind.isLiving() && (stepsLeft == 0 || !next.equals(goal))) {
            goal = next;
            stepsLeft = EASING_TICKS;
            lastEased = feet();
        }
    }

    /** Whatever else has moved it since the last step moves the goal too. */
    @Override
    protected void tick() {
        if (stepsLeft > 0) {
            Vec3 shifted = goal.plus(feet().minus(lastEased));
            goal = Collisions.isFree(level, Boxes.standingAt(shifted, width(), height())) ? shifted : goal;
            place(feet().plus(goal.minus(feet()).times(1.0 / stepsLeft--)));
            lastEased = feet();
        }
        strides += Math.hypot(feet().x() - drawnFrom.x(), feet().z() - drawnFrom.z());
    }

    @Override
    protected @Nullable Vec3 seatOf(Entity passenger) {
        Session session = level.client.sessionIfAny();
        return session == null ? null : session.seat(id(), passenger.id());
    }

    void hear(Vec3 feet) {
        if (kind.isLiving()) {
            easeTowards(feet);
        } else {
            place(feet);
        }
    }
}
