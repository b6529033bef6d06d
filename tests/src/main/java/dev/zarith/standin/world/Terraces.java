package dev.zarith.standin.world;

import java.util.Random;
import java.util.stream.IntStream;

/**
 * Square rings around a level middle, each 4 to 8 blocks wide and one block higher or lower than the last. So a way
 * outward along an axis or a diagonal meets a one-block step every 4 to 8 blocks, and no way meets a higher one.
 */
final class Terraces {
    /** How far the middle reaches from the origin. */
    private static final int LEVEL_REACH = 24;

    private static final int LEAST_CLIMB = 16;

    /** The rings repeat after this many hills. */
    private static final int HILLS = 64;

    /** By distance from the middle's edge. */
    private final int[] heights;

    Terraces(long seed) {
        // Random's first numbers are much alike for small seeds.
        Random random = new Random(seed * 0x9E3779B97F4A7C15L);
        IntStream.Builder profile = IntStream.builder();
        for (int hill = 0; hill < HILLS; hill++) {
            int top = LEAST_CLIMB + random.nextInt(5);
            for (int step = 1; step <= 2 * top; step++) {
                for (int width = random.nextInt(4, 9); width > 0; width--) {
                    profile.add(top - Math.abs(top - step));
                }
            }
        }
        heights = profile.build().toArray();
    }

    int height(int x, int z) {
        int distance = Math.max(Math.abs(x), Math.abs(z)) - LEVEL_REACH - 1;
        return distance < 0 ? 0 : heights[distance % heights.length];
    }
}
