package dev.zarith.core.server.physics;

import dev.zarith.core.math.GridBox;
import dev.zarith.core.math.Pos;
import dev.zarith.core.math.Pose;
import dev.zarith.core.math.Vec3;
import java.util.ArrayList;
import java.util.List;

/** A box of a group's block in the world. It meets an upright box unless one of 15 axes separates the two. */
record TurnedBox(Frame frame, Vec3 centre, Vec3 half) {
    /** Boxes that overlap by no more than this only touch, as a lift does the walls of its shaft. */
    private static final double SKIN = 0.005;

    private static final double ROUNDING = 1e-7;
    private static final List<Vec3> UPRIGHT = List.of(new Vec3(1, 0, 0), new Vec3(0, 1, 0), new Vec3(0, 0, 1));

    /** The lowest corner of its bounds, less the skin. */
    Vec3 min() {
        return centre.minus(extent());
    }

    Vec3 max() {
        return centre.plus(extent());
    }

    /** Whether it enters an upright box on its way to {@code end}. If it starts inside, whether it ends up deeper. */
    boolean runsInto(TurnedBox end, Vec3 middle, Vec3 halfSize) {
        double depth = depthIn(middle, halfSize);
        if (depth > SKIN) {
            return end.depthIn(middle, halfSize) > depth + ROUNDING;
        }
        Vec3 move = end.centre.minus(centre);
        double enters = 0;
        double leaves = 1;
        for (Vec3 axis : end.frame.axes) {
            double room = end.reach(axis) + reach(UPRIGHT, halfSize, axis) - SKIN;
            double offset = centre.minus(middle).dot(axis);
            double speed = move.dot(axis);
            if (speed != 0) {
                enters = Math.max(enters, (-Math.copySign(room, speed) - offset) / speed);
                leaves = Math.min(leaves, (Math.copySign(room, speed) - offset) / speed);
            } else if (Math.abs(offset) >= room) {
                return false;
            }
        }
        return enters < leaves;
    }

    /** How far it would have to move to get out. Negative if it is outside. */
    private double depthIn(Vec3 middle, Vec3 halfSize) {
        double depth = Double.POSITIVE_INFINITY;
        for (Vec3 axis : frame.axes) {
            double apart = Math.abs(centre.minus(middle).dot(axis));
            depth = Math.min(depth, reach(axis) + reach(UPRIGHT, halfSize, axis) - apart);
        }
        return depth;
    }

    private Vec3 extent() {
        return new Vec3(reach(UPRIGHT.get(0)) - SKIN, reach(UPRIGHT.get(1)) - SKIN, reach(UPRIGHT.get(2)) - SKIN);
    }

    private double reach(Vec3 axis) {
        return reach(frame.edges, half, axis);
    }

    private static double reach(List<Vec3> edges, Vec3 half, Vec3 axis) {
        return half.x() * Math.abs(edges.get(0).dot(axis))
                + half.y() * Math.abs(edges.get(1).dot(axis))
                + half.z() * Math.abs(edges.get(2).dot(axis));
    }

    /** What all the boxes of a group at one pose share. */
    static final class Frame {
        private final Pose pose;
        private final List<Vec3> edges;
        private final List<Vec3> axes = new ArrayList<>(UPRIGHT);

        Frame(Pose pose) {
            this.pose = pose;
            edges = UPRIGHT.stream().map(pose.rotation()::apply).toList();
            axes.addAll(edges);
            edges.stream()
                    .flatMap(edge -> UPRIGHT.stream().map(edge::cross))
                    .filter(across -> across.length() > ROUNDING)
                    .forEach(across -> axes.add(across.times(1 / across.length())));
        }

        TurnedBox place(Pos cell, GridBox box) {
            return new TurnedBox(
                    this,
                    pose.toWorld(cell.corner().plus(box.centre())),
                    box.size().times(0.5));
        }
    }
}
