package dev.zarith.core.server.physics;

import dev.zarith.core.bridge.generated.PhysicsCalls.Collapse;
import dev.zarith.core.server.group.Access;
import dev.zarith.core.server.group.Actor;
import dev.zarith.core.server.group.GroupHost;
import dev.zarith.core.server.group.ServerGroup;
import dev.zarith.core.server.port.LevelPort;
import java.util.Arrays;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Lets a group break under a load if all who brought that about may damage what would break off. */
final class Collapses {
    private Collapses() {}

    static void settle(GroupHost host, Collapse collapse) {
        ServerGroup group = host.index().find(collapse.group());
        boolean isAllowed = group != null
                && !group.hasSaveFailed()
                && culprits(host.level(), collapse).allMatch(actor -> mayBreak(actor, group, collapse))
                && group.isActive()
                && host.features().stream().allMatch(feature -> feature.mayLoseBlocks(group, false));
        host.server().physics().settleCollapse(collapse.group(), isAllowed);
    }

    /** A claim mod may end the group while it is asked. */
    private static boolean mayBreak(Actor actor, ServerGroup group, Collapse collapse) {
        Access access = new Access(group);
        return IntStream.range(0, collapse.places().size())
                .allMatch(index -> group.isActive()
                        && access.mayDamage(actor, collapse.places().get(index), collapse.states()[index]));
    }

    /** A player who has left the level since counts as nobody, and so does cargo that has come by itself. */
    private static Stream<Actor> culprits(LevelPort level, Collapse collapse) {
        Stream<Actor> players =
                Arrays.stream(collapse.players()).mapToObj(id -> Actor.orNobody(level, level.player(id)));
        Stream<Actor> others = collapse.actors().stream().map(id -> Actor.of(level, id));
        Stream<Actor> stray = collapse.hasStrayCargo() ? Stream.of(Actor.nobody(level)) : Stream.empty();
        return Stream.of(players, others, stray).flatMap(actors -> actors).distinct();
    }
}
