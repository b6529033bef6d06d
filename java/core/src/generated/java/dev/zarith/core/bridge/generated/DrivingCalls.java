// Generated from native/bridge/src/ops. To refresh it: ./dev bindings
package dev.zarith.core.bridge.generated;

import dev.zarith.core.bridge.call.Callee;
import dev.zarith.core.bridge.call.Request;
import dev.zarith.core.bytes.ByteReader;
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
        ByteReader in = callee.call(0xe88307d8, false, null);
        return in.bool() ? Cockpit.read(in) : null;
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

    /// What a driver knows of their vehicle.
    public record Cockpit(VehiclesCalls.Gauges gauges, boolean hovers) {

        public static Cockpit read(ByteReader in) {
            return new Cockpit(VehiclesCalls.Gauges.read(in), in.bool());
        }
    }

    /// Each number is from -1 to 1.
    public record Controls(float accelerate, float right, boolean handbrake, float lift) {

        void write(Request out) {
            out.f32(accelerate);
            out.f32(right);
            out.bool(handbrake);
            out.f32(lift);
        }
    }
}
