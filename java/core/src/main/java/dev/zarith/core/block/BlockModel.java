package dev.zarith.core.block;

import dev.zarith.core.bytes.ByteReader;
import dev.zarith.core.bytes.ByteWriter;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * How one block state is drawn.
 *
 * @param ambientOcclusion whether it asks for smooth light
 * @param special whether the host draws it block by block (chests, beds, signs)
 * @param fluid how to draw the cell's fluid, which has no quads
 */
public record BlockModel(
        boolean ambientOcclusion, boolean special, @Nullable FluidLook fluid, List<ModelQuad> quads) {
    public static BlockModel read(ByteReader in) {
        return new BlockModel(in.bool(), in.bool(), in.optional(FluidLook::read), in.list(ModelQuad::read));
    }

    public void write(ByteWriter out) {
        out.bool(ambientOcclusion).bool(special).bool(fluid != null);
        if (fluid != null) {
            fluid.write(out);
        }
        // The library would refuse the whole request, and with it every other block of the group.
        out.list(quads.stream().filter(ModelQuad::isFinite).toList(), ModelQuad::write);
    }
}
