package dev.zarith.core.client;

import dev.zarith.core.bridge.frame.DrawList;
import dev.zarith.core.bridge.frame.GroupVertices;
import dev.zarith.core.bridge.frame.GroupView;
import dev.zarith.core.client.card.CardCopy;
import dev.zarith.core.client.port.VertexSink;
import dev.zarith.core.constants.Layer;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** One group's quads on their way to the screen. */
public final class DrawnGroup {
    long lastDrawnTick;
    long retryTick;

    /** Until this tick it has the game's vertices, since our shader had no room for it. */
    long crowdedUntil;

    boolean isExtracted;
    boolean isVehicle;
    int blocks;

    /** From the eye to the middle of its box, when it was last selected. */
    float distance;

    /** How many quads {@link #emit} gives, of all layers together. */
    int allowance;

    /** Where its translucent quads wait to be drawn. */
    final float[] placement = new float[16];

    @Nullable
    GroupVertices vertices;

    @Nullable
    DrawList list;

    @Nullable
    CardCopy copy;

    private final int id;
    private final Extent extent;
    private @Nullable Object companion;

    DrawnGroup(GroupView view) {
        id = view.id();
        extent = new Extent(view);
        follow(view);
    }

    public int id() {
        return id;
    }

    /** What {@link Scene#select} last chose. Null if there is nothing to draw now. */
    public @Nullable DrawList list() {
        return list;
    }

    /** Whether {@link Scene#draw} draws it. Otherwise its quads go through {@link #emit}. */
    public boolean isOnCard() {
        return copy != null;
    }

    /** Whether it has packed quads for our shader, and no vertices. */
    public boolean isPacked() {
        return vertices != null && vertices.isPacked();
    }

    /** Gives the chosen vertices of a layer to {@code sink}, moved by a 4 x 4 {@code matrix} that is in columns. */
    public void emit(Layer layer, float[] matrix, VertexSink sink) {
        int left = isPacked() ? 0 : allowance;
        for (int range = 0; vertices != null && list != null && range < list.size() && left > 0; range++) {
            int quads = Math.min(list.quads(range), left);
            left -= quads;
            if (list.layer(range) == layer) {
                Quads.emit(vertices.buffer(), list.firstQuad(range), quads, matrix, sink);
            }
        }
    }

    /** The one object that the game keeps for this group, so that a frame need make none. */
    public <T> T companion(Class<T> type, Function<DrawnGroup, T> first) {
        if (companion == null) {
            companion = first.apply(this);
        }
        return type.cast(companion);
    }

    public Extent extent() {
        return extent;
    }

    void follow(GroupView view) {
        extent.measure(view);
        isVehicle = view.isVehicle();
        blocks = view.blocks();
    }

    void dropCopy() {
        if (copy != null) {
            copy.close();
            copy = null;
        }
    }

    void release() {
        dropCopy();
        vertices = null;
        list = null;
    }
}
