package dev.zarith.core.server.selftest;

import static dev.zarith.core.server.selftest.Fault.expect;
import static dev.zarith.core.server.selftest.Fault.expectEqual;
import static dev.zarith.core.server.selftest.Result.passed;
import static dev.zarith.core.server.selftest.Result.until;

import dev.zarith.core.block.BlockFacts;
import dev.zarith.core.bridge.NativeLibrary;
import dev.zarith.core.constants.FluidIds;
import dev.zarith.core.math.GridBox;
import dev.zarith.core.math.Pos;
import dev.zarith.core.math.Side;
import dev.zarith.core.server.States;
import dev.zarith.core.server.port.StateName;
import dev.zarith.core.server.port.StatePort;
import dev.zarith.core.server.selftest.Result.NotTried;
import dev.zarith.core.text.Refusal;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** What all other steps rest on. */
record StartSteps(Trial trial) {
    /** The game may have to generate the chunks. */
    private static final int LOAD_TICKS = 1200;
    /** The sender's chunk, and those beside it. */
    private static final List<Pos> CHUNK_OFFSETS = Stream.concat(
                    Stream.of(Pos.ZERO), Side.AROUND.stream().map(Side::step))
            .toList();

    private static final String STAIRS = "oak_stairs[facing=%s,half=top,shape=straight,waterlogged=false]";
    /** Of Minecraft 1.20.1, in which short grass was named grass. */
    private static final int OLD_DATA_VERSION = 3465;

    Result library() throws Refusal {
        trial.groups().library().require();
        return passed("%s", NativeLibrary.version());
    }

    Result hooks() {
        Map<String, List<String>> gaps = new TreeMap<>(trial.stage().hookGaps());
        int mixins = gaps.size();
        expect(mixins > 0, "HookRecorder", "Mixin has not told of any mixin");
        gaps.values().removeIf(List::isEmpty);
        String found = gaps.entrySet().stream()
                .map(gap -> gap.getKey() + ": " + String.join(", ", gap.getValue()))
                .collect(Collectors.joining("; "));
        expect(gaps.isEmpty(), String.join(", ", gaps.keySet()), found);
        return passed("all %d mixins of this side have applied", mixins);
    }

    Result states() {
        States states = trial.states();
        StatePort game = states.game();
        String turned = game.name(game.turn(states.vanilla(STAIRS.formatted("north")), 1));
        expectEqual("minecraft:" + STAIRS.formatted("east"), turned, "StateAdapter.turn", "a turned stair");
        expect(game.find("zarith:no_such_block", Map.of()).isEmpty(), "StateAdapter.find", "any name is a block");
        String upgraded = game.upgradeState(new StateName("minecraft:grass", Map.of()), OLD_DATA_VERSION)
                .block();
        expectEqual("minecraft:short_grass", upgraded, "StateAdapter.upgradeState", "the grass of an old world");

        BlockFacts planks = game.facts(states.vanilla("oak_planks"));
        expectEqual(List.of(GridBox.UNIT), planks.collision(), "Facts", "the shape of planks");
        expect(planks.burnOdds() > 0, "FireBlockAccess", "planks do not burn");
        expect(game.facts(states.vanilla("water")).fluid() == FluidIds.WATER, "Facts", "water holds no water");
        expect(
                game.opensByHand(states.vanilla("oak_trapdoor")) && !game.opensByHand(states.vanilla("iron_trapdoor")),
                "TrapDoorBlockAccess",
                "a hand must open an oak trapdoor, and no iron one");
        StatePort.Axed axed = game.axed(states.vanilla("oak_log"));
        expect(axed != null && axed.state() == states.vanilla("stripped_oak_log"), "Axes", "an axe strips no log");
        return passed("names, turns, shapes and upgrades are right");
    }

    Result site() {
        return tryChunk(0);
    }

    private Result tryChunk(int index) {
        if (index == CHUNK_OFFSETS.size()) {
            return new NotTried(
                    "the top of the world is not free here. Run it somewhere else, with /execute positioned");
        }
        Pos here = Pos.containing(trial.sender().position());
        Pos offset = CHUNK_OFFSETS.get(index);
        Site site = new Site(trial, (here.x() >> 4) + offset.x(), (here.z() >> 4) + offset.z());
        if (!site.isInWorld()) {
            return tryChunk(index + 1);
        }
        Pos corner = site.at(Pos.ZERO);
        trial.hold(corner);
        return until(LOAD_TICKS, () -> trial.stage().isTicking(corner), () -> {
            expect(trial.stage().isTicking(corner), "StageAdapter.hold", "the chunk at " + corner + " does not tick");
            expect(site.isLoaded(), "LevelAdapter.isLoaded", "a chunk that ticks is said not to be loaded");
            boolean isFree = site.hasOnlyOurs()
                    && trial.groups().intersecting(site.surroundings()).isEmpty();
            return isFree ? build(site) : tryChunk(index + 1);
        });
    }

    private Result build(Site site) throws Refusal {
        trial.occupy(site);
        return site.watch(() -> {
            site.build();
            for (Pos cell : site.cells()) {
                expect(
                        trial.level().state(cell) == site.stateAsBuilt(cell),
                        "LevelAdapter.set, LevelAdapter.state",
                        "the block at " + cell + " is not what was set");
            }
            return passed("a glass case %s", site);
        });
    }
}
