package dev.zarith.core.server;

import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.zarith.core.math.Pos;
import dev.zarith.core.math.Pose;
import dev.zarith.core.math.Vec3;
import dev.zarith.core.server.group.ServerGroup;
import java.util.Map;
import java.util.stream.Collectors;

/** A level whose physics runs, with a stone floor up to height 64 that reaches 12 blocks from the origin. */
abstract class PhysicsFixture extends LevelFixture {
    static final double GROUND = 64;

    @Override
    void start(MemoryLevel next) {
        super.start(next);
        level.groups.simulation().setPaused(false);
        level.fill(at(-12, 63, -12), at(12, 63, 12), "stone");
    }

    static Map<Pos, String> solid(Pos from, Pos to, String block) {
        return MemoryLevel.box(from, to).collect(Collectors.toMap(position -> position, _ -> block));
    }

    ServerGroup simulate(Pose pose, Map<Pos, String> blocks) {
        ServerGroup group = level.spawn(pose, blocks);
        group.body().setSimulated(true);
        return group;
    }

    ServerGroup crate(double x, double y, double z) {
        return simulate(Pose.at(x, y, z), Map.of(Pos.ZERO, "oak_planks"));
    }

    /** Ticks until all simulated groups sleep. */
    void settle() {
        for (int waited = 0; waited < 1200 && !isAllAsleep(); waited += 5) {
            level.tick(5);
        }
        assertTrue(isAllAsleep(), "something is still awake");
        level.tick(2);
    }

    static double bottom(ServerGroup group) {
        return group.bounds().min().y();
    }

    static Vec3 velocity(ServerGroup group) {
        return group.body().velocity().linear();
    }

    private boolean isAllAsleep() {
        return level.groups.all().stream()
                .map(ServerGroup::body)
                .allMatch(body -> body.isAsleep() || !body.isSimulated());
    }
}
