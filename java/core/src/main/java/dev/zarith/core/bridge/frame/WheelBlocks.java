package dev.zarith.core.bridge.frame;

import dev.zarith.core.bytes.ByteReader;
import java.util.Objects;

/** The blocks that one vehicle's wheels are drawn as in one frame: two for each wheel. The client reuses it. */
public final class WheelBlocks {
    private static final int MATRIX = 16;

    private float[] matrices = {};
    private int state;
    private int count;

    /** The state of them all. */
    public int state() {
        return state;
    }

    public int count() {
        return count;
    }

    /** Writes the 4 x 4 matrix, by columns, that takes a block's model into the grid's frame. Returns {@code into}. */
    public float[] matrix(int block, float[] into) {
        System.arraycopy(matrices, Objects.checkIndex(block, count) * MATRIX, into, 0, MATRIX);
        return into;
    }

    public WheelBlocks read(ByteReader in) {
        state = in.i32();
        count = in.count();
        if (matrices.length < count * MATRIX) {
            matrices = new float[count * MATRIX];
        }
        for (int i = 0; i < count * MATRIX; i++) {
            float lastRow = i % MATRIX == MATRIX - 1 ? 1 : 0;
            matrices[i] = i % 4 < 3 ? in.f32() : lastRow;
        }
        return this;
    }
}
