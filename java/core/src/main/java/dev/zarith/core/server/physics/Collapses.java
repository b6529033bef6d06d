package dev.zarith.core.server.physics;

import dev.zarith.core.bridge.generated.PhysicsCalls.Collapse;
import dev.zarith.core.server.group.Access;
import dev.zarith.core.server.group.Actor;
import dev.zarith.core.server.group.GroupHost;
import dev.zarith.core.server.group.ServerGroup;
import dev.zarith.core.server.port.LevelPort;
import dev.zarith.core.server.port.ViewerPort;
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
                // Its owner opens no lock for it, since a stranger may have dug the ground from under it.
                && (!collapse.hasStrayCargo() || new Access(group).isOpenTo(Actor.nobody(host.level())))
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

    /** A player who has left the level since counts as nobody. */
    private static Stream<Actor> culprits(LevelPort level, Collapse collapse) {
        Stream<Actor> players = Arrays.stream(collapse.players())
                .mapToObj(id -> level.viewers().stream()
                        .map(ViewerPort::asPlayer)
                        .filter(player -> player.id() == id)
                        .findFirst()
                        .map(Actor::of)
                        .orElseGet(() -> Actor.nobody(level)));
        return Stream.concat(players, collapse.actors().stream().map(id -> Actor.of(level, id)))
                .distinct();
    }
}
