package dev.zarith.core.server.physics;

import dev.zarith.core.bridge.generated.ImpactsCalls.Blame;
import dev.zarith.core.bridge.generated.ImpactsCalls.Bystander;
import dev.zarith.core.bridge.generated.ServerCalls.ServerEvent;
import dev.zarith.core.math.Pos;
import dev.zarith.core.server.Protection;
import dev.zarith.core.server.ServerConfig;
import dev.zarith.core.server.group.Actor;
import dev.zarith.core.server.group.GroupHost;
import dev.zarith.core.server.port.PeoplePort;
import dev.zarith.core.server.port.PeoplePort.Creature;
import dev.zarith.core.text.Message;
import dev.zarith.core.text.Text;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.OptionalInt;
import java.util.UUID;
import java.util.function.Predicate;

/** Hurts the players and mobs that fast groups run into, as far as the rule on PvP and claims allow. */
public final class Injuries {
    /** A group that pushes someone along hurts them again only after this many ticks apart. */
    private static final int PARTING_TICKS = 10;

    private final GroupHost host;
    private final List<Encounter> near = new ArrayList<>();

    /** By group and entity, when the one last hit the other. */
    private final Map<List<Integer>, Long> hits = new HashMap<>();

    public Injuries(GroupHost host) {
        this.host = host;
    }

    public void rushing(ServerEvent.Rushing rush) {
        if (host.setting(ServerConfig.IMPACT_INJURIES)) {
            for (Creature creature : host.level().people().creatures(rush.way())) {
                if (creature.mount() != rush.group() && !creature.deck().equals(OptionalInt.of(rush.group()))) {
                    near.add(new Encounter(rush.group(), rush.culprit(), creature));
                }
            }
        }
    }

    /** Call it before entities are pushed out of the groups' way. A player who {@code isArriving} is spared. */
    public void tick(Predicate<UUID> isArriving) {
        near.removeIf(
                met -> met.victim().isPlayer() && isArriving.test(met.victim().uuid()));
        long now = host.level().gameTime();
        hits.values().removeIf(time -> Math.abs(now - time) > PARTING_TICKS);
        if (near.isEmpty()) {
            return;
        }
        List<Encounter> met = List.copyOf(near);
        near.clear();
        var damages = host.server()
                .impacts()
                .injuries(met.stream().map(Encounter::bystander).toList());
        for (int index = 0; index < damages.size(); index++) {
            Encounter encounter = met.get(index);
            Double damage = damages.get(index);
            if (damage != null
                    && hits.put(List.of(encounter.group(), encounter.victim().id()), now) == null) {
                hurt(encounter, damage);
            }
        }
    }

    private void hurt(Encounter encounter, double damage) {
        PeoplePort people = host.level().people();
        Creature victim = encounter.victim();
        Actor actor = Actor.of(host.level(), encounter.culprit().actor());
        boolean isOwn = victim.uuid().equals(actor.id());
        Pos there = Pos.containing(victim.box().centre());
        if ((victim.isPlayer() && actor.isPlayer() && !isOwn && !people.allowsPvp())
                || !host.level().isLoaded(there)
                || !Actor.answerable(host.level(), encounter.culprit())
                        .allMatch(one -> Protection.mayUse(
                                one.player(), there, host.states().vanilla("stone")))) {
            return;
        }
        boolean hasDriver = encounter.culprit().hasHandled() && actor.isPlayer() && !isOwn;
        Message death = hasDriver
                ? Text.RUN_OVER.with(victim.name(), people.nameOf(actor.idOrUnknown()))
                : Text.CRUSHED.with(victim.name());
        victim.runOver(encounter.group(), hasDriver ? actor.id() : null, (float) damage, death);
    }

    private record Encounter(int group, Blame culprit, Creature victim) {
        Bystander bystander() {
            return new Bystander(group, victim.id(), victim.mount(), victim.box(), victim.motion());
        }
    }
}
