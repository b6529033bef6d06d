package dev.zarith.core.block;

import dev.zarith.core.bytes.ByteWriter;
import dev.zarith.core.constants.Layer;

/**
 * The textures of a fluid.
 *
 * @param still the top and the bottom
 * @param flowing the sides
 * @param tinted whether the tint {@code Tint.FLUID_INDEX} colours it
 */
public record FluidLook(UvRect still, UvRect flowing, Layer layer, boolean tinted) {
    void write(ByteWriter out) {
        still.write(out);
        flowing.write(out);
        out.u8(layer.index()).bool(tinted);
    }

    /** Where a texture is: its top left and bottom right corners. */
    public record UvRect(float minU, float minV, float maxU, float maxV) {
        void write(ByteWriter out) {
            out.f32(minU).f32(minV).f32(maxU).f32(maxV);
        }
    }
}
