package dev.zarith.core.server;

import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.zarith.core.bridge.NativeClient;
import dev.zarith.core.bridge.NativeServer;
import dev.zarith.core.bridge.frame.GroupView;
import dev.zarith.core.bridge.frame.WheelBlocks;
import dev.zarith.core.bridge.generated.EditsCalls.Found;
import dev.zarith.core.bridge.generated.SceneryCalls.Flame;
import dev.zarith.core.bridge.generated.TrackingCalls.Passenger;
import dev.zarith.core.math.Pos;
import dev.zarith.core.math.Pose;
import dev.zarith.core.math.Vec3;
import dev.zarith.core.math.WorldBox;
import dev.zarith.core.server.group.ServerGroup;
import dev.zarith.core.server.vehicle.ServerVehicle;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;

/** Checks that a client has what the server has, once nothing has changed for {@link #QUIET_TICKS}. */
final class Agreement {
    /** Enough for a link's delay, and for a refused break to be taken back. */
    static final int QUIET_TICKS = 45;

    private static final int WITNESS = 2;

    private final MemoryLevel level;
    private final NativeServer server;
    private final Guest guest;
    private final NativeClient client;
    private final double tolerance;

    private Agreement(Guest guest, double tolerance) {
        this.guest = guest;
        this.tolerance = tolerance;
        level = guest.player.level;
        server = level.groups.server();
        client = guest.client.library();
    }

    /** {@code tolerance} is how far off a block may be drawn. Returns the groups that the client has. */
    static List<ServerGroup> check(Guest guest, double tolerance) {
        Agreement agreement = new Agreement(guest, tolerance);
        List<ServerGroup> seen = agreement.checkSight();
        seen.forEach(agreement::checkGroup);
        return seen;
    }

    private List<ServerGroup> checkSight() {
        List<ServerGroup> paired = level.groups.all().stream()
                .filter(group -> MemoryEntity.of(group).isPairedWith(guest.player))
                .toList();
        assertEquals(
                paired.stream().map(ServerGroup::id).toList(),
                client.survey(1).stream().map(GroupView::id).toList(),
                "groups on the client");
        for (ServerGroup group : level.groups.all()) {
            int beyondView = chunksTo(group.bounds()) - guest.player.viewDistance;
            assertTrue(paired.contains(group) ? beyondView <= 1 : beyondView > 0, "sight of group " + group.id());
        }
        return paired;
    }

    private int chunksTo(WorldBox box) {
        Pos eye = Pos.containing(guest.player.eye);
        Pos nearest = eye.max(Pos.containing(box.min())).min(Pos.containing(box.max()));
        return Math.max(Math.abs((nearest.x() >> 4) - (eye.x() >> 4)), Math.abs((nearest.z() >> 4) - (eye.z() >> 4)));
    }

    private void checkGroup(ServerGroup group) {
        int id = group.id();
        List<Found> cells = server.blocks(id);
        GroupView view = client.view(id, 1);
        Pose drawn = view.pose().toPose();
        Pose pose = group.pose();
        assertEquals(cells.size(), view.blocks(), "blocks of group " + id);
        assertEquals(new ServerVehicle(group).status() != null, view.isVehicle(), "wheels of group " + id);
        for (Found cell : cells) {
            assertEquals(cell.state(), client.stateOf(id, cell.cell()), () -> "state of " + cell + " of group " + id);
            Vec3 middle = cell.position().centre();
            assertNear(pose.toWorld(middle), drawn.toWorld(middle), "pose of group " + id);
        }
        List<Pos> meshed = guest.client.drawnCells(id);
        assertEquals(cells.size(), meshed.size(), "quads of group " + id);
        assertEquals(
                cells.stream().map(Found::position).collect(Collectors.toSet()),
                Set.copyOf(meshed),
                "quads of group " + id);
        assertEquals(Set.copyOf(server.fire().spots(id)), fires(id), "fires of group " + id);
        for (Passenger passenger : group.entity().passengers()) {
            assertNear(pose.toWorld(passenger.seat()), client.seat(id, passenger.entity()), "seat of group " + id);
        }
        checkWheels(group);
    }

    private Set<Pos> fires(int group) {
        return client.scenery().flames().stream()
                .filter(flames -> flames.group() == group)
                .flatMap(flames -> flames.all().stream().map(Flame::spot))
                .collect(Collectors.toSet());
    }

    /** The server tells of its wheels only in packets, so a new client's spawn data stands for it. */
    private void checkWheels(ServerGroup group) {
        MemoryPlayer witness = new MemoryPlayer(level, WITNESS);
        try (NativeClient fresh = witness.client) {
            MemoryEntity.of(group).show(witness);
            fresh.tick();
            WheelBlocks expected = fresh.wheels(group.id(), 1);
            WheelBlocks actual = client.wheels(group.id(), 1);
            String what = "wheels of group " + group.id();
            assertEquals(List.of(expected.count(), expected.state()), List.of(actual.count(), actual.state()), what);
            for (int block = 0; block < expected.count(); block++) {
                assertArrayEquals(
                        expected.matrix(block, new float[16]), actual.matrix(block, new float[16]), 1e-3f, what);
            }
        } finally {
            witness.connection = _ -> {};
            MemoryEntity.of(group).hide(witness);
        }
    }

    private void assertNear(Vec3 expected, Vec3 actual, String what) {
        assertTrue(
                actual != null && expected.minus(actual).length() <= tolerance,
                () -> what + ": " + actual + " is not " + expected);
    }
}
