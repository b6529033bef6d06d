package dev.zarith.core.client.port;

import dev.zarith.core.constants.Layer;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/** The draw calls of one render pass, each for a run of quads with six indices to a quad. It is reused. */
public final class Runs {
    /** The game's shared index buffer never shrinks, so no pass reaches more quads through it than this. */
    public static final int WINDOW = 1 << 16;

    private Layer layer = Layer.SOLID;
    private GraphicsPort.@Nullable Buffer order;
    private int base;
    private int[] bounds = new int[16];
    private int size;

    public Layer layer() {
        return layer;
    }

    /** The indices to draw by, or null for the game's shared ones, which name quad after quad. */
    public GraphicsPort.@Nullable Buffer order() {
        return order;
    }

    /** The quad that index 0 belongs to. Our shader adds it by itself, as some drivers lose a base vertex. */
    public int base() {
        return base;
    }

    public int size() {
        return size;
    }

    /** Where a run starts in the indices, in quads. */
    public int first(int run) {
        return bounds[2 * run];
    }

    public int quads(int run) {
        return bounds[2 * run + 1] - first(run);
    }

    /** Starts over with no runs. */
    public Runs reset(Layer drawn, GraphicsPort.@Nullable Buffer indices, int baseQuad) {
        layer = drawn;
        order = indices;
        base = baseQuad;
        size = 0;
        return this;
    }

    /** Appends a run unless it is empty, to the last one if they touch. */
    public void add(int first, int end) {
        if (first >= end) {
            return;
        }
        if (size == 0 || bounds[2 * size - 1] != first) {
            bounds = 2 * size < bounds.length ? bounds : Arrays.copyOf(bounds, 4 * size);
            bounds[2 * size++] = first;
        }
        bounds[2 * size - 1] = end;
    }
}
