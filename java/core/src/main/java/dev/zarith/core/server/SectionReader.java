package dev.zarith.core.server;

import dev.zarith.core.math.Pos;
import dev.zarith.core.server.port.LevelPort;
import java.util.Arrays;
import java.util.HashMap;
import java.util.Map;

/** Reads many nearby cells of the world, a section at a time. It keeps what it has read, so use it for one look. */
public final class SectionReader {
    private static final int CELLS = 4096;

    private final LevelPort level;
    private final int[] unreadable = new int[CELLS];
    private final Map<Pos, int[]> sections = new HashMap<>();
    private Pos lastPlace = new Pos(0, Integer.MAX_VALUE, 0);
    private int[] last = unreadable;

    /** What is not loaded, or outside the build height, reads as {@code air}. */
    public SectionReader(LevelPort level, int air) {
        this.level = level;
        Arrays.fill(unreadable, air);
    }

    public int state(int x, int y, int z) {
        return sectionAt(x, y, z)[index(x, y, z)];
    }

    /** Copies the states of {@code length} cells, from a position eastward. */
    public void readRow(int x, int y, int z, int[] states, int offset, int length) {
        for (int done = 0; done < length; ) {
            int part = Math.min(length - done, 16 - (x + done & 15));
            System.arraycopy(sectionAt(x + done, y, z), index(x + done, y, z), states, offset + done, part);
            done += part;
        }
    }

    private int[] sectionAt(int x, int y, int z) {
        if (x >> 4 != lastPlace.x() || y >> 4 != lastPlace.y() || z >> 4 != lastPlace.z()) {
            lastPlace = new Pos(x >> 4, y >> 4, z >> 4);
            last = sections.computeIfAbsent(lastPlace, this::read);
        }
        return last;
    }

    private int[] read(Pos section) {
        if (!level.isReadable(new Pos(section.x() << 4, section.y() << 4, section.z() << 4))) {
            return unreadable;
        }
        int[] states = new int[CELLS];
        level.readSection(section, states);
        return states;
    }

    private static int index(int x, int y, int z) {
        return (x & 15) | (z & 15) << 4 | (y & 15) << 8;
    }
}
