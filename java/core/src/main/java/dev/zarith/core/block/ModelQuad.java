package dev.zarith.core.block;

import dev.zarith.core.bytes.ByteWriter;
import dev.zarith.core.constants.Layer;
import dev.zarith.core.constants.Tint;
import java.util.List;

/**
 * One baked quad. Sides are numbered as the game numbers them: down, up, north, south, west, east.
 *
 * @param corners four, counter-clockwise seen from the front
 * @param direction the side it faces most nearly
 * @param cullFace the side whose neighbour can hide it, or {@link #NONE}
 * @param tintIndex which of the state's tints colours it, or {@link #NONE}
 * @param shade whether it is darkened by the way it faces
 * @param lightEmission a floor on both light channels, 0 to 15
 */
public record ModelQuad(
        List<Corner> corners,
        int direction,
        int cullFace,
        Layer layer,
        int tintIndex,
        boolean shade,
        int lightEmission) {
    public static final int NONE = -1;

    private static final int ABSENT_BYTE = 255;

    public ModelQuad {
        if (corners.size() != 4) {
            throw new IllegalArgumentException("a quad has 4 corners, not " + corners.size());
        }
    }

    boolean isFinite() {
        return corners.stream().allMatch(at -> Float.isFinite(at.x + at.y + at.z + at.u + at.v));
    }

    void write(ByteWriter out) {
        for (Corner corner : corners) {
            out.f32(corner.x).f32(corner.y).f32(corner.z).f32(corner.u).f32(corner.v);
        }
        boolean tinted = tintIndex >= 0 && tintIndex < Tint.FLUID_INDEX;
        out.u8(direction).u8(cullFace).u8(layer.index()).u8(tinted ? tintIndex : ABSENT_BYTE);
        out.bool(shade).u8(lightEmission);
    }

    /** A position in a cell that spans 0 to 1, and its texture coordinates. */
    public record Corner(float x, float y, float z, float u, float v) {}
}
