package dev.zarith.core.client.card;

/** When and from where in the world a frame is seen. It is reused. */
public final class Eye {
    double partialTick;
    double x;
    double y;
    double z;
    boolean culls;

    /** With {@code leavesOut}, quads that face away from it are not needed. */
    public Eye set(double time, double eyeX, double eyeY, double eyeZ, boolean leavesOut) {
        partialTick = time;
        x = eyeX;
        y = eyeY;
        z = eyeZ;
        culls = leavesOut;
        return this;
    }
}
