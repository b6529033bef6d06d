package dev.zarith.standin.server;

import dev.zarith.core.block.BlockFacts;
import dev.zarith.core.math.Vec3;
import dev.zarith.core.server.command.Commands;
import dev.zarith.core.server.port.PlayerPort;
import dev.zarith.core.server.port.SenderPort;
import dev.zarith.core.text.Message;
import dev.zarith.standin.entity.Ray;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Runs commands with no player, as the server's console or a command block does. */
public final class Console implements SenderPort {
    /** What commands have said, with an exclamation mark before each failure. */
    public final List<String> chat = new ArrayList<>();

    public Vec3 position = Server.SPAWN;

    /** A unit vector. */
    public Vec3 look = new Vec3(0, 0, 1);

    private final Level level;

    public Console(Level level) {
        this.level = level;
    }

    public Commands commands() {
        return new Commands(level.groups(), this);
    }

    @Override
    public @Nullable PlayerPort player() {
        return null;
    }

    @Override
    public Vec3 position() {
        return position;
    }

    @Override
    public Vec3 eye() {
        return position;
    }

    @Override
    public Vec3 look() {
        return look;
    }

    @Override
    public double sightDistance(double limit) {
        return sightDistance(level, new Ray(position, look, limit));
    }

    @Override
    public void reply(Message message) {
        chat.add(message.toString());
    }

    @Override
    public void fail(Message message) {
        chat.add("!" + message);
    }

    static double sightDistance(Level level, Ray ray) {
        Ray.Struck struck = ray.cast(level, BlockFacts::outline);
        double distance = struck == null ? ray.length() : struck.distance();
        for (int step = 0; step <= distance; step++) {
            level.chunks.requireLoaded(ray.from().plus(ray.direction().times(step)));
        }
        return distance;
    }
}
