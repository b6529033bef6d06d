package dev.zarith.core.client;

import dev.zarith.core.bridge.LightSource;
import dev.zarith.core.bridge.frame.LightSection;
import dev.zarith.core.client.port.LightPort;
import dev.zarith.core.client.view.Ambience;
import dev.zarith.core.math.Pos;
import java.util.Arrays;
import java.util.HashMap;
import java.util.HashSet;
import java.util.Map;
import java.util.Set;
import java.util.function.IntPredicate;

/** Reads the game's light sections, and knows which of them a change makes stale. */
final class WorldLight implements LightSource {
    /** Bytes in one horizontal slice of a section. */
    private static final int SLICE = 128;

    private static final int MAX_BORROWERS = 16_384;

    private final LightPort port;
    /** The heights, in each column, of the sections that were read with sky light from above. */
    private final Map<Column, Set<Integer>> borrowers = new HashMap<>();

    private final byte[] nibbles = new byte[16 * SLICE];
    private int borrowerCount;

    WorldLight(LightPort port) {
        this.port = port;
    }

    @Override
    public void read(int x, int y, int z, LightSection section) {
        port.copyBlockLight(x, y, z, section.block());
        if (port.hasSky() && !port.copySkyLight(x, y, z, section.sky())) {
            borrowSky(x, y, z, section.sky());
        }
        IntPredicate darkens = port.darkening(x, y, z);
        byte[] bits = section.darkens();
        for (int cell = 0; darkens != null && cell < bits.length * 8; cell++) {
            bits[cell >> 3] |= (byte) (darkens.test(cell) ? 1 << (cell & 7) : 0);
        }
    }

    /** A cell's two levels, packed, as the groups' blocks get them. */
    int at(Pos cell) {
        return at(cell.x(), cell.y(), cell.z());
    }

    int at(int cellX, int cellY, int cellZ) {
        int x = cellX >> 4;
        int y = cellY >> 4;
        int z = cellZ >> 4;
        int index = (cellY & 15) << 8 | (cellZ & 15) << 4 | (cellX & 15);
        int block = port.copyBlockLight(x, y, z, nibbles) ? level(index) : 0;
        if (port.hasSky() && !port.copySkyLight(x, y, z, nibbles)) {
            borrowSky(x, y, z, nibbles);
        }
        return Ambience.pack(block, port.hasSky() ? level(index) : 0);
    }

    /** Names each section that must be read again after a change in this one. */
    void changed(int x, int y, int z, Stale stale) {
        stale.mark(x, y, z);
        Set<Integer> heights = borrowers.isEmpty() ? null : borrowers.get(new Column(x, z));
        if (heights != null) {
            heights.stream().filter(below -> below < y).forEach(below -> stale.mark(x, below, z));
        }
    }

    /** The library drops idle sections without a word, so a long flight would grow the list for ever. */
    void trim(Stale stale) {
        if (borrowerCount > MAX_BORROWERS) {
            borrowers.forEach((column, heights) -> heights.forEach(y -> stale.mark(column.x, y, column.z)));
            borrowers.clear();
            borrowerCount = 0;
        }
    }

    private int level(int index) {
        return nibbles[index >> 1] >> (4 * (index & 1)) & 15;
    }

    /** A section that stores no sky light has that of the lowest slice above it, or the open sky's. */
    private void borrowSky(int x, int y, int z, byte[] sky) {
        if (y < port.topSection()
                && borrowers
                        .computeIfAbsent(new Column(x, z), _ -> new HashSet<>())
                        .add(y)) {
            borrowerCount++;
        }
        for (int above = Math.max(y + 1, port.bottomSection()); above <= port.topSection(); above++) {
            if (port.copySkyLight(x, above, z, sky)) {
                for (int start = SLICE; start < sky.length; start += SLICE) {
                    System.arraycopy(sky, 0, sky, start, SLICE);
                }
                return;
            }
        }
        Arrays.fill(sky, (byte) 0xff);
    }

    interface Stale {
        void mark(int x, int y, int z);
    }

    private record Column(int x, int z) {}
}
