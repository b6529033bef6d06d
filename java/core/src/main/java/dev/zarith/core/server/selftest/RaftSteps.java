package dev.zarith.core.server.selftest;

import static dev.zarith.core.server.selftest.Fault.expect;
import static dev.zarith.core.server.selftest.Fault.expectEqual;
import static dev.zarith.core.server.selftest.Fault.expectNear;
import static dev.zarith.core.server.selftest.Result.after;
import static dev.zarith.core.server.selftest.Result.passed;
import static dev.zarith.core.server.selftest.Result.until;
import static java.util.Objects.requireNonNull;

import dev.zarith.core.math.Pos;
import dev.zarith.core.math.Vec3;
import dev.zarith.core.server.States;
import dev.zarith.core.server.assembly.Assembly;
import dev.zarith.core.server.assembly.Disassembly;
import dev.zarith.core.server.group.ServerGroup;
import dev.zarith.core.server.port.Block;
import dev.zarith.core.server.port.EntityPort;
import dev.zarith.core.server.port.LevelPort.Splash;
import dev.zarith.core.server.storage.Journal;
import dev.zarith.core.text.Refusal;
import java.util.Arrays;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** A raft with a filled chest on it goes from the world into a group, into the water, through a save, and back. */
final class RaftSteps {
    static final String CARGO = "minecraft:stick";
    static final int CARGO_COUNT = 7;

    /** Of the site. The other positions count from here. */
    private static final Pos START = new Pos(3, 7, 3);

    private static final Pos DECK = new Pos(5, 1, 5);
    private static final Pos CHEST = new Pos(2, 1, 2);
    private static final int FALL_TICKS = 60;
    private static final int FLOAT_TICKS = 100;

    private final Trial trial;
    private final Map<Pos, Integer> plan = new LinkedHashMap<>();
    private @Nullable ServerGroup raft;

    RaftSteps(Trial trial) {
        this.trial = trial;
    }

    Result build() {
        Site.cellsOf(DECK).forEach(cell -> plan.put(cell, trial.states().vanilla("oak_planks")));
        plan.put(CHEST, trial.states().vanilla("chest[facing=east]"));
        plan.forEach((cell, state) -> trial.level().set(atStart(cell), state, null));
        trial.stage().fill(atStart(CHEST), CARGO, CARGO_COUNT);
        Map<Pos, int[]> sections = new HashMap<>();
        for (Pos cell : trial.site().cells()) {
            int[] section = sections.computeIfAbsent(new Pos(cell.x() >> 4, cell.y() >> 4, cell.z() >> 4), this::read);
            int state = section[(cell.x() & 15) + 16 * (cell.z() & 15) + 256 * (cell.y() & 15)];
            expect(state == trial.level().state(cell), "LevelAdapter.readSection", "it misreads the block at " + cell);
        }
        return passed("a raft of %d blocks, with %d sticks in its chest", plan.size(), CARGO_COUNT);
    }

    Result assemble() throws Refusal {
        // A journal of its own, so that the raft pushes out no build's copy, and is never restored.
        Journal journal = new Journal("selftest", trial.level());
        try {
            raft = new Assembly(trial.groups(), journal, trial::newGroup)
                    .run(
                            atStart(Pos.ZERO),
                            atStart(new Pos(DECK.x() - 1, CHEST.y(), DECK.z() - 1)),
                            null,
                            trial::release);
        } finally {
            journal.erase();
        }
        expect(raft().entity().isInLevel(), "EntityAdapter.addToLevel", "the level does not have the group's entity");
        expectEqual(plan.size(), raft().blockCount(), "LevelAdapter.state", "the number of the group's blocks");
        expectEqual(List.of(), strayBlocks(), "LevelAdapter.set", "what stays behind");
        expectEqual(0, trial.site().dropped(CARGO), "LevelAdapter.set", "the number of sticks that the chest spilled");
        Block chest = raft().block(CHEST);
        expect(chest != null && chest.data() != null, "LevelAdapter.data", "the chest has come without its data");
        return passed("group %d", raft().id());
    }

    Result fall() {
        double start = bottom();
        return until(FALL_TICKS, () -> bottom() < start - 2, () -> {
            expect(bottom() < start - 2, "LevelAdapter.readSection, EntityAdapter.moveTo", "the raft hangs in the air");
            Vec3 middle = raft().bounds().centre();
            expectNear(middle, raft().entity().position(), 0.5, "EntityAdapter.moveTo", "the raft's entity");
            return passed("%.1f blocks, with its entity", start - bottom());
        });
    }

    Result floatOnWater() {
        return after(FLOAT_TICKS, () -> {
            double draught = trial.site().at(0, Site.WATER_LEVEL, 0).y() - bottom();
            expect(draught > 0.1, "Facts", "the raft lies on the water as on ground");
            expect(draught < 2, "Facts", "the raft has sunk");
            // Nobody can tell whether it shows, but a name that the game lacks would throw.
            trial.level().showSplash(Splash.of(trial.site().at(6, Site.WATER_LEVEL, 6), 1, 1));
            return passed("it draws %.2f blocks", draught);
        });
    }

    Result save() {
        if (!raft().isActive()) {
            return new Result.NotTried("the raft is gone");
        }
        String suspect = "BlockGroupEntity.saveWithoutId, BlockGroupEntity.load";
        Map<Pos, String> blocks = blocksAboard();
        Vec3 origin = raft().pose().origin();
        EntityPort loaded = trial.stage().reload(raft().entity());
        if (loaded == null) {
            throw new Fault(suspect, "the save gives no entity");
        }
        ServerGroup unloaded = raft();
        raft = trial.own(trial.groups().groupOf(loaded));
        expect(!unloaded.isActive(), "BlockGroupEntity.onRemoval", "the group outlives its entity");
        expect(raft().isActive(), suspect, "the loaded entity has no blocks");
        expect(blocks.equals(blocksAboard()), suspect, "the loaded group has other blocks");
        expectNear(origin, raft().pose().origin(), 0.001, suspect, "the loaded group");
        return passed("%d bytes, through the game's own saving and loading", raft().save().length);
    }

    Result disassemble() throws Refusal {
        int blocks = new Disassembly(trial.groups()).run(raft(), null);
        expect(!raft().entity().isInLevel(), "EntityAdapter.discard", "the group's entity is still in the level");
        return passed("%d blocks", blocks);
    }

    Result compare() {
        List<Pos> landed = strayBlocks();
        expectEqual(plan.size(), landed.size(), "LevelAdapter.set", "the number of blocks in the world");
        Pos corner = landed.stream().reduce(Pos::min).orElseThrow();
        States states = trial.states();
        plan.forEach((cell, state) -> {
            int found = states.with(trial.level().state(corner.plus(cell)), "waterlogged", false);
            expectEqual(
                    states.name(state), states.name(found), "LevelAdapter.set", "the block at " + corner.plus(cell));
        });
        int cargo = trial.stage().countIn(corner.plus(CHEST), CARGO);
        expectEqual(CARGO_COUNT, cargo, "BlockData, LevelAdapter.set", "the number of sticks in the chest");
        expectEqual(0, trial.site().dropped(CARGO), "LevelAdapter.set", "the number of sticks outside the chest");
        return passed("every block and stick is back");
    }

    /** Those that are neither the case, water nor air. */
    private List<Pos> strayBlocks() {
        return trial.site().cells().stream()
                .filter(cell -> trial.level().state(cell) != trial.site().stateAsBuilt(cell))
                .filter(cell -> !trial.states().isAir(trial.level().state(cell)))
                .toList();
    }

    private Map<Pos, String> blocksAboard() {
        return raft().positions().stream().collect(Collectors.toMap(cell -> cell, cell -> {
            Block block = requireNonNull(raft().block(cell));
            return block.state() + " " + Arrays.toString(block.data());
        }));
    }

    private int[] read(Pos section) {
        int[] states = new int[16 * 16 * 16];
        trial.level().readSection(section, states);
        return states;
    }

    private Pos atStart(Pos cell) {
        return trial.site().at(START.plus(cell));
    }

    private double bottom() {
        return raft().bounds().min().y();
    }

    private ServerGroup raft() {
        return requireNonNull(raft);
    }
}
