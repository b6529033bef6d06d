package dev.zarith.core.server;

import dev.zarith.core.math.Pos;
import dev.zarith.core.server.port.LevelPort;
import java.util.Arrays;
import java.util.HashMap;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Reads many nearby cells of the world, a section at a time. It keeps what it has read, so use it for one look. */
public final class SectionReader {
    private static final int CELLS = 4096;

    private final LevelPort level;
    private final int[] unreadable = new int[CELLS];
    private final Map<Pos, Section> sections = new HashMap<>();

    /** Those last read, by the low bits of their places, so that neighbours do not displace each other. */
    private final @Nullable Section[] recent = new Section[64];

    /** What is not loaded, or outside the build height, reads as {@code air}. */
    public SectionReader(LevelPort level, int air) {
        this.level = level;
        Arrays.fill(unreadable, air);
    }

    public int state(int x, int y, int z) {
        return sectionAt(x, y, z)[index(x, y, z)];
    }

    /** Whether a cell has the same state as its six neighbours. */
    public boolean isAmongItsLike(int x, int y, int z) {
        int[] states = sectionAt(x, y, z);
        int at = index(x, y, z);
        int own = states[at];
        return own == ((x & 15) > 0 ? states[at - 1] : state(x - 1, y, z))
                && own == ((x & 15) < 15 ? states[at + 1] : state(x + 1, y, z))
                && own == ((z & 15) > 0 ? states[at - 16] : state(x, y, z - 1))
                && own == ((z & 15) < 15 ? states[at + 16] : state(x, y, z + 1))
                && own == ((y & 15) > 0 ? states[at - 256] : state(x, y - 1, z))
                && own == ((y & 15) < 15 ? states[at + 256] : state(x, y + 1, z));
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
        int slot = (x >> 4 & 15) | (z & 16) | (y & 16) << 1;
        Section section = recent[slot];
        if (section == null || section.x != x >> 4 || section.y != y >> 4 || section.z != z >> 4) {
            section = sections.computeIfAbsent(
                    new Pos(x >> 4, y >> 4, z >> 4), at -> new Section(at.x(), at.y(), at.z(), read(at)));
            recent[slot] = section;
        }
        return section.states;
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

    @SuppressWarnings("ArrayRecordComponent")
    private record Section(int x, int y, int z, int[] states) {}
}
