package dev.zarith.gl;

import dev.zarith.core.math.Rotation;
import dev.zarith.core.math.Vec3;

/** The game's default field of view, on a 16:9 screen. */
public final class Lens {
    private static final double ZOOM = 1 / Math.tan(Math.toRadians(70) / 2);
    private static final double ASPECT = 16.0 / 9;
    private static final double NEAR = 0.05;
    private static final double FAR = 2048;

    private Lens() {}

    /** The view and the projection of positions less the eye, for a camera that is not rolled. */
    public static float[] along(Vec3 look) {
        Rotation turn = Rotation.about(new Vec3(0, 1, 0), Math.atan2(-look.x(), -look.z()))
                .after(Rotation.about(new Vec3(1, 0, 0), Math.asin(look.y() / look.length())));
        Vec3[] axes = {new Vec3(1, 0, 0), new Vec3(0, 1, 0), new Vec3(0, 0, 1)};
        float[] matrix = new float[16];
        for (int column = 0; column < 3; column++) {
            Vec3 seen = turn.inverse().apply(axes[column]);
            matrix[4 * column] = (float) (seen.x() * ZOOM / ASPECT);
            matrix[4 * column + 1] = (float) (seen.y() * ZOOM);
            matrix[4 * column + 2] = (float) (seen.z() * (FAR + NEAR) / (NEAR - FAR));
            matrix[4 * column + 3] = (float) -seen.z();
        }
        matrix[14] = (float) (2 * FAR * NEAR / (NEAR - FAR));
        return matrix;
    }
}
