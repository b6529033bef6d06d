// Generated from native/bridge/src/ops. To refresh it: ./dev bindings
package dev.zarith.core.bridge.generated.client;

import dev.zarith.core.bridge.call.Callee;
import dev.zarith.core.bridge.call.Request;
import dev.zarith.core.bridge.generated.VehiclesCalls;
import dev.zarith.core.bytes.ByteReader;
import dev.zarith.core.constants.Drive;
import dev.zarith.core.math.Pos;
import dev.zarith.core.math.Vec3;
import java.util.List;
import org.jspecify.annotations.Nullable;

/// Calls the operations of `zarith_bridge::ops::client::driving`.
@SuppressWarnings("ArrayRecordComponent")
public class DrivingCalls {
    private final Callee callee;

    public DrivingCalls(Callee callee) {
        this.callee = callee;
    }

    /// Says what the driver asks for, and how many gears to shift up. Only a change is sent. Gives nothing if
    /// the group has no driver's seat.
    public final @Nullable Cockpit drive(int group, Controls controls, int shifts) {
        Request out = callee.request();
        out.i32(group);
        controls.write(out);
        out.i32(shifts);
        ByteReader in = callee.call(0x22c14ea7, false, null);
        return in.bool() ? Cockpit.read(in) : null;
    }

    /// The vehicles whose drives are at work.
    public final List<Running> running() {
        callee.request();
        ByteReader in = callee.call(0x6d8b3e18, false, null);
        return in.list(in_ -> Running.read(in_));
    }

    /// Nothing unless the group has a helm.
    public final @Nullable HelmView helm(int group) {
        Request out = callee.request();
        out.i32(group);
        ByteReader in = callee.call(0xe14a0807, false, null);
        return in.bool() ? HelmView.read(in) : null;
    }

    /// As `wheels`, for the pieces of the wheel on a helm. The state means nothing.
    public final ByteReader helmWheel(int group, double partialTick) {
        Request out = callee.request();
        out.i32(group);
        out.f64(partialTick);
        ByteReader in = callee.call(0xa3014d30, false, null);
        return in;
    }

    /// Says that the player has left the seat.
    public final void stopDriving() {
        callee.request();
        callee.call(0x4504e55d, false, null);
    }

    /// The state of a group's wheels, and for each of their blocks where the model's x, y, z and corner
    /// are in the grid.
    public final ByteReader wheels(int group, double partialTick) {
        Request out = callee.request();
        out.i32(group);
        out.f64(partialTick);
        ByteReader in = callee.call(0xff0b559f, false, null);
        return in;
    }

    /// What a driver knows of their vehicle. The height is that of the seat, and the bearing in degrees from north to east.
    public record Cockpit(VehiclesCalls.Gauges gauges, Drive drive, boolean flies, double height, double bearing) {

        public static Cockpit read(ByteReader in) {
            return new Cockpit(VehiclesCalls.Gauges.read(in), in.choice(Drive.ALL), in.bool(), in.f64(), in.f64());
        }
    }

    /// Each number is from -1 to 1.
    public record Controls(float accelerate, float right, boolean handbrake, float lift) {

        public void write(Request out) {
            out.f32(accelerate);
            out.f32(right);
            out.bool(handbrake);
            out.f32(lift);
        }
    }

    /// A helm's block, and the entity that sits at it.
    public record HelmView(Pos block, @Nullable Integer helmsman) {

        public static HelmView read(ByteReader in) {
            return new HelmView(Pos.read(in), in.bool() ? in.i32() : null);
        }
    }

    /// The place is that of the driver's seat, in the world.
    public record Running(Drive drive, VehiclesCalls.Gauges gauges, Vec3 place) {

        public static Running read(ByteReader in) {
            return new Running(in.choice(Drive.ALL), VehiclesCalls.Gauges.read(in), Vec3.read(in));
        }
    }
}
