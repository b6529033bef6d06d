package dev.zarith.standin.server;

import dev.zarith.core.math.Vec3;
import dev.zarith.core.server.arrows.ProjectilePort;
import dev.zarith.standin.entity.Entity;
import dev.zarith.standin.entity.Kind;
import java.util.UUID;
import org.jspecify.annotations.Nullable;

/** What all projectiles have. */
public abstract class Shot extends Entity implements ProjectilePort {
    public @Nullable UUID shooter;
    public Flame flame = Flame.NONE;

    final Level level;
    private final String type;

    Shot(Kind kind, Level level) {
        super(kind, level, level.server.setup.nextId(), level.server.setup.nextUuid());
        this.level = level;
        type = kind.id();
    }

    @Override
    public String type() {
        return type;
    }

    @Override
    public Vec3 motion() {
        return velocity;
    }

    @Override
    public @Nullable UUID shooter() {
        return shooter;
    }

    @Override
    public Flame flame() {
        return flame;
    }
}
