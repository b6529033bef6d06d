package dev.zarith.reference;

import dev.zarith.core.block.FluidLook;
import dev.zarith.core.block.ModelQuad;
import dev.zarith.core.constants.Tint;
import java.util.ArrayList;
import java.util.List;

/** The faces of a cell of fluid. */
final class FluidQuads {
    /** A shape has a bit, {@code x + 2z}, for each upper corner that reaches the top of the cell. */
    static final int SHAPES = 16;

    private static final float SURFACE = 8f / 9;
    private static final float INSET = 0.001f;
    /** For each side, the cell's corners as {@code 0bXYZ}: top left, bottom left, bottom right, top right. */
    private static final int[][] CORNERS = {
        {0b100, 0b101, 0b001, 0b000},
        {0b010, 0b011, 0b111, 0b110},
        {0b110, 0b100, 0b000, 0b010},
        {0b011, 0b001, 0b101, 0b111},
        {0b010, 0b000, 0b001, 0b011},
        {0b111, 0b101, 0b100, 0b110}
    };

    private FluidQuads() {}

    static ModelQuad of(FluidLook look, int side, int shape) {
        boolean isLevel = Sides.axis(side) == 1;
        FluidLook.UvRect sprite = isLevel ? look.still() : look.flowing();
        float inset = side == Sides.UP ? 0 : INSET;
        List<ModelQuad.Corner> corners = new ArrayList<>();
        for (int i = 0; i < 4; i++) {
            int x = CORNERS[side][i] >> 2;
            int z = CORNERS[side][i] & 1;
            float y = ((CORNERS[side][i] >> 1) & 1) * (((shape >> (x + 2 * z)) & 1) == 1 ? 1 : SURFACE);
            float right = i < 2 ? 0 : 1;
            float down = i == 1 || i == 2 ? 1 : 0;
            // A side shows the top left quarter of its texture.
            float u = isLevel ? right : right / 2;
            float v = isLevel ? down : (1 - y) / 2;
            corners.add(new ModelQuad.Corner(
                    x - inset * Sides.step(side, 0),
                    y - inset * Sides.step(side, 1),
                    z - inset * Sides.step(side, 2),
                    sprite.minU() + (sprite.maxU() - sprite.minU()) * u,
                    sprite.minV() + (sprite.maxV() - sprite.minV()) * v));
        }
        int tint = look.tinted() ? Tint.FLUID_INDEX : ModelQuad.NONE;
        return new ModelQuad(corners, side, ModelQuad.NONE, look.layer(), tint, true, 0);
    }
}
