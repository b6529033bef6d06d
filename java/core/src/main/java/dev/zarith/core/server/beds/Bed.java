package dev.zarith.core.server.beds;

import dev.zarith.core.bridge.generated.EditsCalls.Found;
import dev.zarith.core.math.Pos;
import dev.zarith.core.math.Side;
import dev.zarith.core.math.Vec3;
import dev.zarith.core.server.States;
import dev.zarith.core.server.group.BlockEdit;
import dev.zarith.core.server.group.ServerGroup;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** A bed in a group. It faces from its foot to its head. */
record Bed(ServerGroup group, Pos head, Side facing, int state) {
    /** The cosine of the steepest tilt at which a bed can be used. */
    private static final double UPRIGHT = Math.sqrt(0.5);

    static boolean isBed(States states, int state) {
        return states.has(state, "occupied") && states.has(state, "part");
    }

    /** The bed that has either half there. A foot without its head is none. */
    static @Nullable Bed at(States states, ServerGroup group, Pos position) {
        if (group.isActive()) {
            for (Map.Entry<Pos, Found> half :
                    new BlockEdit(group).whole(position).entrySet()) {
                int state = half.getValue().state();
                if (isBed(states, state) && states.get(state, "part").equals("head")) {
                    return new Bed(group, half.getKey(), states.facing(state), state);
                }
            }
        }
        return null;
    }

    Pos foot() {
        return head.beside(facing.opposite());
    }

    /** Where the game has a sleeper, in the grid. */
    Vec3 pillow() {
        return head.corner().plus(new Vec3(0.5, 0.6875, 0.5));
    }

    /** The world's cell that its head is in now. */
    Pos inWorld() {
        return group.pose().worldBlockOf(head);
    }

    boolean isUpright() {
        return group.pose().directionToLocal(new Vec3(0, 1, 0)).y() >= UPRIGHT;
    }

    Bed in(ServerGroup piece) {
        return new Bed(piece, head, facing, state);
    }

    boolean isSameAs(Bed other) {
        return group.equals(other.group) && head.equals(other.head);
    }
}
