package dev.zarith.core.bridge.frame;

import java.util.Objects;

/** A table of numbers that is refilled every frame, and allocates only to grow. */
final class IntRows {
    private final int columns;
    private int[] cells = {};
    private int rows;
    private int next;

    IntRows(int columns) {
        this.columns = columns;
    }

    /** Starts over with this many rows, which {@link #put} then fills from left to right. */
    int reset(int count) {
        if (count * columns > cells.length) {
            cells = new int[count * columns * 2];
        }
        rows = count;
        next = 0;
        return count;
    }

    IntRows put(int value) {
        cells[next++] = value;
        return this;
    }

    int rows() {
        return rows;
    }

    int get(int row, int column) {
        return cells[Objects.checkIndex(row, rows) * columns + column];
    }
}
