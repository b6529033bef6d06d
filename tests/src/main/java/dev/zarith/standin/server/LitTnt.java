package dev.zarith.standin.server;

import dev.zarith.core.math.Pos;
import dev.zarith.core.math.Vec3;
import dev.zarith.standin.entity.Entity;
import dev.zarith.standin.entity.Kind;
import dev.zarith.standin.world.SavedEntity;
import java.util.Map;

/** TNT that falls until its fuse has burnt down. */
public final class LitTnt extends Entity {
    static final int FUSE_TICKS = 80;

    private final Level level;
    private int fuse = FUSE_TICKS;

    public LitTnt(Level level) {
        super(Kind.TNT, level, level.server.setup.nextId(), level.server.setup.nextUuid());
        this.level = level;
    }

    static void light(Level level, Pos position, int fuse) {
        if (level.server.setup.spawnsDrops) {
            LitTnt tnt = level.add(new LitTnt(level), position.corner().plus(new Vec3(0.5, 0, 0.5)));
            double angle = level.server.setup.random.nextDouble(Math.TAU);
            tnt.velocity = new Vec3(0.02 * Math.sin(angle), 0.2, 0.02 * Math.cos(angle));
            tnt.fuse = fuse;
        }
    }

    @Override
    protected void tick() {
        velocity = velocity.minus(new Vec3(0, 0.04, 0));
        move(velocity, false);
        double keeps = 0.98 * (onGround ? 0.7 : 1);
        velocity = new Vec3(velocity.x() * keeps, velocity.y() * 0.98, velocity.z() * keeps);
        if (--fuse <= 0) {
            level.entities.remove(this, true);
            new Explosion(level, feet().plus(new Vec3(0, height() / 16, 0))).detonate();
        }
    }

    @Override
    protected void saveFields(Map<String, Object> fields) {
        fields.put("fuse", fuse);
    }

    @Override
    protected void loadFields(SavedEntity saved) {
        fuse = saved.field("fuse", Integer.class);
    }
}
