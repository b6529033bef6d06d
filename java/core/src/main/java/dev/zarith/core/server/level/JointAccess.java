package dev.zarith.core.server.level;

import dev.zarith.core.bridge.generated.JointsCalls.JointEnd;
import dev.zarith.core.bridge.generated.JointsCalls.JointState;
import dev.zarith.core.bridge.generated.JointsCalls.Motor;
import dev.zarith.core.math.Pos;
import dev.zarith.core.math.Vec3;
import dev.zarith.core.server.group.ServerGroup;
import java.util.List;
import java.util.UUID;
import org.jspecify.annotations.Nullable;

/** The way from the public API to a joint, through one of its groups. */
public record JointAccess(ModAccess access, UUID id) {
    /** None for a group that is not active. */
    public static List<JointAccess> allOf(ModAccess access) {
        return access.ask(JointAccess::statesOf).stream()
                .map(joint -> new JointAccess(access, joint.id()))
                .toList();
    }

    /** An end on {@code other}, which must be in the level of {@code groups}, or else on the world. */
    public static JointEnd end(LevelGroups groups, @Nullable ServerGroup other, Pos block, Vec3 point) {
        if (other == null && !groups.links().holds(block)) {
            throw new IllegalArgumentException("the world has no block at " + block + " to hold a joint");
        } else if (other != null && !(other.isActive() && other.equals(groups.find(other.id())))) {
            throw new IllegalArgumentException("the groups of a joint must be active, and in the same level");
        }
        return new JointEnd(other == null ? null : other.id(), block, point);
    }

    /** Null once it has ended, and while the group is not active. */
    public @Nullable JointState state() {
        return access.ask(JointAccess::statesOf).stream()
                .filter(joint -> joint.id().equals(id))
                .findFirst()
                .orElse(null);
    }

    public void setMotor(Motor motor) {
        access.change(group -> group.active().joints().setMotor(id, motor));
    }

    public void remove() {
        access.change(group -> group.active().joints().unlink(id));
    }

    private static List<JointState> statesOf(ServerGroup group) {
        return group.isActive() ? group.active().joints().joints(group.id()) : List.of();
    }
}
