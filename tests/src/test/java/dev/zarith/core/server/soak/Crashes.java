package dev.zarith.core.server.soak;

import dev.zarith.core.bridge.generated.EditsCalls.Found;
import dev.zarith.core.math.Pos;
import dev.zarith.core.math.Pose;
import dev.zarith.core.math.Vec3;
import dev.zarith.core.server.group.Contact;
import dev.zarith.core.server.group.GroupFeature;
import dev.zarith.core.server.group.ServerGroup;
import dev.zarith.core.server.soak.Tally.Deed;
import java.util.HashMap;
import java.util.HashSet;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** The impacts of a {@link Soak}. The ledger books what they break by its drops, as for any other block. */
final class Crashes implements GroupFeature {
    private static final double SPEED = 25;

    private final Tally tally;

    /** The groups that have collided in this tick, and the blocks that they have lost since. */
    private final Map<ServerGroup, Set<Pos>> losses = new HashMap<>();

    private Deed kind = Deed.CRASHED;

    Crashes(Tally tally) {
        this.tally = tally;
    }

    /** Hurls a group at another from above, or at the floor if they are the same. */
    static void ram(ServerGroup group, ServerGroup target) {
        Vec3 over = target.bounds().centre().plus(new Vec3(0, 12, 0));
        group.teleport(new Pose(
                group.pose().origin().plus(over.minus(group.bounds().centre())),
                group.pose().rotation()));
        group.body().setVelocity(new Vec3(0, -SPEED, 0), Vec3.ZERO);
    }

    void startTick() {
        losses.clear();
    }

    /** So that it is not taken for burnt. */
    boolean hasBroken(ServerGroup group, Pos position) {
        return losses.getOrDefault(group, Set.of()).contains(position);
    }

    @Override
    public void collided(Contact contact) {
        kind = contact.other() == null ? Deed.CRASHED : Deed.RAMMED;
        losses.putIfAbsent(contact.group(), new HashSet<>());
        if (contact.other() != null) {
            losses.putIfAbsent(contact.other(), new HashSet<>());
        }
    }

    @Override
    public void blocksEdited(ServerGroup group, Map<Pos, @Nullable Found> changes, Map<Pos, Integer> mined) {
        changes.forEach((position, block) -> {
            if (block == null && losses.containsKey(group)) {
                losses.get(group).add(position);
                tally.add(kind);
            }
        });
    }
}
