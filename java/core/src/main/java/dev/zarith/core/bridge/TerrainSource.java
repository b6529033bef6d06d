package dev.zarith.core.bridge;

import dev.zarith.core.bridge.generated.PhysicsCalls;
import dev.zarith.core.bridge.generated.PhysicsCalls.Section;
import dev.zarith.core.math.Pos;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** The world's blocks, as the simulation asks for them. */
@FunctionalInterface
public interface TerrainSource {
    /** The cells of a section. */
    int CELLS = 4096;

    /**
     * Fills {@code states} by {@code x + 16z + 256y}, or returns false if the section is not loaded.
     *
     * @param section a block position shifted right by 4
     */
    boolean read(Pos section, int[] states);

    /** Hands over the sections that the simulation has asked for. */
    default void supply(PhysicsCalls physics, List<Pos> sections) {
        if (!sections.isEmpty()) {
            int[] scratch = new int[CELLS];
            physics.supplyTerrain(
                    sections.stream().map(section -> packed(section, scratch)).toList());
        }
    }

    private Section packed(Pos section, int[] states) {
        if (!read(section, states)) {
            return new Section(section, new int[0], new byte[0]);
        }
        Map<Integer, Integer> palette = new LinkedHashMap<>();
        byte[] indices = new byte[2 * CELLS];
        int index = 0;
        for (int cell = 0; cell < CELLS; cell++) {
            // Terrain comes in runs, so most cells need no look-up.
            if (cell == 0 || states[cell] != states[cell - 1]) {
                index = palette.computeIfAbsent(states[cell], _ -> palette.size());
            }
            indices[2 * cell] = (byte) index;
            indices[2 * cell + 1] = (byte) (index >> 8);
        }
        int[] kinds = palette.keySet().stream().mapToInt(Integer::intValue).toArray();
        return new Section(section, kinds, kinds.length == 1 ? new byte[0] : indices);
    }
}
