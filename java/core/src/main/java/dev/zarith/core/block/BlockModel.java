package dev.zarith.core.block;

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
    public void write(ByteWriter out) {
        out.bool(ambientOcclusion).bool(special).optional(fluid, FluidLook::write);
        // The library would refuse the whole request, and with it every other block of the group.
        out.list(quads.stream().filter(ModelQuad::isFinite).toList(), ModelQuad::write);
    }
}
