package dev.zarith.core.riding;

import dev.zarith.core.math.GridBox;
import dev.zarith.core.math.Pos;
import dev.zarith.core.math.Pose;
import dev.zarith.core.math.Side;
import dev.zarith.core.math.Vec3;
import dev.zarith.standin.server.Level;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Consumer;
import java.util.function.Predicate;
import java.util.function.Supplier;

/** Finds the places of a build that a player can walk, jump and climb to. Many walkers try their steps at once. */
final class Exploration {
    /** Where a walker's sole was on first reaching each place. */
    final Map<Pos, Vec3> reached = new LinkedHashMap<>();
    /** Where each step that succeeded has led. */
    final Map<Walker.Step, Pos> steps = new HashMap<>();
    /** Sees each walker after each tick. */
    Consumer<Walker> onTick = _ -> {};

    private final Level level;
    private final Supplier<Pose> frame;
    private final Runnable tick;
    private final Map<Pos, List<GridBox>> shapes = new HashMap<>();
    private final List<Walker> walkers = new ArrayList<>();
    private final Set<Walker.Step> tried = new HashSet<>();
    private final Set<Walker.Step> underWay = new HashSet<>();
    private int lastId = 1_000_000;

    /** {@code tick} lets a tick pass, after which the build is at {@code frame}. */
    Exploration(Level level, Map<Pos, String> build, Supplier<Pose> frame, Runnable tick) {
        this.level = level;
        build.forEach((cell, block) ->
                shapes.put(cell, level.states().get(block).facts().collision()));
        this.frame = frame;
        this.tick = tick;
    }

    /** Tries every step from every place. */
    void tryAll(List<Vec3> starts) {
        explore(starts, _ -> true);
    }

    /** Tries only the steps that have worked for {@code guide}, each once, and only towards places not yet reached. */
    void follow(Exploration guide, List<Vec3> starts) {
        Map<Pos, Walker.Step> attempts = new HashMap<>();
        explore(starts, step -> {
            Pos goal = guide.steps.get(step);
            if (goal == null || reached.containsKey(goal) || underWay.contains(attempts.get(goal))) {
                return false;
            }
            attempts.put(goal, step);
            return true;
        });
    }

    private void explore(List<Vec3> starts, Predicate<Walker.Step> isWorthTrying) {
        starts.forEach(sole -> reached.put(Pos.containing(sole.plus(new Vec3(0, 0.01, 0))), sole));
        Set<Pos> fresh = new LinkedHashSet<>(reached.keySet());
        while (true) {
            // A step that was passed over for another gets its turn once that has failed.
            for (Pos from : walkers.isEmpty() ? reached.keySet() : fresh) {
                for (Side way : Side.values()) {
                    Walker.Step step = new Walker.Step(from, way);
                    if (!tried.contains(step) && isWorthTrying.test(step)) {
                        tried.add(step);
                        start(step);
                    }
                }
            }
            if (walkers.isEmpty()) {
                return;
            }
            fresh.clear();
            tick.run();
            walkers.forEach(onTick);
            walkers.removeIf(walker -> isDone(walker, fresh));
        }
    }

    private void start(Walker.Step step) {
        Walker walker = new Walker(level, ++lastId, frame, step, reached.get(step.from()));
        if (step.way().step().y() == 0 || walker.isOnClimbable()) {
            walkers.add(level.add(walker, walker.feet()));
            underWay.add(step);
        }
    }

    private boolean isDone(Walker walker, Set<Pos> fresh) {
        if (walker.hasArrived(cell -> shapes.getOrDefault(cell, List.of()))) {
            steps.put(walker.step, walker.place());
            if (reached.putIfAbsent(walker.place(), walker.sole()) == null) {
                fresh.add(walker.place());
            }
        } else if (!walker.givesUp()) {
            return false;
        }
        underWay.remove(walker.step);
        level.entities.remove(walker, true);
        return true;
    }
}
