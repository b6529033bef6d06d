package dev.zarith.core.bridge;

import dev.zarith.core.math.Pos;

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
}
