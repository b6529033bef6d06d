package dev.zarith.standin.world;

import dev.zarith.standin.block.BlockState;
import dev.zarith.standin.block.BlockStates;

/** Endless generated terrain: ground up to a height in each column, and water on it up to the sea's level. */
public final class Landscape {
    public static final int MIN_Y = -64;
    public static final int MAX_Y = 319;

    private static final int GROUND = 64;
    private static final int SOIL_DEPTH = 4;

    private final Relief relief;
    private final int seaLevel;
    private final String surface;
    private final String soil;

    private Landscape(Relief relief, int seaLevel, String surface, String soil) {
        this.relief = relief;
        this.seaLevel = seaLevel;
        this.surface = surface;
        this.soil = soil;
    }

    /** Nothing but air. */
    public static Landscape empty() {
        return new Landscape((_, _) -> MIN_Y, MIN_Y, "air", "air");
    }

    /** Grass to stand on at y = 64. */
    public static Landscape flat() {
        return new Landscape((_, _) -> GROUND, MIN_Y, "grass_block", "dirt");
    }

    /** Water from y = 30 up to and including y = 62, on sand. */
    public static Landscape sea() {
        return new Landscape((_, _) -> 30, 63, "sand", "sand");
    }

    /** Grass at y = 64 near the origin, and terraces around that. */
    public static Landscape hills(long seed) {
        Terraces terraces = new Terraces(seed);
        return new Landscape((x, z) -> GROUND + terraces.height(x, z), MIN_Y, "grass_block", "dirt");
    }

    /** The height of the first cell above the ground. */
    public int ground(int x, int z) {
        return relief.ground(x, z);
    }

    /** The height from which a column is all air. */
    public int sky(int x, int z) {
        return Math.max(ground(x, z), seaLevel);
    }

    /** Its blocks, as one game's states. */
    public Generator in(BlockStates states) {
        BlockState air = states.get("air");
        BlockState water = states.get("water");
        BlockState top = states.get(surface);
        BlockState under = states.get(soil);
        BlockState stone = states.get("stone");
        BlockState bedrock = states.get("bedrock");
        return (x, y, z) -> {
            int depth = ground(x, z) - y;
            if (depth <= 0 || y < MIN_Y) {
                return y < seaLevel && y >= MIN_Y ? water : air;
            }
            return y == MIN_Y ? bedrock : depth == 1 ? top : depth <= SOIL_DEPTH ? under : stone;
        };
    }

    /** What a cell holds until it is changed. */
    public interface Generator {
        BlockState at(int x, int y, int z);
    }

    private interface Relief {
        int ground(int x, int z);
    }
}
