package dev.zarith.core.bridge;

import dev.zarith.core.bytes.ByteWriter;
import java.time.Duration;

/** The time that meshing and relighting may take in one frame, shared by all groups. */
public final class FrameBudget {
    private final long nanosPerFrame;
    private long nanosLeft;
    private double eyeX;
    private double eyeY;
    private double eyeZ;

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
        eyeX = x;
        eyeY = y;
        eyeZ = z;
    }

    void spendSince(long start) {
        nanosLeft -= System.nanoTime() - start;
    }

    /** Writes the eye, and what is left for an update that began at {@code start}. */
    void write(ByteWriter out, long start) {
        long micros = (nanosLeft - (System.nanoTime() - start)) / 1000;
        out.f64(eyeX).f64(eyeY).f64(eyeZ).i32(Math.clamp(micros, 0, Integer.MAX_VALUE));
    }
}
