package dev.zarith.core.bridge;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertNotNull;
import static org.junit.jupiter.api.Assertions.assertNull;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.zarith.core.bridge.generated.ArrowsCalls.Pin;
import dev.zarith.core.bridge.generated.EditsCalls.Cause;
import dev.zarith.core.bridge.generated.EditsCalls.Edit;
import dev.zarith.core.bridge.generated.ServerCalls.Sender;
import dev.zarith.core.bridge.generated.TrackingCalls.Sighting;
import dev.zarith.core.bridge.generated.TrackingCalls.Viewpoint;
import dev.zarith.core.math.Pos;
import dev.zarith.core.math.Pose;
import dev.zarith.core.math.Vec3;
import dev.zarith.reference.Frames;
import dev.zarith.standin.Connection;
import dev.zarith.standin.LightWorld;
import java.io.IOException;
import java.util.Arrays;
import java.util.List;
import org.junit.jupiter.api.Test;

/** Counts the library's handles and allocations, in a JVM where no other test's threads hold any. */
class LeakTest {
    /** Longer than any cache of the library keeps what nothing uses. */
    private static final int IDLE_TICKS = 400;

    private static final int RESIDENT = 1;

    private final Cubes cubes = new Cubes();
    private final LightWorld light = new LightWorld();
    private final NativeObject library = new NativeObject();
    private int lastId = 1000;

    public static void main(String[] args) {
        LeakTest test = new LeakTest();
        // What the library allocates once for a thread stays.
        new Connection(test.cubes, test.light).close();
        Usage empty = test.usage();
        try (Connection connection = new Connection(test.cubes, test.light)) {
            test.cyclesLeaveNothing(connection);
            test.reconnectsLeaveNothing(connection.server());
        }
        assertEquals(empty, test.usage());
        System.out.print("done");
    }

    @Test
    void cyclesAndReconnectsLeaveNothing() throws IOException, InterruptedException {
        assertEquals("done", Fixtures.runJava(LeakTest.class, "", "-Dzarith.library=" + Fixtures.LIBRARY));
    }

    /** The first cycles bring scratch memory and tables to their working size. */
    private void cyclesLeaveNothing(Connection connection) {
        // With no body left the simulation would be dropped whole, and any leak in it too.
        connection.spawn(RESIDENT, Cubes.box(2, Cubes.STONE), Pose.at(0, 70, 0));
        connection.server().body(RESIDENT).setSimulated(true);
        connection.server().body(RESIDENT).setAsleep(true);
        Usage before = afterCycles(connection, 200);
        assertEquals(before, afterCycles(connection, 10_000));
        assertTrue(before.bytes() > 0, "the library counts");
    }

    /** Each group has an id and a place of its own, so nothing that is filed under those is used again. */
    private Usage afterCycles(Connection connection, int cycles) {
        NativeServer server = connection.server();
        NativeClient client = connection.client();
        for (int cycle = 0; cycle < cycles; cycle++) {
            int id = ++lastId;
            connection.spawn(id, Cubes.box(2, Cubes.STONE), Pose.at(id * 16 + 7, 70, 7));
            server.body(id).setSimulated(true);
            TerrainSource glass = (_, states) -> {
                Arrays.fill(states, Cubes.GLASS);
                return true;
            };
            glass.supply(server.physics(), server.physics().terrainNeeds());
            server.edits().apply(id, List.of(new Edit.Remove(Pos.ZERO, new Cause.Other())));
            server.arrows().pin(id, new Pin(id, new Vec3(1.5, 0, 0.5), new Vec3(0, 1, 0)), new Pos(1, 0, 0));
            tick(connection);
            assertNotNull(Frames.of(client, id, 1, null));
            server.despawn(id);
            tick(connection);
            assertNull(client.view(id, 1));
        }
        for (int tick = 0; tick < IDLE_TICKS; tick++) {
            tick(connection);
        }
        return usage();
    }

    private void tick(Connection connection) {
        connection.tick();
        connection.server().drainEvents(new int[0]);
        connection.client().walking().survey();
        connection.client().scenery().arrows(0);
        connection.client().facts().ask(connection.client().scenery()::updateShade);
    }

    private void reconnectsLeaveNothing(NativeServer server) {
        Usage before = afterReconnects(server, 25);
        assertEquals(before, afterReconnects(server, 100));
    }

    private Usage afterReconnects(NativeServer server, int reconnects) {
        for (int reconnect = 0; reconnect < reconnects; reconnect++) {
            int player = ++lastId;
            try (NativeClient client = new NativeClient(cubes, light)) {
                server.tracking().setViewpoints(List.of(new Viewpoint(player, new Vec3(0, 72, 0), 5, 8)));
                client.drainOutgoing()
                        .forEach(payload -> server.receive(new Sender(player, Vec3.ZERO, 0, true), payload));
                server.tick(player);
                assertEquals(
                        new Sighting(player, RESIDENT, true), server.tracking().pollSighting());
                server.startTracking(player, RESIDENT);
                server.drainOutgoing().forEach(outgoing -> client.receive(outgoing.payload()));
                client.tick();
                assertNotNull(Frames.of(client, RESIDENT, 1, null));
            }
            server.removePlayer(player);
        }
        return usage();
    }

    private Usage usage() {
        return new Usage(library.library().countHandles(), library.library().countBytes());
    }

    private record Usage(long handles, long bytes) {}
}
