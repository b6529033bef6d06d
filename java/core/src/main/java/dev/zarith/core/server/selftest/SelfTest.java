package dev.zarith.core.server.selftest;

import dev.zarith.core.math.Pose;
import dev.zarith.core.server.level.LevelGroups;
import dev.zarith.core.server.port.SenderPort;
import dev.zarith.core.server.port.StagePort;
import dev.zarith.core.server.selftest.Result.Check;
import dev.zarith.core.server.selftest.Result.NotTried;
import dev.zarith.core.server.selftest.Result.Passed;
import dev.zarith.core.server.selftest.Result.Waiting;
import dev.zarith.core.text.Refusal;
import dev.zarith.core.text.Text;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** Takes {@link Steps} through the game, one after another, and cleans up however that ends. */
public final class SelfTest implements LevelGroups.Task {
    private static final String CLEAN_UP = "clean up";

    private final Trial trial;
    private final Report report;
    private final Deque<Step> steps;

    /** Of the first of the steps, if that has begun. */
    private @Nullable Waiting waiting;

    private int waited;

    /** {@code inSight} gives a place before the sender's eyes. */
    public SelfTest(LevelGroups groups, SenderPort sender, StagePort stage, Supplier<Pose> inSight) {
        trial = new Trial(groups, sender, stage);
        report = new Report(sender);
        steps = new ArrayDeque<>(Steps.of(trial, inSight));
    }

    /** Returns whether all is well so far. */
    public boolean start() throws Refusal {
        if (trial.groups().awaits(SelfTest.class)) {
            throw Text.SELFTEST_RUNNING.refusal();
        }
        String system = System.getProperty("os.name") + " " + System.getProperty("os.arch");
        report.say(Text.SELFTEST_HEADING.with(
                trial.level().name(), trial.states().game().dataVersion(), Runtime.version(), system));
        if (!tick()) {
            report.say(Text.SELFTEST_UNDER_WAY.with());
            trial.groups().await(this);
        }
        return report.isWell();
    }

    @Override
    public boolean tick() {
        while (!steps.isEmpty()) {
            Step step = steps.getFirst();
            if (!judge(step.name(), step.suspect(), () -> advance(step))) {
                return false;
            }
            steps.removeFirst();
        }
        finish();
        return true;
    }

    @Override
    public void abandon() {
        steps.forEach(step -> report.notTried(step.name(), "the server stops"));
        finish();
    }

    private void finish() {
        judge(CLEAN_UP, "LevelAdapter, EntityAdapter", trial::cleanUp);
        report.close();
    }

    /** Returns whether there is a verdict. */
    private boolean judge(String step, String suspect, Check check) {
        try {
            switch (check.run()) {
                case Passed passed -> report.passed(step, passed.detail());
                case NotTried notTried -> report.notTried(step, notTried.reason());
                case Waiting next -> {
                    waiting = next;
                    return false;
                }
            }
        } catch (Refusal | RuntimeException | LinkageError failure) {
            report.failed(step, suspect, failure);
        }
        waiting = null;
        waited = 0;
        return true;
    }

    private Result advance(Step step) throws Refusal {
        if (waiting == null) {
            return begin(step);
        }
        NotTried obstacle = trial.keepUp();
        if (obstacle != null) {
            return obstacle;
        }
        if (!waiting.isOver().getAsBoolean() && ++waited < waiting.ticks()) {
            return waiting;
        }
        waited = 0;
        return trial.watch(waiting.next());
    }

    private Result begin(Step step) throws Refusal {
        String needed = step.needs();
        if (needed != null && !report.hasPassed(needed)) {
            return new NotTried("it needs '" + needed + "'");
        }
        return trial.watch(() -> {
            NotTried obstacle = step.clearsSite() ? trial.clearSite() : null;
            return obstacle == null ? step.check().run() : obstacle;
        });
    }
}
