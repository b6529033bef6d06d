package dev.zarith.core.server.selftest;

import static dev.zarith.core.server.selftest.Fault.expect;
import static dev.zarith.core.server.selftest.Fault.expectEqual;
import static dev.zarith.core.server.selftest.Result.after;
import static dev.zarith.core.server.selftest.Result.passed;
import static dev.zarith.core.server.selftest.Result.until;

import dev.zarith.core.block.BlockTag;
import dev.zarith.core.bridge.generated.JointsCalls;
import dev.zarith.core.bridge.generated.JointsCalls.JointEnd;
import dev.zarith.core.bridge.generated.JointsCalls.JointKind;
import dev.zarith.core.math.Pos;
import dev.zarith.core.server.group.ServerGroup;
import dev.zarith.core.text.Refusal;
import java.util.function.BooleanSupplier;

/** Ropes and leads. */
record JointSteps(Trial trial) {
    private static final Pos POST = new Pos(5, 10, 5);
    private static final int LENGTH = 3;
    private static final int PATIENCE_TICKS = 40;

    Result rope() throws Refusal {
        Pos post = trial.site().at(POST);
        int fence = trial.states().vanilla("oak_fence");
        expect(trial.states().isIn(fence, BlockTag.POSTS), "Tags", "an oak fence is not in zarith:posts");
        trial.level().set(post, fence, null);
        ServerGroup load = trial.spawn("stone", POST.minus(new Pos(0, LENGTH, 0)), new Pos(1, 1, 1));
        trial.release(load);
        JointEnd knot = new JointEnd(load.id(), Pos.ZERO, Pos.ZERO.centre());
        JointEnd hook = new JointEnd(null, post, post.centre());
        JointsCalls joints = trial.groups().server().joints();
        joints.link(knot, hook, new JointKind.Rope(LENGTH), null, null, false);
        BooleanSupplier hasFallen = () -> load.bounds().min().y() < post.y() - LENGTH - 0.5;
        return after(PATIENCE_TICKS / 2, () -> {
            expect(!hasFallen.getAsBoolean(), "LevelAdapter.state", "a rope lets go of a fence that is there");
            // A lead that was really tied would drop too late to be cleared, if the test were cut short.
            trial.level().attached().dropLead(post.centre());
            expectEqual(1, trial.site().dropped("minecraft:lead"), "AttachedAdapter.dropLead", "the leads dropped");
            trial.level().set(post, trial.states().vanilla("air"), null);
            return until(PATIENCE_TICKS, hasFallen, () -> {
                expect(hasFallen.getAsBoolean(), "LevelAdapter.state", "a rope holds on to a fence that is gone");
                return passed("a group hangs from a fence and falls when that is gone, and a lead drops");
            });
        });
    }
}
