package dev.zarith.standin.client;

import dev.zarith.core.client.Session;
import dev.zarith.core.math.Vec3;
import dev.zarith.standin.entity.Entity;
import dev.zarith.standin.entity.Kind;
import java.util.UUID;
import org.jspecify.annotations.Nullable;

/** A client's copy of an entity that the server moves. A living one is eased to each new position; others jump. */
public final class ShownEntity extends Entity {

    /** How far its legs have been animated to walk. */
    public double strides;

    private final ClientLevel level;

    ShownEntity(Kind kind, ClientLevel level, int id, UUID uuid, Vec3 feet) {
        super(kind, level, id, uuid);
        this.level = level;
        place(feet);
    }

    @Override
    public void easeTowards(Vec3 next) {
        if (kind.isLiving()) {
            easing.towards(next);
        }
    }

    @Override
    protected void tick() {
        easing.tick();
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
