package dev.zarith.core.block;

import dev.zarith.core.bytes.ByteWriter;
import dev.zarith.core.math.Pos;
import java.util.Arrays;
import java.util.Objects;

/** Block states at grid positions, without an object for each. */
public final class BlockList {
    private static final int STRIDE = 4;

    private int[] values = new int[16 * STRIDE];
    private int size;

    public BlockList add(int x, int y, int z, int state) {
        int at = size * STRIDE;
        if (at == values.length) {
            values = Arrays.copyOf(values, at * 2);
        }
        values[at] = x;
        values[at + 1] = y;
        values[at + 2] = z;
        values[at + 3] = state;
        size++;
        return this;
    }

    public BlockList add(Pos position, int state) {
        return add(position.x(), position.y(), position.z(), state);
    }

    public int size() {
        return size;
    }

    public int x(int index) {
        return value(index, 0);
    }

    public int y(int index) {
        return value(index, 1);
    }

    public int z(int index) {
        return value(index, 2);
    }

    public int state(int index) {
        return value(index, 3);
    }

    /** Appends a count, then x, y, z and the state of each block. */
    public void write(ByteWriter out) {
        out.varint(size);
        for (int i = 0; i < size * STRIDE; i++) {
            out.i32(values[i]);
        }
    }

    private int value(int index, int field) {
        return values[Objects.checkIndex(index, size) * STRIDE + field];
    }
}
