package dev.zarith.core.bridge.frame;

import dev.zarith.core.bytes.ByteWriter;

/** Where a frame is seen from. Keep one, and set it each frame. */
public final class Camera {
    private final float[] viewProjection = new float[16];
    private double x;
    private double y;
    private double z;

    /** Puts the eye at a world position. */
    public Camera moveTo(double eyeX, double eyeY, double eyeZ) {
        x = eyeX;
        y = eyeY;
        z = eyeZ;
        return this;
    }

    /** The matrix itself, to write into by columns: a perspective projection of world positions minus the eye. */
    public float[] viewProjection() {
        return viewProjection;
    }

    public void write(ByteWriter out) {
        out.f64(x).f64(y).f64(z).floats(viewProjection);
    }
}
