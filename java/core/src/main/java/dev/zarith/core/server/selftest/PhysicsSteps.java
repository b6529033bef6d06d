package dev.zarith.core.server.selftest;

import static dev.zarith.core.server.selftest.Fault.expect;
import static dev.zarith.core.server.selftest.Fault.expectEqual;
import static dev.zarith.core.server.selftest.Result.after;
import static dev.zarith.core.server.selftest.Result.passed;
import static dev.zarith.core.server.selftest.Result.until;

import dev.zarith.core.math.Pos;
import dev.zarith.core.math.Side;
import dev.zarith.core.math.Vec3;
import dev.zarith.core.server.group.ServerGroup;
import dev.zarith.core.server.port.Block;
import dev.zarith.core.server.selftest.Result.NotTried;
import dev.zarith.core.text.Refusal;
import java.util.function.BooleanSupplier;

/** What the simulation hears of the world, and the entities that it asks for. */
record PhysicsSteps(Trial trial) {
    private static final Pos MIDDLE = new Pos(5, 8, 5);
    private static final Pos ONE = new Pos(1, 1, 1);
    private static final int PATIENCE_TICKS = 40;
    /** Its rays end within two blocks, so far short of the glass. */
    private static final double BLAST_POWER = 1;

    Result terrain() throws Refusal {
        Pos floor = trial.site().at(MIDDLE).beside(Side.DOWN);
        trial.level().set(floor, trial.states().vanilla("glass"), null);
        ServerGroup block = trial.spawn("stone", MIDDLE, ONE);
        trial.release(block);
        BooleanSupplier hasFallen = () -> block.bounds().min().y() < floor.y() + 0.5;
        return after(PATIENCE_TICKS / 2, () -> {
            expect(!hasFallen.getAsBoolean(), "ServerLevelMixin", "a group falls through a block that is new");
            trial.level().set(floor, trial.states().vanilla("air"), null);
            return until(PATIENCE_TICKS, hasFallen, () -> {
                expect(hasFallen.getAsBoolean(), "ServerLevelMixin", "a group rests on a block that is gone");
                return passed("a group rests on a block, and falls when that is gone");
            });
        });
    }

    Result split() throws Refusal {
        ServerGroup beam = trial.spawn("oak_planks", MIDDLE, new Pos(3, 1, 1));
        trial.release(beam);
        beam.removeBlock(new Pos(1, 0, 0));
        return until(PATIENCE_TICKS, () -> trial.ownGroups().size() > 1, () -> {
            long parts = trial.ownGroups().stream()
                    .filter(part -> part.entity().isInLevel())
                    .count();
            expectEqual(2L, parts, "EntityAdapter.newPiece", "the number of parts of a beam that is cut");
            return passed("a beam that is cut falls in two");
        });
    }

    Result explosion() throws Refusal {
        ServerGroup target = trial.spawn("obsidian", MIDDLE, ONE);
        Pos glass = new Pos(-1, 0, 0);
        target.setBlock(glass, new Block(trial.states().vanilla("glass")));
        return after(1, () -> {
            NotTried disturbed = trial.whyDisturbed();
            if (disturbed != null) {
                return disturbed;
            }
            trial.stage().explode(target.pose().centreOf(glass).minus(new Vec3(0.6, 0, 0)), BLAST_POWER);
            expect(
                    target.block(glass) == null,
                    "ServerLevelMixin, ExplosionAdapter",
                    "glass has stood it, or a mod forbids explosions here");
            expect(target.block(Pos.ZERO) != null, "Facts", "obsidian has not stood it");
            return passed("it breaks a group's glass, and not its obsidian");
        });
    }
}
