// Generated from native/bridge/src/ops. To refresh it: ./dev bindings
package dev.zarith.core.bridge.generated;

import dev.zarith.core.bridge.call.Callee;
import dev.zarith.core.bridge.call.Request;
import dev.zarith.core.bytes.ByteReader;
import dev.zarith.core.math.Pos;
import dev.zarith.core.math.Vec3;
import java.util.List;
import org.jspecify.annotations.Nullable;

/// Calls the operations of `zarith_bridge::ops::server::floating`.
@SuppressWarnings("ArrayRecordComponent")
public class FloatingCalls {
    private final Callee callee;

    public FloatingCalls(Callee callee) {
        this.callee = callee;
    }

    /// Has a group float level at a height of its grid or, failing that, with the helm's deck dry. Gives false
    /// for what is too heavy to be a boat.
    public final boolean trim(int group, Pos helm, @Nullable Double waterline) {
        Request out = callee.request();
        out.i32(group);
        helm.write(out);
        out.bool(waterline != null);
        if (waterline != null) {
            out.f64(waterline);
        }
        ByteReader in = callee.call(0x3d4a6c4a, false, null);
        return in.bool();
    }

    /// How an entity stands in a room, if it is in one. One that `trails` has not moved with its group in the last tick.
    public final @Nullable Bilge bilge(Vec3 feet, double eyeHeight, boolean trails) {
        Request out = callee.request();
        feet.write(out);
        out.f64(eyeHeight);
        out.bool(trails);
        ByteReader in = callee.call(0xfb34ac46, false, null);
        return in.bool() ? Bilge.read(in) : null;
    }

    /// Sets whether flowing water and lava push groups.
    public final void setCurrents(boolean areOn) {
        Request out = callee.request();
        out.bool(areOn);
        callee.call(0x59a67e51, false, null);
    }

    /// Says who stands or sits on groups, in place of all that was said before.
    public final void weighRiders(List<RiderWeight> riders) {
        Request out = callee.request();
        out.varint(riders.size());
        for (var riders_ : riders) {
            riders_.write(out);
        }
        callee.call(0x45a07800, false, null);
    }

    /// Whether a group has been trimmed.
    public final boolean isTrimmed(int group) {
        Request out = callee.request();
        out.i32(group);
        ByteReader in = callee.call(0x593074e9, false, null);
        return in.bool();
    }

    /// How deep an entity stands in a room's water, and between which heights above its feet the world's fluids count.
    public record Bilge(double depth, boolean coversEyes, double seaFrom, double seaTo) {

        public static Bilge read(ByteReader in) {
            return new Bilge(in.f64(), in.bool(), in.f64(), in.f64());
        }
    }

    /// Someone at a spot of a group's grid.
    public record RiderWeight(int group, Vec3 spot, double kilograms) {

        public void write(Request out) {
            out.i32(group);
            spot.write(out);
            out.f64(kilograms);
        }
    }
}
