package dev.zarith.core.client.port;

import dev.zarith.core.bridge.frame.ShadeTile;
import java.util.Arrays;
import java.util.SortedMap;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;

/**
 * The shade of all resting groups at one moment. It never changes, and reading it takes no lock, allocates nothing and
 * does not enter the library, so the game's meshing threads may ask it about every cell.
 */
public final class Shade {
    public static final Shade NONE = new Shade(new TreeMap<>());

    private static volatile @Nullable Published published;

    private final long[] chunks;
    private final ShadeTile[] tiles;

    public Shade(SortedMap<Long, ShadeTile> byChunk) {
        chunks = byChunk.keySet().stream().mapToLong(Long::longValue).toArray();
        tiles = byChunk.values().toArray(ShadeTile[]::new);
    }

    /** Makes it the one shade in force, for the game's sky light {@code engine} of the level that is shown. */
    public static void publish(Object engine, Shade shade) {
        published = shade.tiles.length == 0 ? null : new Published(engine, shade);
    }

    /** Null while no group shades, and for any other engine: block light's, or an integrated server's. */
    @SuppressWarnings("ReferenceEquality")
    public static @Nullable Shade of(Object engine) {
        Published current = published;
        return current == null || current.engine != engine ? null : current.shade;
    }

    /** Whether any cell of a chunk may be shaded. */
    public boolean reaches(int chunkX, int chunkZ) {
        return Arrays.binarySearch(chunks, key(chunkX, chunkZ)) >= 0;
    }

    /** The sky light of a cell where the game has stored {@code level}. */
    public int skyLight(int level, int x, int y, int z) {
        ShadeTile tile = level == 0 ? null : tileOver(x, z);
        return tile == null ? level : Math.max(0, level - tile.lostLevels(x, y, z));
    }

    /** The lowest y that rain reaches, in a column where the world alone lets it fall to {@code ground}. */
    public int rainHeight(int ground, int x, int z) {
        ShadeTile tile = tileOver(x, z);
        return tile == null ? ground : Math.max(ground, tile.rainHeight(x, z));
    }

    /**
     * The height to give the game for rain's splashes, in place of {@code ground}. It splashes on the block below that
     * height, or on that cell's floor if it finds only air, as it does where a group is.
     */
    public int splashHeight(int ground, int x, int z) {
        int height = rainHeight(ground, x, z);
        return height == ground ? ground : height + 1;
    }

    public static long key(int chunkX, int chunkZ) {
        return (long) chunkX << 32 | Integer.toUnsignedLong(chunkZ);
    }

    private @Nullable ShadeTile tileOver(int x, int z) {
        int index = Arrays.binarySearch(chunks, key(x >> 4, z >> 4));
        return index < 0 ? null : tiles[index];
    }

    private record Published(Object engine, Shade shade) {}
}
