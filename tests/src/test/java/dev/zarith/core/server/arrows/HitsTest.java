package dev.zarith.core.server.arrows;

import static org.junit.jupiter.api.Assertions.assertEquals;

import dev.zarith.core.math.Pose;
import dev.zarith.core.math.Side;
import dev.zarith.core.math.Vec3;
import dev.zarith.core.server.LevelFixture;
import dev.zarith.core.server.group.ServerGroup;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;

class HitsTest extends LevelFixture {
    @Test
    void aListenerHearsOnceOfAHitWithTheFaceInTheGrid() {
        Pose pose = new Pose(new Vec3(0, 70, 0), heading(100));
        ServerGroup wall = level.spawn(pose, solid(at(0, 0, 0), at(0, 2, 2), "stone"));
        List<ProjectileHit> hits = new ArrayList<>();
        level.groups().arrows().onHit(hits::add);
        Vec3 from = pose.toWorld(new Vec3(-3, 1.5, 2.5));
        Vec3 velocity = pose.toWorld(new Vec3(-1, 1.5, 2.5)).minus(from);
        shoot(from, velocity).shooter = player.entity.uuid();
        game.tick(10);

        assertEquals(1, hits.size());
        ProjectileHit hit = hits.getFirst();
        assertEquals(List.of(wall, at(0, 1, 2), Side.WEST), List.of(hit.group(), hit.cell(), hit.side()));
        assertEquals(velocity, hit.velocity());
        assertEquals(player.entity.uuid(), hit.shooter().id());
        assertEquals(0, hit.point().minus(pose.toWorld(new Vec3(0, 1.5, 2.5))).length(), 1e-6);
    }
}
