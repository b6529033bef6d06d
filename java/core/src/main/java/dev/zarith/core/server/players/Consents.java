package dev.zarith.core.server.players;

import dev.zarith.core.math.Pos;
import dev.zarith.core.math.Pose;
import dev.zarith.core.server.group.Access;
import dev.zarith.core.server.group.Actor;
import dev.zarith.core.server.group.GroupHost;
import dev.zarith.core.server.group.ServerGroup;
import java.util.HashMap;
import java.util.Map;
import java.util.UUID;

/** Who may go on pushing or ramming a group. A yes is good for one tick, since land can be claimed at any time. */
final class Consents {
    /** Claim mods put each refusal into chat, so one stands for this many ticks. */
    private static final int SURVEY_TICKS = 100;

    private final GroupHost host;
    private final Map<Question, Survey> surveys = new HashMap<>();
    private long lastSweep;

    Consents(GroupHost host) {
        this.host = host;
    }

    /** As {@link Access#mayMove}. Between surveys of all its blocks, a large group is asked about at its outline. */
    boolean allows(ServerGroup group, Actor actor) {
        Access access = new Access(group);
        if (access.isCrew(actor) || !access.isOpenTo(actor)) {
            return access.isCrew(actor);
        }
        long now = host.level().gameTime();
        forgetOld(now);
        Question question = new Question(group.id(), actor.idOrUnknown());
        Survey last = surveys.get(question);
        if (last != null && !last.isOld(now) && (!last.allows() || last.confirmed() == now)) {
            return last.allows();
        }
        Pose pose = group.pose();
        Survey next = last == null || last.isOld(now) || access.isSmall() || hasShifted(group, last.pose())
                ? new Survey(access.mayMove(actor), pose, now, now)
                : new Survey(access.mayMove(actor, access.outline()), last.pose(), last.time(), now);
        surveys.put(question, next);
        return next.allows();
    }

    private void forgetOld(long now) {
        if (Math.abs(now - lastSweep) >= SURVEY_TICKS) {
            lastSweep = now;
            surveys.values().removeIf(survey -> survey.isOld(now));
        }
    }

    /** Whether any part has gone half a block. */
    private static boolean hasShifted(ServerGroup group, Pose from) {
        Pose pose = group.pose();
        return new Access(group)
                .outline().stream()
                        .map(Pos::centre)
                        .anyMatch(place ->
                                from.toWorld(pose.toLocal(place)).minus(place).length() >= 0.5);
    }

    private record Question(int group, UUID actor) {}

    /** {@code pose} and {@code time} are of the last question about all blocks. */
    private record Survey(boolean allows, Pose pose, long time, long confirmed) {
        boolean isOld(long now) {
            return Math.abs(now - time) >= SURVEY_TICKS;
        }
    }
}
