package dev.zarith.core.client;

import dev.zarith.core.bridge.frame.DrawnPose;
import dev.zarith.core.bridge.frame.GroupView;

/** The box in the world that a group stays within in all frames between two ticks. */
public final class Extent {
    /** For models that reach out of their cell, and corners that swing out between two poses. */
    private static final double MARGIN = 1;

    private static final double DISTANCE_PER_EDGE = 64;
    private static final double LEAST_EDGE = 4;

    /** The lowest corner, then the highest. */
    private final double[] now = new double[6];

    private final double[] before = new double[6];
    private double meanEdge;

    Extent(GroupView view) {
        measure(view);
        advance();
    }

    /** Where it starts along an axis from 0 to 2. */
    public double min(int axis) {
        return Math.min(now[axis], before[axis]) - MARGIN;
    }

    /** Where it ends along an axis from 0 to 2. */
    public double max(int axis) {
        return Math.max(now[3 + axis], before[3 + axis]) + MARGIN;
    }

    /** Starts the next tick where this one ends. */
    void advance() {
        System.arraycopy(now, 0, before, 0, now.length);
    }

    void measure(GroupView view) {
        meanEdge = 0;
        for (int axis = 0; axis < 3; axis++) {
            now[axis] = view.pose().origin(axis);
            now[3 + axis] = now[axis];
            for (int gridAxis = 0; gridAxis < 3; gridAxis++) {
                double weight = matrixEntry(view.pose(), axis, gridAxis);
                now[axis] += Math.min(weight * view.min(gridAxis), weight * view.max(gridAxis));
                now[3 + axis] += Math.max(weight * view.min(gridAxis), weight * view.max(gridAxis));
            }
            meanEdge += (view.max(axis) - view.min(axis)) / 3.0;
        }
    }

    /** The edges are the grid's, so that turning changes nothing; the distance is to the box's nearest point. */
    boolean isInRange(double x, double y, double z, double scale) {
        double range = DISTANCE_PER_EDGE * Math.max(meanEdge, LEAST_EDGE) * scale;
        return squaredGap(0, x) + squaredGap(1, y) + squaredGap(2, z) < range * range;
    }

    double distanceToMiddle(double x, double y, double z) {
        double alongX = (now[0] + now[3]) / 2 - x;
        double alongY = (now[1] + now[4]) / 2 - y;
        double alongZ = (now[2] + now[5]) / 2 - z;
        return Math.sqrt(alongX * alongX + alongY * alongY + alongZ * alongZ);
    }

    private double squaredGap(int axis, double at) {
        double gap = Math.max(0, Math.max(now[axis] - at, at - now[3 + axis]));
        return gap * gap;
    }

    /** One entry of the rotation's matrix. */
    static double matrixEntry(DrawnPose pose, int row, int column) {
        double w = pose.rotation(3);
        double product = 2 * pose.rotation(row) * pose.rotation(column);
        if (row == column) {
            return product + 2 * w * w - 1;
        }
        double turn = 2 * w * pose.rotation(3 - row - column);
        return (row + 1) % 3 == column ? product - turn : product + turn;
    }
}
