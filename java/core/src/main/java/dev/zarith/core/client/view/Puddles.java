package dev.zarith.core.client.view;

import dev.zarith.core.block.FluidLook;
import dev.zarith.core.block.FluidLook.UvRect;
import dev.zarith.core.bridge.BlockSource;
import dev.zarith.core.bridge.generated.client.AmbienceCalls.Hull;
import dev.zarith.core.bridge.generated.client.AmbienceCalls.Puddle;
import dev.zarith.core.client.port.VertexSink;
import dev.zarith.core.constants.Tint;
import dev.zarith.core.math.Pos;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The surface of the water in a hull's rooms, which looks like the world's there. */
record Puddles(List<Puddle> all, UvRect texture, int argb, boolean hasSky) {
    private static final int OPAQUE = 0xff000000;
    /** The x and z of each corner, counter-clockwise from above and then from below. */
    private static final int[][] CORNERS = {{0, 0}, {0, 1}, {1, 1}, {1, 0}, {0, 0}, {1, 0}, {1, 1}, {0, 1}};

    /** Null if water has no look. */
    static @Nullable Puddles of(Hull hull, BlockSource blocks, int water, boolean hasSky) {
        FluidLook look = blocks.model(water).fluid();
        if (look == null) {
            return null;
        }
        Pos at = Pos.containing(hull.bounds().centre());
        int rgb = look.tinted() ? blocks.tint(water, Tint.FLUID_INDEX, at.x(), at.y(), at.z()) : -1;
        return new Puddles(hull.puddles(), look.still(), OPAQUE | rgb, hasSky);
    }

    void emit(VertexSink sink) {
        for (Puddle puddle : all) {
            int light = Ambience.pack(puddle.lamps(), hasSky ? puddle.sky() : 0);
            double cellX = Math.floor(puddle.corner().x());
            double cellZ = Math.floor(puddle.corner().z());
            for (int corner = 0; corner < CORNERS.length; corner++) {
                float x = (float) puddle.corner().x() + CORNERS[corner][0] * puddle.size();
                float z = (float) puddle.corner().z() + CORNERS[corner][1] * puddle.size();
                float u = texture.minU() + (float) (x - cellX) * (texture.maxU() - texture.minU());
                float v = texture.minV() + (float) (z - cellZ) * (texture.maxV() - texture.minV());
                sink.vertex(x, (float) puddle.corner().y(), z, argb, u, v, light, 0, corner < 4 ? 1 : -1, 0);
            }
        }
    }
}
