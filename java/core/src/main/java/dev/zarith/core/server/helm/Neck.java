package dev.zarith.core.server.helm;

import dev.zarith.core.math.Pos;
import java.util.Arrays;
import java.util.BitSet;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/**
 * Finds where a build touches something larger: the fewest joints that part the helm's surroundings from where the
 * search gave up. That is a minimum cut, found by sending one unit of flow after another through the joints.
 */
final class Neck {
    /** The helm's surroundings start with this many blocks, and grow until the cut lies well beyond them. */
    private static final int FIRST_CORE = 8;

    private static final int MAX_JOINTS = 160;
    private static final int WAYS = Joints.STEPS.size();
    private static final int[] BACK = Joints.STEPS.stream()
            .mapToInt(step -> Joints.STEPS.indexOf(Pos.ZERO.minus(step)))
            .toArray();

    private final List<Pos> cells;
    private final int firstOpen;

    /** By cell and step. */
    private final int[] neighbours;

    private final byte[] flow;

    /** The joint by which the last search reached each cell. */
    private final int[] reachedBy;

    private final BitSet reached = new BitSet();

    /** {@code cells} are nearest to the helm first, and the last {@code open} of them may lead to more. */
    Neck(List<Pos> cells, int open) {
        this.cells = cells;
        firstOpen = cells.size() - open;
        Map<Pos, Integer> numbers = new HashMap<>();
        cells.forEach(cell -> numbers.put(cell, numbers.size()));
        neighbours = new int[cells.size() * WAYS];
        Arrays.setAll(
                neighbours,
                joint -> numbers.getOrDefault(cells.get(joint / WAYS).plus(Joints.STEPS.get(joint % WAYS)), -1));
        flow = new byte[neighbours.length];
        reachedBy = new int[cells.size()];
    }

    /** The first block beyond the neck, or with no neck, the farthest block. */
    Pos find() {
        int joints = 0;
        for (int core = FIRST_CORE; core < firstOpen / 2; core *= 2) {
            while (joints < MAX_JOINTS && sendOne(core)) {
                joints++;
            }
            if (joints < MAX_JOINTS && isNeck(core, joints)) {
                return cells.get(reached.nextClearBit(0));
            }
        }
        return cells.getLast();
    }

    /** A cut that hugs the core only shows how small the core is. */
    private boolean isNeck(int core, int joints) {
        return reached.cardinality() >= 2 * core || joints * joints <= reached.cardinality();
    }

    private boolean sendOne(int core) {
        int[] queue = new int[cells.size()];
        Arrays.setAll(queue, cell -> cell);
        reached.clear();
        reached.set(0, core);
        for (int head = 0, tail = core; head < tail; head++) {
            int cell = queue[head];
            if (cell >= firstOpen) {
                for (int at = cell; at >= core; at = reachedBy[at] / WAYS) {
                    flow[reachedBy[at]]++;
                    flow[at * WAYS + BACK[reachedBy[at] % WAYS]]--;
                }
                return true;
            }
            for (int joint = cell * WAYS; joint < (cell + 1) * WAYS; joint++) {
                int next = neighbours[joint];
                if (next >= 0 && flow[joint] < 1 && !reached.get(next)) {
                    reached.set(next);
                    reachedBy[next] = joint;
                    queue[tail++] = next;
                }
            }
        }
        return false;
    }
}
