package dev.zarith.core.bridge;

import dev.zarith.core.bytes.ByteWriter;
import dev.zarith.core.math.Pos;
import java.util.LinkedHashMap;
import java.util.Map;

/** A section of terrain as the library takes it. One that is not loaded has no palette. */
@SuppressWarnings("ArrayRecordComponent")
record PackedSection(Pos position, int[] palette, byte[] indices) {
    static PackedSection read(TerrainSource source, Pos position, int[] scratch) {
        if (!source.read(position, scratch)) {
            return new PackedSection(position, new int[0], new byte[0]);
        }
        Map<Integer, Integer> palette = new LinkedHashMap<>();
        byte[] indices = new byte[2 * scratch.length];
        int index = 0;
        for (int cell = 0; cell < scratch.length; cell++) {
            // Terrain comes in runs, so most cells need no look-up.
            if (cell == 0 || scratch[cell] != scratch[cell - 1]) {
                index = palette.computeIfAbsent(scratch[cell], _ -> palette.size());
            }
            indices[2 * cell] = (byte) index;
            indices[2 * cell + 1] = (byte) (index >> 8);
        }
        int[] states = palette.keySet().stream().mapToInt(Integer::intValue).toArray();
        return new PackedSection(position, states, states.length == 1 ? new byte[0] : indices);
    }

    void write(ByteWriter out) {
        position.write(out).ints(palette).blob(indices);
    }
}
