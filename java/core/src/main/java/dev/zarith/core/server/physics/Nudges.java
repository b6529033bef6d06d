package dev.zarith.core.server.physics;

import dev.zarith.core.server.group.Access;
import dev.zarith.core.server.group.Actor;
import dev.zarith.core.server.group.GroupHost;
import dev.zarith.core.server.group.ServerGroup;
import java.util.HashMap;
import java.util.Map;
import java.util.UUID;
import org.jspecify.annotations.Nullable;

/**
 * Whose weight and arrows may move a group. Claim mods put each refusal into chat, so one stands for as long as the
 * question keeps coming, and a passenger is told only once. A yes is good for one tick.
 */
final class Nudges {
    private static final int REFUSAL_TICKS = 100;

    private final GroupHost host;
    private final Map<Question, Answer> answers = new HashMap<>();

    Nudges(GroupHost host) {
        this.host = host;
    }

    boolean allows(ServerGroup group, Actor actor) {
        Access access = new Access(group);
        if (!group.isActive() || !group.body().isSimulated() || !access.isOpenTo(actor)) {
            return false;
        }
        long now = host.level().gameTime();
        boolean isCrew = group.membership().title().includes(actor.id());
        Question question = new Question(group.id(), actor.id(), isCrew);
        Answer answer = answers.get(question);
        if (answer == null || answer.isOld(now)) {
            answers.values().removeIf(old -> old.isOld(now));
            answer = new Answer(access.mayNudge(actor), now);
        }
        answers.put(question, answer.allows() ? answer : new Answer(false, now));
        // A claim mod may have ended it.
        return answer.allows() && group.isActive();
    }

    private record Question(int group, @Nullable UUID actor, boolean isCrew) {}

    private record Answer(boolean allows, long time) {
        boolean isOld(long now) {
            return Math.abs(now - time) >= (allows ? 1 : REFUSAL_TICKS);
        }
    }
}
