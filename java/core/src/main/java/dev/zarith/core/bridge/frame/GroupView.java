package dev.zarith.core.bridge.frame;

import dev.zarith.core.bytes.ByteReader;
import dev.zarith.core.math.GridBox;
import dev.zarith.core.math.WorldBox;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** A client's group at one moment. The client reuses it. */
public final class GroupView {
    private final DrawnPose pose = new DrawnPose();
    private final float[] bounds = new float[6];
    private int id;
    private int blocks;

    private boolean isVehicle;

    public int id() {
        return id;
    }

    public DrawnPose pose() {
        return pose;
    }

    /** How many are live, without those that the player has just broken. */
    public int blocks() {
        return blocks;
    }

    /** Whether it has a seat or wheels. */
    public boolean isVehicle() {
        return isVehicle;
    }

    /** Where its blocks start in the grid, along an axis from 0 to 2; 0 if there are none. */
    public float min(int axis) {
        return bounds[Objects.checkIndex(axis, 3)];
    }

    /** Where its blocks end in the grid, along an axis from 0 to 2; 0 if there are none. */
    public float max(int axis) {
        return bounds[3 + Objects.checkIndex(axis, 3)];
    }

    /** The box in the world around its blocks, to keep. Null if it has none. */
    public @Nullable WorldBox worldBounds() {
        return blocks == 0 ? null : WorldBox.around(toBox(), pose.toPose());
    }

    /** A copy of its bounds in the grid, to keep. */
    public GridBox toBox() {
        return new GridBox(min(0), min(1), min(2), max(0), max(1), max(2));
    }

    public GroupView read(ByteReader in) {
        id = in.i32();
        pose.read(in);
        blocks = in.i32();

        isVehicle = in.bool();
        boolean hasBounds = in.bool();
        for (int i = 0; i < bounds.length; i++) {
            bounds[i] = hasBounds ? in.f32() : 0;
        }
        return this;
    }
}
