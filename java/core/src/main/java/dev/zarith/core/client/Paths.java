package dev.zarith.core.client;

import dev.zarith.core.bridge.frame.GroupVertices;
import dev.zarith.core.client.port.GraphicsPort;
import org.jspecify.annotations.Nullable;

/** Chooses how each group is drawn: by our shader, from vertices on the card, or vertex by vertex. */
final class Paths {
    /** Smaller groups do not repay render passes of their own; the game batches those. */
    private static final int LEAST_PACKED_BLOCKS = 128;

    private static final int LEAST_RETAINED_QUADS = 512;

    private final GraphicsPort graphics;
    private final ThrottledLog problems;
    private final boolean mayPack;
    private boolean mayRetain;

    /** Null until a group first needs the shader, since compiling takes a moment. */
    private @Nullable Boolean hasShader;

    Paths(GraphicsPort graphics, ClientConfig config, ThrottledLog problems) {
        this.graphics = graphics;
        this.problems = problems;
        // A shader pack knows neither our pipelines nor our passes.
        boolean mayUseCard = config.retainedBuffers() && !graphics.hasShaderPack();
        mayPack = mayUseCard && config.ownShader();
        mayRetain = mayUseCard && graphics.takesOurVertices();
    }

    boolean packs(DrawnGroup group, long ticks) {
        // Half as many will do to stay, so that no group changes back and forth with each block.
        int least = group.isPacked() ? LEAST_PACKED_BLOCKS / 2 : LEAST_PACKED_BLOCKS;
        return mayPack && group.blocks >= least && ticks >= group.crowdedUntil && hasShader();
    }

    /** Whether these stay on the card. */
    boolean keeps(GroupVertices vertices) {
        int quads = vertices.buffer().capacity() / vertices.quadBytes();
        return vertices.isPacked() ? quads > 0 : mayRetain && quads >= LEAST_RETAINED_QUADS;
    }

    /** Closes the path that has failed, until the next reload. */
    void giveUp(boolean wasPacked, Throwable cause) {
        if (wasPacked) {
            problems.report("Drawing with Zarith's shader failed, so groups use the game's", cause);
            hasShader = false;
        } else {
            problems.report("The graphics card refused a buffer, so groups are sent to it each frame", cause);
            mayRetain = false;
        }
    }

    private boolean hasShader() {
        if (hasShader == null) {
            hasShader = false;
            try {
                hasShader = graphics.compileShader();

            } catch (RuntimeException | LinkageError failed) {
                giveUp(true, failed);
            }
        }
        return hasShader;
    }
}
