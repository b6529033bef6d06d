package dev.zarith.core.server.selftest;

import static dev.zarith.core.server.selftest.Fault.expect;
import static dev.zarith.core.server.selftest.Fault.expectEqual;
import static dev.zarith.core.server.selftest.Result.passed;

import dev.zarith.core.block.BlockTag;
import dev.zarith.core.block.Held;
import dev.zarith.core.math.Pos;
import dev.zarith.core.server.Protection;
import dev.zarith.core.server.ServerConfig;
import dev.zarith.core.server.ServerSettings;
import dev.zarith.core.server.assembly.Assembly;
import dev.zarith.core.server.group.ServerGroup;
import dev.zarith.core.server.helm.Helms;
import dev.zarith.core.server.port.PlayerPort;
import dev.zarith.core.server.selftest.Result.NotTried;
import dev.zarith.core.server.storage.Journal;
import dev.zarith.core.server.vehicle.ServerVehicle;
import dev.zarith.core.text.Refusal;
import java.util.List;
import java.util.Objects;
import java.util.concurrent.atomic.AtomicReference;

/** The loader's fake player launches a lectern on a plank with a compass. */
record HelmSteps(Trial trial) {
    private static final Pos PLANK = new Pos(5, 7, 5);
    private static final Pos LECTERN = new Pos(5, 8, 5);

    Result launch() throws Refusal {
        // The game drops a whole tag that has one bad entry.
        expectIn("lectern", BlockTag.HELMS);
        expectIn("dirt", BlockTag.TERRAIN);
        expectIn("spawner", BlockTag.FORBIDDEN);
        trial.level().set(trial.site().at(PLANK), trial.states().vanilla("oak_planks"), null);
        trial.level().set(trial.site().at(LECTERN), trial.states().vanilla("lectern"), null);
        AtomicReference<Result> result = new AtomicReference<>();
        // A journal of its own, so that this pushes out no build's copy.
        Journal journal = new Journal("selftest", trial.level());
        Helms helms = new Helms(trial.groups(), new Assembly(trial.groups(), journal, trial::newGroup));
        try {
            trial.stage().withFakePlayer("minecraft:compass", player -> result.set(launchAs(player, helms)));
        } finally {
            journal.erase();
        }
        return Objects.requireNonNull(result.get());
    }

    private Result launchAs(PlayerPort player, Helms helms) {
        expect(player.held(false) == Held.HELM_KEY, "Tags", "the data packs leave a compass out of zarith:helm_keys");
        List<Pos> cells = List.of(trial.site().at(PLANK), trial.site().at(LECTERN));
        ServerSettings settings = trial.groups().settings();
        if (!settings.get(ServerConfig.PLAYERS_MAY_LAUNCH)
                || settings.get(ServerConfig.MAX_LAUNCH_BLOCKS) < cells.size()
                || !cells.stream()
                        .allMatch(at ->
                                Protection.mayChange(player, at, trial.level().state(at)))) {
            return new NotTried("the server's settings, a claim or the spawn's protection let no player launch here");
        }
        helms.useInWorld(player, cells.getLast(), false);
        helms.useInWorld(player, cells.getLast(), false);
        List<ServerGroup> launched = trial.ownGroups();
        expectEqual(1, launched.size(), "PlayerAdapter", "the number of groups that two clicks launch");
        expectEqual(cells.size(), launched.getFirst().blockCount(), "Tags", "the number of launched blocks");
        expect(new ServerVehicle(launched.getFirst()).helm() != null, "Tags", "the lectern is no helm");
        return passed("a compass on a lectern launches a boat");
    }

    private void expectIn(String block, BlockTag tag) {
        expect(
                trial.states().isIn(trial.states().vanilla(block), tag),
                "Tags",
                "the data packs leave " + block + " out of zarith:" + tag.path());
    }
}
