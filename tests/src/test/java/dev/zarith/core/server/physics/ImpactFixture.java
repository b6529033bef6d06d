package dev.zarith.core.server.physics;

import dev.zarith.core.math.Pos;
import dev.zarith.core.math.Pose;
import dev.zarith.core.math.Vec3;
import dev.zarith.core.server.PhysicsFixture;
import dev.zarith.core.server.group.ServerGroup;
import dev.zarith.core.text.Log;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;

/** Things that fly into each other, high above the floor. */
abstract class ImpactFixture extends PhysicsFixture {
    /** A weightless group at a point of {@code frame}, turned as that is, and flying along its +z. */
    ServerGroup fly(Pose frame, Vec3 corner, Map<Pos, String> blocks, double speed) {
        ServerGroup group = simulate(new Pose(frame.toWorld(corner), frame.rotation()), blocks);
        group.body().setGravityScale(0);
        group.body().setVelocity(frame.rotation().apply(new Vec3(0, 0, speed)), Vec3.ZERO);
        return group;
    }

    static Pose aloft(double degrees) {
        return new Pose(new Vec3(0, 100, 0), heading(degrees));
    }

    void configure(String text) throws IOException {
        Path config = Files.createDirectories(game.setup.folder.resolve("config"));
        Files.writeString(config.resolve("zarith-server.properties"), text);
        level.groups().settings().reload(Log::warn);
    }
}
