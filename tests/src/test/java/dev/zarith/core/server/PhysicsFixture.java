package dev.zarith.core.server;

import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.zarith.core.math.Pos;
import dev.zarith.core.math.Pose;
import dev.zarith.core.math.Vec3;
import dev.zarith.core.server.group.ServerGroup;
import dev.zarith.standin.server.Setup;
import java.util.Map;
import java.util.function.Consumer;

/** A level whose physics runs, with a stone floor up to height 64 that reaches 12 blocks from the origin. */
public abstract class PhysicsFixture extends LevelFixture {
    protected static final double GROUND = 64;

    @Override
    protected void start(Consumer<Setup> change) {
        super.start(change);
        level.groups().simulation().setPaused(false);
        level.fill(at(-12, 63, -12), at(12, 63, 12), "stone");
    }

    protected ServerGroup simulate(Pose pose, Map<Pos, String> blocks) {
        ServerGroup group = level.spawn(pose, blocks);
        group.body().setSimulated(true);
        return group;
    }

    protected ServerGroup crate(double x, double y, double z) {
        return simulate(Pose.at(x, y, z), Map.of(Pos.ZERO, "oak_planks"));
    }

    /** Ticks until all simulated groups sleep. */
    protected void settle() {
        for (int waited = 0; waited < 1200 && !isAllAsleep(); waited += 5) {
            game.tick(5);
        }
        assertTrue(isAllAsleep(), "something is still awake");
        game.tick(2);
    }

    protected static double bottom(ServerGroup group) {
        return group.bounds().min().y();
    }

    protected static Vec3 velocity(ServerGroup group) {
        return group.body().velocity().linear();
    }

    private boolean isAllAsleep() {
        return level.groups().all().stream()
                .map(ServerGroup::body)
                .allMatch(body -> body.isAsleep() || !body.isSimulated());
    }
}
