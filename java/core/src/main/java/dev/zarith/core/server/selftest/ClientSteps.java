package dev.zarith.core.server.selftest;

import static dev.zarith.core.server.selftest.Fault.expect;
import static dev.zarith.core.server.selftest.Fault.expectEqual;
import static dev.zarith.core.server.selftest.Result.passed;
import static dev.zarith.core.server.selftest.Result.until;

import dev.zarith.core.block.BlockList;
import dev.zarith.core.bridge.generated.BuildsCalls.MeshReport;
import dev.zarith.core.constants.GroupFlags;
import dev.zarith.core.math.Pose;
import dev.zarith.core.server.States;
import dev.zarith.core.server.group.ServerGroup;
import dev.zarith.core.server.port.PlayerPort;
import dev.zarith.core.server.port.ViewerPort;
import dev.zarith.core.server.selftest.Result.NotTried;
import dev.zarith.core.text.Refusal;
import java.util.List;
import java.util.Map;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** What needs a real player: a group's way to the sender's client, and its mesh there. */
final class ClientSteps {
    private static final int PATIENCE_TICKS = 100;
    private static final NotTried NO_PLAYER = new NotTried("it needs a player");

    private final Trial trial;
    private final Supplier<Pose> inSight;
    private int quads;

    ClientSteps(Trial trial, Supplier<Pose> inSight) {
        this.trial = trial;
        this.inSight = inSight;
    }

    /** It only reads, so any player will do. */
    Result connection() {
        List<ViewerPort> viewers = trial.level().viewers();
        if (viewers.isEmpty()) {
            expect(trial.sender().player() == null, "LevelAdapter.viewers", "the sender is not among the players");
            return NO_PLAYER;
        }
        ViewerPort viewer = viewers.getFirst();
        expect(viewer.asPlayer().isPresent(), "PlayerAdapter.isPresent", "a player of the level is said to be absent");
        expect(
                viewer.viewDistance() >= 2,
                "ViewerAdapter.viewDistance",
                "a player sees " + viewer.viewDistance() + " chunks");
        expect(
                trial.level().riding().uuidOf(viewer.rootVehicle()) != null,
                "ViewerAdapter.rootVehicle",
                "a player sits on no known entity");
        return passed(
                "protocol %d, %d chunks in view, %s the mod",
                viewer.protocol(), viewer.viewDistance(), viewer.hasMod() ? "with" : "without");
    }

    Result channel() throws Refusal {
        PlayerPort player = trial.sender().player();
        if (player == null) {
            return NO_PLAYER;
        }
        if (!trial.level().viewer(player.id()).map(ViewerPort::hasMod).orElse(true)) {
            return new NotTried("it needs a client with the mod");
        }
        States states = trial.states();
        BlockList blocks = new BlockList().add(0, 0, 0, states.vanilla("stone")).add(0, 1, 0, states.vanilla("glass"));
        ServerGroup probe = trial.newGroup();
        probe.build(blocks, Map.of(), inSight.get(), GroupFlags.REPORTS_MESH);
        probe.membership().enterLevel();
        return until(PATIENCE_TICKS, () -> reportOn(probe, player) != null, () -> {
            try {
                return judgeArrival(probe, player);
            } finally {
                probe.discard();
            }
        });
    }

    Result mesh() {
        expect(quads > 0, "ModelAdapter", "stone and glass give no quad");
        return passed("%d quads", quads);
    }

    private Result judgeArrival(ServerGroup probe, PlayerPort player) {
        MeshReport report = reportOn(probe, player);
        if (report == null) {
            boolean isTracked = trial.groups().server().trackers(probe.id()).length > 0;
            throw isTracked
                    ? new Fault(
                            "Payload, BlockGroupRenderer",
                            "the client has not answered. Keep the two test blocks in view, and see its log")
                    : new Fault("TrackedEntityMixin", "the game has not shown the test blocks to you");
        }
        expectEqual(2, report.blocks(), "Payload", "the number of blocks that arrived");
        quads = report.quads();
        return passed("both test blocks have reached your client");
    }

    private @Nullable MeshReport reportOn(ServerGroup probe, PlayerPort player) {
        MeshReport last = trial.groups().server().builds().meshReport(player.id());
        return last != null && last.group() == probe.id() ? last : null;
    }
}
