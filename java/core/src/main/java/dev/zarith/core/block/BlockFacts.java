package dev.zarith.core.block;

import dev.zarith.core.bytes.ByteReader;
import dev.zarith.core.bytes.ByteWriter;
import dev.zarith.core.math.GridBox;
import java.util.List;
import java.util.function.IntFunction;

/**
 * What the rules need to know about one block state.
 *
 * @param name the block's name without properties, such as {@code minecraft:oak_stairs}
 * @param flags a sum of {@link #SOFT} and the constants after it
 * @param fluid {@link #DRY}, {@link #WATER}, {@link #LAVA}, or a higher number for each modded fluid
 * @param hardness negative if unbreakable
 * @param outline what a player's aim hits
 * @param collision what bodies and entities hit
 * @param occlusion what hides the faces of neighbours; empty for see-through blocks
 */
public record BlockFacts(
        String name,
        int flags,
        int fluid,
        int lightEmission,
        int lightDampening,
        int igniteOdds,
        int burnOdds,
        float hardness,
        float blastResistance,
        List<GridBox> outline,
        List<GridBox> collision,
        List<GridBox> occlusion) {
    /** It weighs but gives way, as leaves do. */
    public static final int SOFT = 1;
    /** It darkens the corners of faces beside it: the game's shade brightness is below 1. */
    public static final int DARKENS = 1 << 1;
    /** It is always drawn at full light. */
    public static final int EMISSIVE = 1 << 2;
    /** It may drop faces against certain neighbours, as glass does against glass. */
    public static final int SKIPS_FACES = 1 << 3;
    /** Entities climb it. */
    public static final int CLIMBABLE = 1 << 4;
    /** A placed block may take its cell, as with water and short grass. */
    public static final int REPLACEABLE = 1 << 5;
    /** Fire that stands on it never dies of age or rain. */
    public static final int BURNS_FOREVER = 1 << 6;

    public static final int DRY = 0;
    public static final int WATER = 1;
    public static final int LAVA = 2;

    /** A plain opaque cube. */
    public static BlockFacts cube(String name) {
        List<GridBox> full = List.of(GridBox.UNIT);
        return new BlockFacts(name, DARKENS, DRY, 0, 15, 0, 0, 1.5f, 6, full, full, full);
    }

    public static BlockFacts read(ByteReader in) {
        return new BlockFacts(
                in.string(),
                in.u16(),
                in.u8(),
                in.u8(),
                in.u8(),
                in.u8(),
                in.u8(),
                in.f32(),
                in.f32(),
                in.list(GridBox::read),
                in.list(GridBox::read),
                in.list(GridBox::read));
    }

    /** Appends a count, then each state with its facts. */
    public static void writeAll(int[] states, IntFunction<BlockFacts> facts, ByteWriter out) {
        out.varint(states.length);
        for (int state : states) {
            facts.apply(state).write(out.i32(state));
        }
    }

    public void write(ByteWriter out) {
        out.string(name).u16(flags);
        for (int value : new int[] {fluid, lightEmission, lightDampening, igniteOdds, burnOdds}) {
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
