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

    private final GroupHost host;
    private final ServerGroup group;
    private final Map<Question, Boolean> answers = new HashMap<>();
    private int age;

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

    /** Nothing reaches into a claim from outside it. */
    boolean letsReach(Pos from, Stream<Pos> cells) {
        return cells.allMatch(this::isUnclaimed) || (host.level().isLoaded(from) && !isUnclaimed(from));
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

    private boolean isUnclaimed(Pos there) {
        Actor anybody = Actor.nobody(host.level());
        // That a cell was not loaded must not be remembered as a claim.
        return host.level().isLoaded(there)
                && ask(
                        new Question(anybody.idOrUnknown(), there),
                        () -> Protection.mayUse(
                                anybody.player(), there, host.states().vanilla("stone")));
    }

    private Stream<Access> groupsAt(Vec3 place) {
        WorldBox cell = WorldBox.around(place, new Vec3(0.5, 0.5, 0.5));
        return host.index().all().stream()
                .filter(other -> other.equals(group)
                        || (other.isActive() && other.bounds().intersects(cell)))
                .map(Access::new);
    }

    /** A listener may cause another question. */
    private boolean ask(Question question, BooleanSupplier claims) {
        Boolean answer = answers.get(question);
        if (answer == null) {
            answer = claims.getAsBoolean();
            answers.put(question, answer);
        }
        return answer;
    }

    private record Question(@Nullable UUID player, Pos there) {}
}
