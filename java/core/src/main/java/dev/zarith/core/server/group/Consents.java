package dev.zarith.core.server.group;

import dev.zarith.core.math.Pos;
import dev.zarith.core.math.Pose;
import java.util.ArrayDeque;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Queue;
import java.util.Set;
import java.util.UUID;
import org.jspecify.annotations.Nullable;

/**
 * {@link Access#mayMove} for what asks again and again. A yes is good for one tick, since land can be claimed at any
 * time. A refusal stands for longer, since claim mods put each into chat.
 */
public final class Consents {
    private static final int SURVEY_TICKS = 100;

    /** So many blocks can be asked about in every tick. */
    private static final int SMALL_BLOCKS = 512;

    private final ServerGroup group;
    private final Access access;
    private final Map<Question, Survey> surveys = new HashMap<>();

    Consents(ServerGroup group) {
        this.group = group;
        access = new Access(group);
    }

    /** A large group is asked about at its outline, and at all its blocks once for each half block that it moves. */
    public boolean allows(Way way, Actor actor) {
        if (!group.isActive() || !access.isOpenTo(actor) || access.isCrew(actor) || (way == Way.NUDGE && !isSmall())) {
            return group.isActive() && access.isCrew(actor);
        }
        Boolean known = known(way, actor);
        boolean allows = known == null ? survey(way, actor) : known;
        if (!allows && way == Way.NUDGE) {
            // The refusal starts anew, so that a passenger is told only once.
            note(way, actor, false);
        }
        // A claim mod may have ended it.
        return allows && group.isActive();
    }

    /** Null if claims must be asked. */
    public @Nullable Boolean known(Way way, Actor actor) {
        long now = now();
        surveys.values().removeIf(survey -> Math.abs(now - survey.began) >= SURVEY_TICKS);
        Survey last = way == Way.BLAST && isSmall() ? null : surveys.get(new Question(way, actor.idOrUnknown()));
        return (last != null && (last.isRefused || last.asked == now)) ? last.allows() : null;
    }

    /** Takes an answer about the whole group. */
    public void note(Way way, Actor actor, boolean allows) {
        Survey survey = new Survey();
        survey.isRefused = !allows;
        surveys.put(new Question(way, actor.idOrUnknown()), survey);
    }

    private boolean survey(Way way, Actor actor) {
        Question question = new Question(way, actor.idOrUnknown());
        Survey last = surveys.get(question);
        Survey survey = last == null || isSmall() || hasShifted(last.pose) ? new Survey() : last;
        if (!survey.equals(last)) {
            survey.isRefused = !group.host().library().survive(() -> survey.unasked.addAll(access.extent()));
        }
        Set<Pos> cells = new LinkedHashSet<>(access.outline());
        int most = way == Way.TOUCH && !isSmall() ? SMALL_BLOCKS : Integer.MAX_VALUE;
        for (int count = 0; count < most && !survey.unasked.isEmpty(); count++) {
            cells.add(survey.unasked.remove());
        }
        survey.isRefused |= !access.mayMove(actor, List.copyOf(cells));
        survey.asked = now();
        surveys.put(question, survey);
        return survey.allows();
    }

    private boolean isSmall() {
        return group.blockCount() <= SMALL_BLOCKS;
    }

    /** Whether any part has gone half a block. */
    private boolean hasShifted(Pose from) {
        Pose pose = group.pose();
        return access.outline().stream()
                .map(Pos::centre)
                .anyMatch(
                        place -> from.toWorld(pose.toLocal(place)).minus(place).length() >= 0.5);
    }

    private long now() {
        return group.host().level().gameTime();
    }

    /** How a group would be moved. */
    public enum Way {
        /** A player's push or landing. It waits until all blocks are asked about, a limited number in each tick. */
        TOUCH,
        /** By another group or a current. */
        APPROACH,
        /** By weight or a projectile, which hardly stir a large group. Only its crew's count there. */
        NUDGE,
        /** The caller asks by itself, since claim mods have an event of their own for it. */
        BLAST
    }

    private record Question(Way way, UUID actor) {}

    /** One round of questions about all blocks. */
    private final class Survey {
        final long began = now();
        final Pose pose = group.pose();
        final Queue<Pos> unasked = new ArrayDeque<>();
        long asked = began;
        boolean isRefused;

        boolean allows() {
            return !isRefused && unasked.isEmpty();
        }
    }
}
