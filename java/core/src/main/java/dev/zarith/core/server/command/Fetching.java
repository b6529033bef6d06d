package dev.zarith.core.server.command;

import dev.zarith.core.math.GridBox;
import dev.zarith.core.math.Pos;
import dev.zarith.core.math.Pose;
import dev.zarith.core.math.Vec3;
import dev.zarith.core.math.WorldBox;
import dev.zarith.core.riding.BodyPort;
import dev.zarith.core.riding.Crew;
import dev.zarith.core.server.group.ServerGroup;
import dev.zarith.core.server.level.LevelGroups;
import dev.zarith.core.server.port.EntityPort;
import dev.zarith.core.server.port.SenderPort;
import dev.zarith.core.text.Refusal;
import dev.zarith.core.text.Text;
import java.util.Objects;

/**
 * Brings a group to the sender, upright and at rest. It stays the same group with the same record, and nothing is
 * copied: so after a crash it is at the one place or at the other.
 */
record Fetching(LevelGroups here, SenderPort sender) {
    /** Takes in those who stand or jump on top. */
    private static final Vec3 NEAR = new Vec3(1, 3, 1);

    /** Returns it as it is now. A refusal has changed nothing. */
    ServerGroup bring(LevelGroups home, ServerGroup group) throws Refusal {
        if (group.hasSaveFailed()) {
            var _ = group.lastSave().current();
        }
        if (!group.membership().awaitEditable()) {
            throw Text.DISK_BEHIND.refusal();
        }
        GridBox box = Objects.requireNonNullElse(group.gridBounds(), GridBox.UNIT);
        Spawning spawning = new Spawning(here, sender);
        Pose pose = spawning.nearestFree(group, spawning.inFront(box, 0));
        Vec3 middle = pose.toWorld(box.centre());
        if (!here.level().hasEntitiesAt(Pos.containing(middle))) {
            throw Text.NOT_LOADED.refusal(Pos.containing(middle));
        } else if (!here.level().isWithinBorder(Pos.containing(middle))) {
            throw Text.OUT_OF_WORLD.refusal(Pos.containing(middle));
        }
        spawning.requireWelcome(group, pose);
        // Where nobody is near they have not moved yet, so the group does not know that it bears them.
        Crew crew = Objects.requireNonNull(home.riders()).crewOf(group.id(), group.bounds(), pose);
        ServerGroup moved = home.equals(here) ? group : cross(home, group, middle);
        moved.teleport(pose);
        crew.forEachOwn(home.equals(here) ? BodyPort::teleport : here.level()::receive);
        if (moved.body().isSimulated()) {
            moved.body().setVelocity(Vec3.ZERO, Vec3.ZERO);
        }
        moved.membership().decided();
        return moved;
    }

    private ServerGroup cross(LevelGroups home, ServerGroup group, Vec3 middle) throws Refusal {
        WorldBox bounds = group.bounds();

        if (!group.entity().passengers().isEmpty()
                || home.level().riding().players().stream()
                        .anyMatch(player ->
                                WorldBox.around(player.body().feet(), NEAR).intersects(bounds))) {
            throw Text.SOMEONE_ABOARD.refusal(group.id());
        }
        // The game takes it across as a save, which must not be an old one.
        var _ = group.lastSave().current();
        EntityPort arrived = here.level().receive(group.entity(), middle);
        if (arrived == null || !here.groupOf(arrived).isActive()) {
            throw Text.VETOED.refusal();
        }
        return here.groupOf(arrived);
    }
}
