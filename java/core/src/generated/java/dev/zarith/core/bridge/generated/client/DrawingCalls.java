// Generated from native/bridge/src/ops. To refresh it: ./dev bindings
package dev.zarith.core.bridge.generated.client;

import dev.zarith.core.bridge.call.Callee;
import dev.zarith.core.bridge.call.Request;
import dev.zarith.core.bridge.frame.Camera;
import dev.zarith.core.bytes.ByteReader;
import dev.zarith.core.bytes.ByteWriter;
import java.nio.ByteBuffer;
import org.jspecify.annotations.Nullable;

/// Calls the operations of `zarith_bridge::ops::client::drawing`.
@SuppressWarnings("ArrayRecordComponent")
public class DrawingCalls {
    private final Callee callee;

    public DrawingCalls(Callee callee) {
        this.callee = callee;
    }

    /// Brings a group's vertices up to date. Unless `micros` is negative, it leaves for later what takes
    /// longer than that, and starts at the bricks nearest the eye.
    public final ByteReader fill(ByteBuffer vertices, int group, double eyeX, double eyeY, double eyeZ, int micros) {
        Request out = callee.request();
        out.i32(group);
        out.f64(eyeX);
        out.f64(eyeY);
        out.f64(eyeZ);
        out.i32(micros);
        ByteReader in = callee.call(0x17cad14f, true, vertices);
        return in;
    }

    /// The same with packed quads for the vertex shader, which a move does not change.
    public final ByteReader pack(ByteBuffer vertices, int group, double eyeX, double eyeY, double eyeZ, int micros) {
        Request out = callee.request();
        out.i32(group);
        out.f64(eyeX);
        out.f64(eyeY);
        out.f64(eyeZ);
        out.i32(micros);
        ByteReader in = callee.call(0xd23e8d7f, true, vertices);
        return in;
    }

    /// Answers what `fill` has needed for a group, list by list.
    public final void supply(int group, ByteWriter supplies) {
        Request out = callee.request();
        out.i32(group);
        out.bytes(supplies.buffer(), 0, supplies.length());
        callee.call(0xd698c4cd, true, null);
    }

    /// Advances playback, break predictions and relighting. Gives the groups that it then holds, ascending.
    public final ByteReader tick() {
        callee.request();
        ByteReader in = callee.call(0xe81db3b4, false, null);
        return in;
    }

    /// Every group that has arrived whole, ascending, as drawn so long after the last tick.
    public final ByteReader survey(double partialTick) {
        Request out = callee.request();
        out.f64(partialTick);
        ByteReader in = callee.call(0x8a2e4c2b, false, null);
        return in;
    }

    /// The same for one.
    public final ByteReader view(int group, double partialTick) {
        Request out = callee.request();
        out.i32(group);
        out.f64(partialTick);
        ByteReader in = callee.call(0x813dec68, false, null);
        return in;
    }

    /// The nearest block that a ray meets: its group, cell, state and position; the side; the point in the grid
    /// and in the world, the distance, and whether it is a fire on that side of the block.
    public final ByteReader pick(double x, double y, double z, double towardX, double towardY, double towardZ, double reach, double partialTick, int[] skipped) {
        Request out = callee.request();
        out.f64(x);
        out.f64(y);
        out.f64(z);
        out.f64(towardX);
        out.f64(towardY);
        out.f64(towardZ);
        out.f64(reach);
        out.f64(partialTick);
        out.varint(skipped.length);
        for (var skipped_ : skipped) {
            out.i32(skipped_);
        }
        ByteReader in = callee.call(0x547899c8, false, null);
        return in;
    }

    /// What the camera can see of a group, or without one everything: runs of quads, each with its
    /// layer, the first quad and their number; special blocks, each with its packed light.
    public final ByteReader draw(int group, double partialTick, @Nullable Camera camera) {
        Request out = callee.request();
        out.i32(group);
        out.f64(partialTick);
        out.bool(camera != null);
        if (camera != null) {
            camera.write(out);
        }
        ByteReader in = callee.call(0x22a60354, false, null);
        return in;
    }

    /// Says that the light or the blocks of sections have changed.
    public final void invalidateLight(ByteWriter sections) {
        Request out = callee.request();
        out.bytes(sections.buffer(), 0, sections.length());
        callee.call(0x2b0573f5, false, null);
    }

    /// Drops a group's mesh.
    public final void forgetMesh(int group) {
        Request out = callee.request();
        out.i32(group);
        callee.call(0x5c646b4d, false, null);
    }

    /// Drops all that was supplied about states, and every mesh, as is due after a resource reload.
    public final void forgetStates() {
        callee.request();
        callee.call(0x8df7980c, false, null);
    }

    /// `face_shades` holds a brightness for each side. If anything differs, all is meshed afresh.
    public final void setSettings(boolean smoothLight, float[] faceShades) {
        Request out = callee.request();
        out.bool(smoothLight);
        out.floats(faceShades);
        callee.call(0x2a03dda0, false, null);
    }

    /// Sets how many threads share large meshing jobs, the calling one included. At first it is 1.
    public final void setThreads(int threads) {
        Request out = callee.request();
        out.i32(threads);
        callee.call(0xf03156b5, false, null);
    }

    public static final int FILLED_ABSENT = 0;
    public static final int FILLED_DONE = 1;
    public static final int FILLED_GROW = 2;
    public static final int FILLED_NEEDS = 3;
}
