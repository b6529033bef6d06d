package dev.zarith.reference;

import java.util.Arrays;

/** The visible quads of one layer, with all about their light that does not change as the group moves. */
final class Quads {
    /** A row holds the cell's x, y and z in the grid, four point numbers and four corners of own light. */
    static final int ROW = 11;

    static final int POINTS = 3;
    static final int OWN_LIGHT = 7;

    Stamp[] stamps;
    int[] rows;
    int size;

    Quads() {
        this(new Stamp[1024], new int[1024 * ROW], 0);
    }

    private Quads(Stamp[] stamps, int[] rows, int size) {
        this.stamps = stamps;
        this.rows = rows;
        this.size = size;
    }

    void add(Stamp stamp, int[] position, int[] points, int[] ownLight) {
        if (size == stamps.length) {
            stamps = Arrays.copyOf(stamps, 2 * size);
            rows = Arrays.copyOf(rows, 2 * size * ROW);
        }
        int row = size * ROW;
        for (int axis = 0; axis < 3; axis++) {
            rows[row + axis] = position[axis];
        }
        for (int corner = 0; corner < 4; corner++) {
            rows[row + POINTS + corner] = points[corner];
            rows[row + OWN_LIGHT + corner] = ownLight[corner];
        }
        stamps[size++] = stamp;
    }

    /** Hands over what it holds, and starts again. */
    Quads drain() {
        Quads copy = new Quads(Arrays.copyOf(stamps, size), Arrays.copyOf(rows, size * ROW), size);
        size = 0;
        return copy;
    }
}
