package dev.zarith.core.server.living;

import dev.zarith.core.math.Vec3;
import dev.zarith.core.server.group.ServerGroup;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.IntPredicate;
import java.util.stream.IntStream;

/** Knows which groups want a plot, and which of them come first. One with nothing to do is looked at once. */
final class Roster {
    /** In blocks. Two ships at about the same distance do not take turns. */
    private static final double HOLDERS_LEAD = 16;

    private final Means means;
    private final Set<ServerGroup> unseen = new HashSet<>();
    private final Map<ServerGroup, Demand> demands = new LinkedHashMap<>();

    Roster(Means means) {
        this.means = means;
    }

    /** It is looked at when its entity next ticks. */
    void add(ServerGroup group) {
        unseen.add(group);
    }

    void remove(ServerGroup group) {
        unseen.remove(group);
        demands.remove(group);
    }

    Demand of(ServerGroup group) {
        return demands.computeIfAbsent(group, _ -> new Demand());
    }

    /** Returns whether it has just come to want a plot. */
    boolean ticked(ServerGroup group, long now) {
        boolean isNew = unseen.contains(group)
                && (has(group, means.natures()::isBusy)
                        || !group.active().attached().ticksOf(group.id()).isEmpty());
        unseen.remove(group);
        Demand demand = isNew ? of(group) : demands.get(group);
        if (demand != null) {
            demand.isBusy |= isNew;
            demand.ticked = now;
        }
        return isNew;
    }

    /** It may be true of a block that the group has had since it was loaded. */
    boolean has(ServerGroup group, IntPredicate kind) {
        return IntStream.of(group.active().builds().states(group.id())).anyMatch(kind);
    }

    /** Those that are in use come first, and keep what they have. Then the nearest to a player do. */
    List<ServerGroup> ranked(long now, Set<ServerGroup> holders) {
        demands.values().removeIf(demand -> !demand.isBusy && !demand.isInUse(now));
        if (demands.isEmpty()) {
            return List.of();
        }
        List<Vec3> eyes = means.host().level().viewers().stream()
                .map(viewer -> viewer.asPlayer().eye())
                .toList();
        List<Rank> ranks = new ArrayList<>();
        demands.forEach((group, demand) -> {
            if (demand.stands(now)) {
                boolean holds = holders.contains(group);
                Vec3 place = group.entity().position();
                double distance = eyes.stream()
                        .mapToDouble(eye -> eye.minus(place).length())
                        .min()
                        .orElse(0);
                ranks.add(new Rank(
                        group, demand.isInUse(now) ? (holds ? 0 : 1) : 2, distance - (holds ? HOLDERS_LEAD : 0)));
            }
        });
        ranks.sort(Comparator.comparingInt(Rank::order).thenComparingDouble(Rank::distance));
        return ranks.stream().map(Rank::group).toList();
    }

    private record Rank(ServerGroup group, int order, double distance) {}
}
