package dev.zarith.core.riding;

import static org.junit.jupiter.api.Assertions.assertEquals;

import dev.zarith.core.block.BlockList;
import dev.zarith.core.bridge.NativeClient;
import dev.zarith.core.bridge.NativeServer;
import dev.zarith.core.bridge.generated.ServerCalls.Sender;
import dev.zarith.core.bridge.generated.ServerCalls.ServerEvent;
import dev.zarith.core.constants.GroupFlags;
import dev.zarith.core.math.Pose;
import dev.zarith.core.math.Rotation;
import dev.zarith.core.math.Vec3;
import dev.zarith.core.riding.BodyPort.Role;
import java.nio.file.Path;
import java.util.ArrayDeque;
import java.util.List;
import java.util.Queue;
import java.util.UUID;
import java.util.function.UnaryOperator;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.io.TempDir;

/** A server and a client with 150 ms each way between them, and what the game itself does about a player's moves. */
abstract class Harbour {
    static final Pose FAR = Pose.at(29_999_000, 200, -29_999_000);
    static final Vec3 UP = new Vec3(0, 1, 0);
    private static final int LATENCY_TICKS = 3;

    @TempDir
    Path folder;

    NativeServer server;
    ServerRiders serverRiders;
    Crowd serverCrowd;
    NativeClient client;
    ClientRiders clientRiders;
    Crowd clientCrowd;
    /** The player, as their client and the server have them. */
    Walker player;

    Walker playerOnServer;
    int ship;
    /** Where a tick takes the ship. */
    UnaryOperator<Pose> course = UnaryOperator.identity();
    /** Moves that the game would have refused, and packets for which it would have counted the player as flying. */
    int rubberBands;

    int floatingMoves;

    private final Queue<Parcel> down = new ArrayDeque<>();
    private final Queue<Parcel> up = new ArrayDeque<>();
    private long ticks;
    private int lastId;
    private int awaitedTeleports;

    @BeforeEach
    void open() {
        server = new NativeServer(new Timber()::facts);
        serverCrowd = new Crowd();
        serverRiders = new ServerRiders(server, serverCrowd, berthFile());
    }

    @AfterEach
    void close() {
        leave();
        serverRiders.close();
        server.close();
    }

    Path berthFile() {
        return folder.resolve("berths").resolve("sea");
    }

    /** Loads the ship under a new id, as the game does each time. */
    void launch(BlockList blocks, Pose pose) {
        ship = ++lastId;
        server.spawn(ship, blocks, pose, GroupFlags.SOLID);
        serverCrowd.groups.put(ship, new UUID(2, 2));
    }

    void unload() {
        server.despawn(ship);
        serverCrowd.groups.clear();
    }

    void join(Vec3 feet) {
        int id = ++lastId;
        client = new NativeClient(new Timber(), (_, _, _, _) -> {});
        clientCrowd = new Crowd();
        clientRiders = new ClientRiders(client, clientCrowd, this::upload);
        player = clientCrowd.add(id, Role.LOCAL_PLAYER, feet);
        playerOnServer = serverCrowd.add(id, Role.REPLAYED, feet);
        playerOnServer.onTeleport = place -> {
            awaitedTeleports++;
            post(down, () -> {
                player.feet = place;
                post(up, () -> awaitedTeleports--);
            });
        };
    }

    /** Joins, and stands on a point of the ship's grid. */
    void board(Vec3 spot) {
        join(server.pose(ship).toWorld(spot).plus(UP.times(1.5)));
        track();
        run(30);
        player.longestFall = 0;
        playerOnServer.longestFall = 0;
        player.strides = 0;
    }

    void track() {
        server.startTracking(player.id(), ship);
    }

    void leave() {
        if (client != null) {
            server.removePlayer(player.id());
            serverCrowd.walkers.remove(playerOnServer);
            client.close();
            client = null;
            down.clear();
            up.clear();
            awaitedTeleports = 0;
        }
    }

    /** Each tick the ship moves by {@code step}, and turns by {@code turn} radians. */
    void sail(Vec3 step, double turn) {
        course = pose ->
                new Pose(pose.origin().plus(step), Rotation.about(UP, turn).after(pose.rotation()));
    }

    void run(int count) {
        for (int i = 0; i < count; i++) {
            ticks++;
            tickServer();
            if (client != null) {
                tickClient();
            }
        }
    }

    Pose drawn(double partialTick) {
        return client.view(ship, partialTick).pose().toPose();
    }

    /** Where on the drawn ship the player is. */
    Vec3 spot() {
        return drawn(1).toLocal(player.feet);
    }

    static void assertNear(Vec3 expected, Vec3 actual, double tolerance) {
        assertEquals(0, expected.minus(actual).length(), tolerance, () -> actual + " is not " + expected);
    }

    private void tickServer() {
        deliver(up);
        for (Walker walker : List.copyOf(serverCrowd.walkers)) {
            Vec3 before = walker.feet;
            walker.tick(serverRiders);
            if (walker.isPlayer) {
                walker.feet = before;
            }
        }
        Pose pose = server.pose(ship);
        if (pose != null) {
            server.setPose(ship, course.apply(pose));
        }
        server.tick(ticks);
        tickServerRiders();
        server.drainOutgoing().forEach(outgoing -> post(down, () -> client.receive(outgoing.payload())));
    }

    private void tickClient() {
        deliver(down);
        client.tick();
        clientRiders.startTick();
        clientCrowd.walkers.forEach(walker -> walker.tick(clientRiders));
        Vec3 feet = player.feet;
        boolean onGround = player.onGround;
        boolean sneaks = player.sneaks;
        post(up, () -> replay(feet, onGround, sneaks));
        clientRiders.endTick();
        upload();
    }

    private void replay(Vec3 feet, boolean onGround, boolean sneaks) {
        if (awaitedTeleports > 0) {
            return;
        }
        Vec3 way = feet.minus(playerOnServer.feet);
        playerOnServer.sneaks = sneaks;
        playerOnServer.move(serverRiders, way, true);
        Vec3 error = feet.minus(playerOnServer.feet);
        rubberBands += way.length() > 10 || Math.hypot(error.x(), error.z()) > 0.25 ? 1 : 0;
        playerOnServer.feet = feet;
        playerOnServer.onGround = onGround;
        floatingMoves += way.y() >= -0.03125 && !serverRiders.isSupported(playerOnServer.rider) ? 1 : 0;
        playerOnServer.countFall(serverRiders.riseOf(playerOnServer.rider, way.y()));
    }

    private void upload() {
        client.drainOutgoing()
                .forEach(payload ->
                        post(up, () -> server.receive(new Sender(player.id(), Vec3.ZERO, 0, true), payload)));
    }

    private void post(Queue<Parcel> link, Runnable arrival) {
        if (client != null) {
            link.add(new Parcel(ticks + LATENCY_TICKS, arrival));
        }
    }

    private void deliver(Queue<Parcel> link) {
        while (!link.isEmpty() && link.element().due() <= ticks) {
            link.remove().arrival().run();
        }
    }

    private record Parcel(long due, Runnable arrival) {}

    void tickServerRiders() {
        for (ServerEvent event : server.drainEvents(new int[0])) {
            switch (event) {
                case ServerEvent.Decks decks -> serverRiders.decksChanged(decks.changes());
                case ServerEvent.Aboard aboard -> serverRiders.claimsAboard(aboard.player());
                default -> {}
            }
        }
        serverRiders.tick();
    }
}
