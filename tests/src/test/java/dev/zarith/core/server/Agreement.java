package dev.zarith.core.server;

import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.zarith.core.block.BlockModel;
import dev.zarith.core.block.ModelQuad;
import dev.zarith.core.bridge.NativeClient;
import dev.zarith.core.bridge.NativeServer;
import dev.zarith.core.bridge.frame.GroupView;
import dev.zarith.core.bridge.frame.WheelBlocks;
import dev.zarith.core.bridge.generated.EditsCalls.Found;
import dev.zarith.core.bridge.generated.TrackingCalls.Passenger;
import dev.zarith.core.bridge.generated.client.SceneryCalls.Flame;
import dev.zarith.core.client.DrawnGroup;
import dev.zarith.core.client.Scene;
import dev.zarith.core.constants.Layer;
import dev.zarith.core.math.Pos;
import dev.zarith.core.math.Pose;
import dev.zarith.core.math.Vec3;
import dev.zarith.core.math.WorldBox;
import dev.zarith.core.server.group.ServerGroup;
import dev.zarith.core.server.vehicle.ServerVehicle;
import dev.zarith.standin.Game;
import dev.zarith.standin.Player;
import dev.zarith.standin.block.BlockStates;
import dev.zarith.standin.server.GroupEntity;
import dev.zarith.standin.server.Level;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Checks that a client has what the server has, once nothing has changed for {@link #QUIET_TICKS}. */
public final class Agreement {
    /** Enough for a link's delay, and for a refused break to be taken back. */
    public static final int QUIET_TICKS = 45;

    private static final float[] IDENTITY = {1, 0, 0, 0, 0, 1, 0, 0, 0, 0, 1, 0, 0, 0, 0, 1};

    private final Game game;
    private final Level level;
    private final NativeServer server;
    private final Player guest;
    private final NativeClient client;
    private final double tolerance;

    private Agreement(Game game, Player guest, double tolerance) {
        this.guest = guest;
        this.tolerance = tolerance;
        this.game = game;
        level = game.level();
        server = level.groups().server();
        client = guest.client().library();
    }

    /** Makes each block one quad, on its top, so that a mesh tells which blocks it has. Call it before anyone joins. */
    public static void drawLids(BlockStates states) {
        List<ModelQuad.Corner> top = Stream.of(0, 1, 3, 2)
                .map(at -> new ModelQuad.Corner(at >> 1, 1, at & 1, 0, 0))
                .toList();
        states.models = _ -> new BlockModel(
                false,
                false,
                null,
                List.of(new ModelQuad(top, 1, ModelQuad.NONE, Layer.SOLID, ModelQuad.NONE, true, 0)));
    }

    /** {@code tolerance} is how far off a block may be drawn. Returns the groups that the client has. */
    public static List<ServerGroup> check(Game game, Player guest, double tolerance) {
        Agreement agreement = new Agreement(game, guest, tolerance);
        List<ServerGroup> seen = agreement.checkSight();
        seen.forEach(agreement::checkGroup);
        return seen;
    }

    private List<ServerGroup> checkSight() {
        List<ServerGroup> paired = level.groups().all().stream()
                .filter(group -> GroupEntity.of(group).trackers().contains(guest.onServer()))
                .toList();
        assertEquals(
                paired.stream().map(ServerGroup::id).toList(),
                client.survey(1).stream().map(GroupView::id).toList(),
                "groups on the client");
        for (ServerGroup group : level.groups().all()) {
            int beyondView = chunksTo(group.bounds()) - guest.onServer().viewDistance();
            assertTrue(paired.contains(group) ? beyondView <= 1 : beyondView > 0, "sight of group " + group.id());
        }
        return paired;
    }

    private int chunksTo(WorldBox box) {
        Pos eye = Pos.containing(guest.onServer().eye());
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
        List<Pos> meshed = drawnCells(id);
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

    /** The cell that each quad of a group lies on top of. */
    private List<Pos> drawnCells(int id) {
        Scene scene = guest.client().session().scene();
        DrawnGroup group = scene.prepare(id);
        scene.select(group, 1, 0, 0, 0, IDENTITY);
        List<Vec3> corners = new ArrayList<>();
        group.emit(Layer.SOLID, IDENTITY, (x, y, z, _, _, _, _, _, _, _) -> corners.add(new Vec3(x, y, z)));
        return IntStream.range(0, corners.size() / 4)
                .mapToObj(quad -> corners.get(4 * quad).plus(corners.get(4 * quad + 2)))
                .map(twiceMiddle -> Pos.containing(twiceMiddle.times(0.5).minus(new Vec3(0, 0.5, 0))))
                .toList();
    }

    private Set<Pos> fires(int group) {
        return client.scenery().flames().stream()
                .filter(flames -> flames.group() == group)
                .flatMap(flames -> flames.all().stream().map(Flame::spot))
                .collect(Collectors.toSet());
    }

    /** The server tells of its wheels only in packets, so a new client's spawn data stands for it. */
    private void checkWheels(ServerGroup group) {
        Puppet witness = new Puppet(game, "Witness");
        try (NativeClient fresh = witness.client) {
            group.startTracking(witness.entity.port());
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
            witness.divert(_ -> {});
            group.stopTracking(witness.entity.port());
            witness.leave();
        }
    }

    private void assertNear(Vec3 expected, Vec3 actual, String what) {
        assertTrue(
                actual != null && expected.minus(actual).length() <= tolerance,
                () -> what + ": " + actual + " is not " + expected);
    }
}
