package dev.zarith.reference;

/** Four values from 0 to 255 in the 16-bit lanes of a long, so that one multiplication blends them all. */
final class Light {
    /** One light level, as a vertex counts. */
    static final int LEVEL = 16;

    static final int FULL = 15 * LEVEL;
    /** What a corner loses of 255 when all four cells around it darken. */
    static final int DARKEST = 204;

    private static final long LANES = 0x00FF_00FF_00FF_00FFL;
    private static final long HALVES = 0x0080_0080_0080_0080L;

    private Light() {}

    static long of(int block, int sky, int open, int darkening) {
        return block | (long) sky << 16 | (long) open << 32 | (long) darkening << 48;
    }

    static int block(long light) {
        return (int) light & 255;
    }

    static int sky(long light) {
        return (int) light >>> 16;
    }

    /** In the world's light, the share of cells that have any, out of 255. In a group's own, the exposure. */
    static int open(long light) {
        return (int) (light >>> 32) & 255;
    }

    static int darkening(long light) {
        return (int) (light >>> 48);
    }

    /** {@code share} 256ths of the way between two. */
    static long mix(long from, long to, int share) {
        return ((from * (256 - share) + to * share + HALVES) >>> 8) & LANES;
    }

    /** Half the size, for keeping. */
    static int pack(long light) {
        return (int) (light | light >>> 24);
    }

    static long unpack(int packed) {
        long bytes = Integer.toUnsignedLong(packed);
        return (bytes | bytes << 24) & LANES;
    }
}
