package dev.zarith.core.server.joints;

import dev.zarith.core.bridge.generated.JointsCalls.JointEnd;
import dev.zarith.core.bridge.generated.JointsCalls.JointState;
import dev.zarith.core.math.Pos;
import dev.zarith.core.math.Side;
import dev.zarith.core.math.Vec3;
import dev.zarith.core.server.group.ServerGroup;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** A side of a block, of a group or else of the world. */
record Click(@Nullable ServerGroup group, Pos block, Side side) {
    boolean isThere() {
        return group == null || group.isActive();
    }

    /** In the world. */
    Vec3 place() {
        return toWorld(block.centre());
    }

    Vec3 toWorld(Vec3 point) {
        return group == null ? point : group.pose().toWorld(point);
    }

    JointEnd end() {
        return endAt(block.centre());
    }

    JointEnd endOnSide() {
        return endAt(block.centre().plus(side.step().corner().times(0.5)));
    }

    private JointEnd endAt(Vec3 point) {
        return new JointEnd(group == null ? null : group.id(), block, point);
    }

    /** The end of a joint that waits has no group either, but is not in the world. */
    boolean isAt(JointEnd end, JointState joint) {
        return end.block().equals(block)
                && Objects.equals(end.group(), end().group())
                && (group != null || joint.awaits() == null);
    }
}
