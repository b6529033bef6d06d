package dev.zarith.core.bridge.frame;

import dev.zarith.core.bytes.ByteReader;

/** What covers one chunk. It never changes, so any thread may read it. Coordinates are the world's. */
public final class ShadeTile {
    private static final int COLUMNS = 256;
    private static final int STEPS = 8;

    private final short[] rain;
    /** For each column, falling heights beneath each of which one more level is lost. */
    private final short[] steps;

    public ShadeTile(ByteReader in) {
        rain = heights(in, COLUMNS);
        steps = heights(in, COLUMNS * STEPS);
    }

    /** The lowest y that rain reaches: far below the world where nothing covers it. */
    public int rainHeight(int x, int z) {
        return rain[column(x, z)];
    }

    public int lostLevels(int x, int y, int z) {
        int first = column(x, z) * STEPS;
        int lost = 0;
        while (lost < STEPS && y < steps[first + lost]) {
            lost++;
        }
        return lost;
    }

    private static int column(int x, int z) {
        return (x & 15) | (z & 15) << 4;
    }

    private static short[] heights(ByteReader in, int count) {
        short[] heights = new short[count];
        for (int i = 0; i < count; i++) {
            heights[i] = (short) in.u16();
        }
        return heights;
    }
}
