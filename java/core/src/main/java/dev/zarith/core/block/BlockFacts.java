package dev.zarith.core.block;

import dev.zarith.core.bytes.ByteReader;
import dev.zarith.core.bytes.ByteWriter;
import dev.zarith.core.math.Box;
import java.util.List;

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
        List<Box> outline,
        List<Box> collision,
        List<Box> occlusion) {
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
    /** A flag: fire that stands on it never dies of age or rain. */
    public static final int BURNS_FOREVER = 1 << 6;

    public static final int DRY = 0;
    public static final int WATER = 1;
    public static final int LAVA = 2;

    /** A plain opaque cube. */
    public static BlockFacts cube(String name) {
        List<Box> full = List.of(Box.UNIT);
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
                in.list(Box::read),
                in.list(Box::read),
                in.list(Box::read));
    }

    public void write(ByteWriter out) {
        out.string(name).u16(flags).u8(fluid).u8(lightEmission).u8(lightDampening);
        out.u8(Math.min(igniteOdds, 255)).u8(Math.min(burnOdds, 255));
        out.f32(finite(hardness)).f32(finite(blastResistance));
        out.list(outline, Box::write).list(collision, Box::write).list(occlusion, Box::write);
    }

    public boolean has(int flag) {
        return (flags & flag) != 0;
    }

    /** Mods make blocks indestructible with infinity, which the library takes from nobody. */
    private static float finite(float value) {
        return Float.isNaN(value) ? 0 : Math.clamp(value, -Float.MAX_VALUE, Float.MAX_VALUE);
    }
}
