package dev.zarith.core.bridge.frame;

import java.time.Duration;

/** The time that meshing and relighting may take in one frame, shared by all groups. */
public final class FrameBudget {
    private final long nanosPerFrame;
    private long nanosLeft;
    private final double[] eye = new double[3];

    public FrameBudget(Duration perFrame) {
        nanosPerFrame = perFrame.toNanos();
        nanosLeft = nanosPerFrame;
    }

    /** Begins the next frame. */
    public void renew() {
        nanosLeft = nanosPerFrame;
    }

    /** Bricks nearest this point of the world go first. */
    public void moveEye(double x, double y, double z) {
        eye[0] = x;
        eye[1] = y;
        eye[2] = z;
    }

    public void spendSince(long start) {
        nanosLeft -= System.nanoTime() - start;
    }

    /** What is left for an update that began at {@code start}. */
    public int microsLeft(long start) {
        return Math.clamp((nanosLeft - (System.nanoTime() - start)) / 1000, 0, Integer.MAX_VALUE);
    }

    /** Along an axis from 0 to 2. */
    public double eye(int axis) {
        return eye[axis];
    }
}
