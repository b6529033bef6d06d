package dev.zarith.core.client.port;

import dev.zarith.core.math.Pos;
import dev.zarith.core.math.Vec3;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Block entities that are in no level. Any call may throw. */
public interface FittingsPort {
    /** Null if no block of this state is drawn by its own renderer. {@code tag} is an update tag, or empty. */
    @Nullable
    Fitting make(int state, Pos position, byte[] tag);

    /** Shows the game's editor for a sign that is now at {@code place} in the world. */
    void editSign(int state, byte[] tag, boolean isFront, Vec3 place, Editor editor);

    /** One block entity. */
    interface Fitting {
        void tick();

        /** One of the game's block events. */
        void act(int action, int parameter);
    }

    /** Draws one group's special blocks, at their positions in its grid. */
    interface Painter {
        /** As a minecart would show it. */
        void plain(int state, int x, int y, int z, int light);

        /** Too far away for its renderer: only its block model, which the mesh lacks. Most have none. */
        void distant(int state, int x, int y, int z, int light);

        /** {@code openness} is its lid's, from 0 to 1, and {@code distance} is from the eye. */
        void fitted(Fitting fitting, int x, int y, int z, int light, float openness, float distance);
    }

    /** What an open editor asks and answers. */
    interface Editor {
        /** False once the sign is gone or far away. */
        boolean isAtSign();

        void finish(List<String> lines);
    }
}
