package dev.zarith.core.bridge.frame;

import dev.zarith.core.bytes.ByteReader;
import dev.zarith.core.math.Pos;
import dev.zarith.core.math.Side;
import dev.zarith.core.math.Vec3;
import org.jspecify.annotations.Nullable;

/** Where a ray met a block. The client reuses it; the methods that take no axis make copies to keep. */
public final class Hit {
    private final int[] position = new int[3];
    private final double[] localPoint = new double[3];
    private final double[] point = new double[3];
    private int group;
    private int cell;
    private int state;
    private Side side = Side.UP;
    private double distance;
    private boolean isFire;

    public int group() {
        return group;
    }

    public int cell() {
        return cell;
    }

    public int state() {
        return state;
    }

    /** The side that the ray came through, in the grid's frame. */
    public Side side() {
        return side;
    }

    /** How far along the ray it is. */
    public double distance() {
        return distance;
    }

    /** Whether the ray met a fire. The block is then one that holds the fire, on its {@link #side}. */
    public boolean isFire() {
        return isFire;
    }

    /** The fire's position in the grid. */
    public @Nullable Pos fire() {
        return isFire ? outlined() : null;
    }

    /** The grid position to outline: the fire's, or else the block's. */
    public Pos outlined() {
        return isFire ? position().beside(side) : position();
    }

    /** The block's position in the grid. */
    public Pos position() {
        return new Pos(position[0], position[1], position[2]);
    }

    /** The point in the grid's frame. */
    public Vec3 localPoint() {
        return new Vec3(localPoint[0], localPoint[1], localPoint[2]);
    }

    /** The point in the world. */
    public Vec3 point() {
        return new Vec3(point[0], point[1], point[2]);
    }

    public double point(int axis) {
        return point[axis];
    }

    public Hit read(ByteReader in) {
        group = in.i32();
        cell = in.i32();
        state = in.i32();
        for (int axis = 0; axis < 3; axis++) {
            position[axis] = in.i32();
        }
        side = Side.read(in);
        readPoint(in, localPoint);
        readPoint(in, point);
        distance = in.f64();
        isFire = in.bool();
        return this;
    }

    private static void readPoint(ByteReader in, double[] point) {
        for (int axis = 0; axis < 3; axis++) {
            point[axis] = in.f64();
        }
    }
}
