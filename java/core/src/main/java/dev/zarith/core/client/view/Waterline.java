package dev.zarith.core.client.view;

import dev.zarith.core.bridge.generated.client.AmbienceCalls;
import dev.zarith.core.bytes.ByteReader;
import dev.zarith.core.client.port.VertexSink;
import org.jspecify.annotations.Nullable;

/** The water around and in one hull, during one tick. Vertices are in the group's grid, four to a quad. */
public final class Waterline {
    private final AmbienceCalls library;
    private final int group;
    private final double[] surfaces;
    private final @Nullable Puddles puddles;

    Waterline(AmbienceCalls library, int group, double[] surfaces, @Nullable Puddles puddles) {
        this.library = library;
        this.group = group;
        this.surfaces = surfaces;
        this.puddles = puddles;
    }

    /** What hides the world's water inside the rooms. Draw it to the depth buffer alone, just before that water. */
    public void emitMask(double partialTick, Corners sink) {
        for (double surface : surfaces) {
            ByteReader in = library.seaMask(group, partialTick, surface);
            for (int left = in.count(); left > 0; left--) {
                sink.corner(in.f32(), in.f32(), in.f32());
            }
        }
    }

    public boolean isFlooding() {
        return puddles != null;
    }

    /** The surface of the water in the rooms. It is translucent, and goes before the mask. */
    public void emitFlood(VertexSink sink) {
        if (puddles != null) {
            puddles.emit(sink);
        }
    }

    int group() {
        return group;
    }

    public interface Corners {
        void corner(float x, float y, float z);
    }
}
