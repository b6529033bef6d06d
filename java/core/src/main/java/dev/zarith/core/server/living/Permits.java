package dev.zarith.core.server.living;

import dev.zarith.core.math.Pos;
import dev.zarith.core.math.Vec3;
import dev.zarith.core.math.WorldBox;
import dev.zarith.core.server.Protection;
import dev.zarith.core.server.group.Access;
import dev.zarith.core.server.group.Actor;
import dev.zarith.core.server.group.GroupHost;
import dev.zarith.core.server.group.ServerGroup;
import dev.zarith.core.server.group.Title;
import dev.zarith.core.server.port.PlayerPort;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.UUID;
import java.util.function.BooleanSupplier;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * What the blocks of one group may do by themselves: no more than its owner may, whoever has set them off. Anybody
 * could have loaded those of a group that is not locked, so they may do what anybody may. Positions are the world's.
 */
final class Permits {
    /** Claim mods may act on each refusal, and a hopper would ask in every tick. A yes is good for one tick. */
    private static final int REFUSAL_TICKS = 20;

    /** A refusal may reach the owner's chat, so one holds all machines in claimed land for this long. */
    private static final int OWNER_REFUSAL_TICKS = 200;

    private final GroupHost host;
    private final ServerGroup group;
    private final Map<Record, Boolean> answers = new HashMap<>();
    private int age;
    private int ownerQuietUntil;

    Permits(GroupHost host, ServerGroup group) {
        this.host = host;
        this.group = group;
    }

    void tick() {
        boolean forgetsAll = ++age % REFUSAL_TICKS == 0;
        answers.values().removeIf(allows -> allows || forgetsAll);
    }

    /** Neither on another's land nor on another's locked ship. */
    boolean letsMachinesAct(Vec3 place) {
        Pos there = Pos.containing(place);
        return group.isActive()
                && ask(new Question(null, there), () -> {
                    Title title = group.membership().title();
                    Actor owner = Actor.of(host.level(), title.isLocked() ? title.owner() : null);
                    int state = host.states().vanilla("dispenser");
                    return groupsAt(place).allMatch(access -> access.mayDamage(owner, there, state));
                });
    }

    /**
     * Nothing reaches into a claim from outside it. To the fake player two claims that touch are one, so within claimed
     * land the group's owner must have the right at both ends.
     */
    boolean letsReach(Pos from, List<Pos> cells) {
        Actor anybody = Actor.nobody(host.level());
        return cells.stream().allMatch(there -> isOpenTo(anybody, there))
                || (!isOpenTo(anybody, from) && isOwnersLand(Stream.concat(Stream.of(from), cells.stream())));
    }

    /** For a minecart or the like that a player puts down, in their own name. */
    boolean letsPlace(PlayerPort player, Vec3 place) {
        int state = host.states().vanilla("stone");
        return group.isActive()
                && groupsAt(place).allMatch(access -> access.mayChange(Actor.of(player), Pos.containing(place), state));
    }

    boolean isCrew(PlayerPort player) {
        return group.membership().title().includes(player.uuid());
    }

    /** For what a player does without a click: standing on a plate, or keeping a screen open. */
    boolean letsUse(PlayerPort player, Pos there, int state) {
        return ask(new Question(player.uuid(), there), () -> new Access(group).mayUse(Actor.of(player), there, state));
    }

    private boolean isOwnersLand(Stream<Pos> cells) {
        if (age < ownerQuietUntil) {
            return false;
        }
        Actor owner = Actor.of(host.level(), group.membership().title().owner());
        if (!owner.isPresent()) {
            return false;
        }
        boolean isOwn = cells.allMatch(there -> isOpenTo(owner, there));
        if (!isOwn) {
            ownerQuietUntil = age + OWNER_REFUSAL_TICKS;
        }
        return isOwn;
    }

    private boolean isOpenTo(Actor actor, Pos there) {
        // That a cell was not loaded must not be remembered as a claim.
        return host.level().isLoaded(there)
                && ask(
                        new LandQuestion(actor.id(), there),
                        () -> Protection.mayUse(
                                actor.player(), there, host.states().vanilla("stone")));
    }

    private Stream<Access> groupsAt(Vec3 place) {
        WorldBox cell = WorldBox.around(place, new Vec3(0.5, 0.5, 0.5));
        return host.index().all().stream()
                .filter(other -> other.equals(group)
                        || (other.isActive() && other.bounds().intersects(cell)))
                .map(Access::new);
    }

    /** A listener may cause another question. */
    private boolean ask(Record question, BooleanSupplier claims) {
        Boolean answer = answers.get(question);
        if (answer == null) {
            answer = claims.getAsBoolean();
            answers.put(question, answer);
        }
        return answer;
    }

    private record Question(@Nullable UUID player, Pos there) {}

    /** About the land alone, whatever locks and crews allow. */
    private record LandQuestion(@Nullable UUID player, Pos there) {}
}
