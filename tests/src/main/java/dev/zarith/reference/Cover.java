package dev.zarith.reference;

import dev.zarith.core.math.GridBox;
import java.util.BitSet;
import java.util.List;

/** What a shape covers of one side of its cell, in 16 x 16 squares. */
final class Cover {
    private static final int SQUARES = 256;
    private static final float SLACK = 1e-4f;

    private final BitSet whole = new BitSet(SQUARES);
    private final BitSet touched = new BitSet(SQUARES);

    Cover(List<GridBox> shape, int side) {
        int axis = Sides.axis(side);
        float plane = Sides.sign(side) > 0 ? 1 - SLACK : SLACK;
        for (GridBox box : shape) {
            float[] min = {box.minX(), box.minY(), box.minZ()};
            float[] max = {box.maxX(), box.maxY(), box.maxZ()};
            if (min[axis] <= plane && plane <= max[axis]) {
                int u = Sides.across(side);
                int v = Sides.along(side);
                add(min[u] * 16, max[u] * 16, min[v] * 16, max[v] * 16);
            }
        }
    }

    boolean isFull() {
        return whole.cardinality() == SQUARES;
    }

    boolean isEmpty() {
        return touched.isEmpty();
    }

    /** Whether the face {@code other}, which lies against this one, is left with nothing to show. */
    boolean hides(Cover other) {
        BitSet showing = (BitSet) other.touched.clone();
        showing.andNot(whole);
        return isFull() || (!other.isEmpty() && showing.isEmpty());
    }

    /** Whether the two together leave no gap. */
    boolean closesWith(Cover other) {
        BitSet both = (BitSet) whole.clone();
        both.or(other.whole);
        return both.cardinality() == SQUARES;
    }

    private void add(float minU, float maxU, float minV, float maxV) {
        for (int square = 0; square < SQUARES; square++) {
            int u = square % 16;
            int v = square / 16;
            if (minU <= u + SLACK && maxU >= u + 1 - SLACK && minV <= v + SLACK && maxV >= v + 1 - SLACK) {
                whole.set(square);
            }
            if (minU < u + 1 - SLACK && maxU > u + SLACK && minV < v + 1 - SLACK && maxV > v + SLACK) {
                touched.set(square);
            }
        }
    }
}
