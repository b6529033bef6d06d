package dev.zarith.reference;

import dev.zarith.core.block.BlockList;
import java.util.IntSummaryStatistics;
import java.util.List;
import java.util.function.IntUnaryOperator;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** A group's blocks in one flat array, with air around them so that no look at a neighbour needs a bounds check. */
public final class Volume {
    /** Smooth light looks two cells out; the third is where flooding stops. */
    static final int MARGIN = 3;

    /** The grid position of cell 0, by axis. */
    final int[] corner = new int[3];

    final int[] size = new int[3];
    /** What a step along each axis adds to a cell's index. */
    final int[] strides;
    /** What a step to each side adds. */
    final int[] steps;
    /** The number of each cell's {@link Look}. */
    final char[] looks;

    /** {@code blocks} must hold at least one. */
    public Volume(BlockList blocks) {
        List<IntSummaryStatistics> spans = Stream.<IntUnaryOperator>of(blocks::x, blocks::y, blocks::z)
                .map(axis -> IntStream.range(0, blocks.size()).map(axis).summaryStatistics())
                .toList();
        for (int axis = 0; axis < 3; axis++) {
            corner[axis] = spans.get(axis).getMin() - MARGIN;
            size[axis] = spans.get(axis).getMax() + 1 + MARGIN - corner[axis];
        }
        strides = new int[] {1, size[0] * size[2], size[0]};
        steps = IntStream.range(0, Sides.COUNT)
                .map(side -> Sides.sign(side) * strides[Sides.axis(side)])
                .toArray();
        looks = new char[Math.multiplyExact(strides[1], size[1])];
        for (int i = 0; i < blocks.size(); i++) {
            int cell = cell(blocks.x(i) - corner[0], blocks.y(i) - corner[1], blocks.z(i) - corner[2]);
            looks[cell] = (char) (blocks.state(i) + 1);
        }
    }

    /** The coordinates count from {@link #corner}. */
    int cell(int x, int y, int z) {
        return x + y * strides[1] + z * strides[2];
    }
}
