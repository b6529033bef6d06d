package dev.zarith.core.server.level;

import static org.junit.jupiter.api.Assertions.assertEquals;

import dev.zarith.core.math.Pose;
import dev.zarith.core.math.Vec3;
import dev.zarith.core.server.LevelFixture;
import dev.zarith.core.server.group.ServerGroup;
import dev.zarith.standin.server.Mob;
import org.junit.jupiter.api.Test;

class RidersTest extends LevelFixture {
    @Test
    void aMobOnAFloorThatIsAssembledStaysOnItAndIsCarried() {
        level.fill(at(0, 64, 0), at(3, 64, 3), "stone");
        Mob mob = level.add(new Mob(level), new Vec3(1.5, 65, 2.5));
        player.commands().assemble(at(0, 64, 0), at(3, 64, 3));
        ServerGroup raft = only();
        Vec3 spot = raft.pose().toLocal(mob.feet());
        for (int tick = 0; tick < 30; tick++) {

            if (tick == 10) {
                // Nothing is kept of the blocks, so their facts are asked for again.
                level.groups().reloadFacts();
            }
            if (tick > 5) {
                raft.setPose(new Pose(raft.pose().origin().plus(new Vec3(0.3, 0.1, 0)), heading(tick)));
            }
            game.tick(1);
        }
        assertEquals(0, raft.pose().toLocal(mob.feet()).minus(spot).length(), 1e-6);
    }
}
