package dev.zarith.core.block;

import dev.zarith.core.bytes.ByteWriter;
import dev.zarith.core.constants.BlockFlags;
import dev.zarith.core.constants.FluidIds;
import dev.zarith.core.math.GridBox;
import java.util.List;

/**
 * What the rules need to know about one block state.
 *
 * @param name the block's name without properties, such as {@code minecraft:oak_stairs}
 * @param flags a sum of {@link BlockFlags}
 * @param fluid a {@link Fluid}, or a higher number for each modded fluid
 * @param fluidLevel the game's {@code level} of that fluid: 0 in a source, 1 to 7 as it flows away, 8 if it falls
 * @param hardness negative if unbreakable
 * @param outline what a player's aim hits
 * @param collision what bodies and entities hit
 * @param occlusion what hides the faces of neighbours; empty for see-through blocks
 */
public record BlockFacts(
        String name,
        int flags,
        int fluid,
        int fluidLevel,
        int lightEmission,
        int lightDampening,
        int igniteOdds,
        int burnOdds,
        float hardness,
        float blastResistance,
        List<GridBox> outline,
        List<GridBox> collision,
        List<GridBox> occlusion) {
    /** A plain opaque cube. */
    public static BlockFacts cube(String name) {
        List<GridBox> full = List.of(GridBox.UNIT);
        return new BlockFacts(name, BlockFlags.DARKENS, FluidIds.NONE, 0, 0, 15, 0, 0, 1.5f, 6, full, full, full);
    }

    public void write(ByteWriter out) {
        out.string(name).u16(flags);
        for (int value : new int[] {fluid, fluidLevel, lightEmission, lightDampening, igniteOdds, burnOdds}) {
            // Mods know no limit to any of these.
            out.u8(Math.clamp(value, 0, 255));
        }
        out.f32(finite(hardness)).f32(finite(blastResistance));
        for (List<GridBox> shape : List.of(outline, collision, occlusion)) {
            out.list(shape.stream().filter(BlockFacts::isBox).toList(), BlockFacts::writeFinite);
        }
    }

    public boolean has(int flag) {
        return (flags & flag) != 0;
    }

    private static boolean isBox(GridBox box) {
        return box.minX() <= box.maxX() && box.minY() <= box.maxY() && box.minZ() <= box.maxZ();
    }

    private static void writeFinite(GridBox box, ByteWriter out) {
        out.f32(finite(box.minX())).f32(finite(box.minY())).f32(finite(box.minZ()));
        out.f32(finite(box.maxX())).f32(finite(box.maxY())).f32(finite(box.maxZ()));
    }

    /** Mods make blocks indestructible or endless with infinity, which the library takes from nobody. */
    private static float finite(float value) {
        return Float.isNaN(value) ? 0 : Math.clamp(value, -Float.MAX_VALUE, Float.MAX_VALUE);
    }
}
