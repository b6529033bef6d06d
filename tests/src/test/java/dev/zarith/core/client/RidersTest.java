package dev.zarith.core.client;

import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.zarith.core.bridge.generated.ServerCalls.ServerEvent;
import dev.zarith.core.math.Pose;
import dev.zarith.core.math.Vec3;
import dev.zarith.core.riding.BodyPort.Role;
import dev.zarith.core.riding.Walker;
import org.junit.jupiter.api.Test;

class RidersTest extends Game {
    @Test
    void aSessionCarriesThePlayerOnAGroupThatWasNeverDrawnAndTellsTheServer() {
        spawn(stone(3));
        Vec3 spot = new Vec3(1.5, 3, 1.5);
        Walker walker = crowd.add(PLAYER, Role.LOCAL_PLAYER, HOME.toWorld(spot));
        for (int tick = 0; tick < 40; tick++) {
            server.setPose(GROUP, Pose.at(100 + Math.max(tick - 5, 0) * 0.5, 68, -28));
            serverTick();
            sessions.startTick(level, false);
            walker.tick(session().riders());
            sessions.endTick(level);
        }
        assertNear(session().view(GROUP, 1).pose().toPose().toWorld(spot), walker.feet());
        assertTrue(server.drainEvents(new int[0]).contains(new ServerEvent.Aboard(PLAYER)));
    }
}
