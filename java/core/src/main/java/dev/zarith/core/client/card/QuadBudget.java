package dev.zarith.core.client.card;

import java.util.Arrays;

/** Shares out the quads that a frame may hand to the game one by one. When they run short, the nearest go first. */
public final class QuadBudget {
    private final int limit;

    /** This frame's requests, each with its distance above its number of quads, so that they sort by the first. */
    private long[] requests = new long[16];

    private int count;
    private long asked;
    private int left;

    /** Groups beyond this distance did not all fit in the last frame, and share what the others left over. */
    private float horizon = Float.POSITIVE_INFINITY;

    private int leftBeyond;

    public QuadBudget(int limit) {
        this.limit = limit;
        left = limit;
    }

    /** How many of its {@code quads} a group may have. */
    public int take(float distance, int quads) {
        requests = count < requests.length ? requests : Arrays.copyOf(requests, 2 * count);
        requests[count++] = (long) Float.floatToIntBits(distance) << Integer.SIZE | quads;
        asked += quads;
        int given = Math.min(quads, distance > horizon ? Math.min(left, leftBeyond) : left);
        leftBeyond -= distance > horizon ? given : 0;
        left -= given;
        return given;
    }

    /** Begins the next frame, and returns whether the last one ran short. */
    public boolean renew() {
        boolean wasShort = asked > limit;
        horizon = Float.POSITIVE_INFINITY;
        if (wasShort) {
            Arrays.sort(requests, 0, count);
            leftBeyond = limit;
            int first = 0;
            while ((int) requests[first] <= leftBeyond) {
                leftBeyond -= (int) requests[first++];
            }
            // The nearest group always comes first, even if it is too large itself.
            if (first == 0) {
                leftBeyond = 0;
                first++;
            }
            horizon = first == count ? horizon : (distance(first - 1) + distance(first)) / 2;
        }
        count = 0;
        asked = 0;
        left = limit;
        return wasShort;
    }

    private float distance(int request) {
        return Float.intBitsToFloat((int) (requests[request] >> Integer.SIZE));
    }
}
