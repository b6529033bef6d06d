package dev.zarith.standin;

import dev.zarith.core.block.BlockList;
import dev.zarith.core.bridge.BlockSource;
import dev.zarith.core.bridge.LightSource;
import dev.zarith.core.bridge.NativeClient;
import dev.zarith.core.bridge.NativeServer;
import dev.zarith.core.bridge.generated.ServerCalls.Sender;
import dev.zarith.core.constants.GroupFlags;
import dev.zarith.core.math.Pose;
import dev.zarith.core.math.Vec3;
import java.util.Arrays;

/** A server and one player's client, joined by two links and ticking together on a simulated clock. */
public final class Connection implements AutoCloseable {
    public static final int PLAYER = 1;
    public static final int TICK_MILLIS = 50;

    private static final int SETTLING_TICKS = 8;

    private final NativeServer server;
    private final NativeClient client;
    private final Link down;
    private final Link up;
    private Sender sender = new Sender(PLAYER, Vec3.ZERO, 0, true);
    private long ticks;

    /** With no delay. */
    public Connection(BlockSource blocks, LightSource light) {
        this(blocks, light, new Link(0, 0, 0), new Link(0, 0, 0));
    }

    public Connection(BlockSource blocks, LightSource light, Link down, Link up) {
        server = new NativeServer(blocks::facts);
        client = new NativeClient(blocks, light);
        this.down = down;
        this.up = up;
    }

    public void placePlayer(Vec3 eye, double reach) {
        sender = new Sender(PLAYER, eye, reach, true);
    }

    public NativeServer server() {
        return server;
    }

    public NativeClient client() {
        return client;
    }

    public long ticks() {
        return ticks;
    }

    /** Spawns a solid group that the player tracks. */
    public void spawn(int group, BlockList blocks, Pose pose) {
        server.spawn(group, blocks, pose, GroupFlags.SOLID);
        server.startTracking(PLAYER, group);
    }

    /** Ticks until the client has all of a group that the player tracks. */
    public void awaitArrival(int group) {
        if (Arrays.stream(server.trackers(group)).noneMatch(player -> player == PLAYER)) {
            throw new IllegalArgumentException("the player does not track group " + group);
        }
        while (client.view(group, 0) == null) {
            tick();
        }
    }

    /** Puts a group at a pose, and ticks until the client has played that back and would relight it. */
    public void teleport(int group, Pose pose) {
        server.teleport(group, pose);
        for (int i = 0; i < SETTLING_TICKS; i++) {
            tick();
        }
    }

    /** One tick of the server, then one of the client. Intents wait for the caller. */
    public void tick() {
        long now = ++ticks * TICK_MILLIS;
        client.drainOutgoing().forEach(payload -> up.send(now, payload));
        up.deliver(now, payload -> server.receive(sender, payload));
        server.tick(ticks);
        server.drainOutgoing().forEach(outgoing -> down.send(now, outgoing.payload()));
        down.deliver(now, client::receive);
        client.tick();
    }

    @Override
    public void close() {
        client.close();
        server.close();
    }
}
