// Generated from native/bridge/src/ops. To refresh it: ./dev bindings
package dev.zarith.core.bridge.generated;

import dev.zarith.core.bridge.call.Callee;
import dev.zarith.core.bridge.call.Request;
import dev.zarith.core.bytes.ByteReader;
import dev.zarith.core.math.Pos;
import dev.zarith.core.math.Side;
import dev.zarith.core.math.Vec3;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/// Calls the operations of `zarith_bridge::ops::server::vehicles`.
@SuppressWarnings("ArrayRecordComponent")
public class VehiclesCalls {
    private final Callee callee;

    public VehiclesCalls(Callee callee) {
        this.callee = callee;
    }

    /// Replaces a group's seat and wheels, or with no plan takes them off.
    public final void set(int group, @Nullable Plan plan) {
        Request out = callee.request();
        out.i32(group);
        out.bool(plan != null);
        if (plan != null) {
            plan.write(out);
        }
        callee.call(0x7eb2fd36, true, null);
    }

    /// The car of `/zarith car`, which faces south.
    public final StockCar stockCar() {
        callee.request();
        ByteReader in = callee.call(0x63c39028, true, null);
        return StockCar.read(in);
    }

    /// Nothing unless the group is a vehicle.
    public final @Nullable VehicleStatus status(int group) {
        Request out = callee.request();
        out.i32(group);
        ByteReader in = callee.call(0x0f79b7d8, false, null);
        return in.bool() ? VehicleStatus.read(in) : null;
    }

    /// What a dashboard shows. The speed is in m/s, and negative backward. Gear -1 is reverse, and 0 neutral.
    public record Gauges(double speed, double rpm, int gear) {

        public static Gauges read(ByteReader in) {
            return new Gauges(in.f64(), in.f64(), (byte) in.u8());
        }
    }

    /// A vehicle to build. Settings go by their names, and those left out keep their defaults. With no list of
    /// `wheels` it gets wheels that suit its blocks.
    public record Plan(@Nullable Vec3 seat, Side facing, int wheelState, Map<String, Double> settings, @Nullable List<Map<String, Double>> wheels) {

        void write(Request out) {
            out.bool(seat != null);
            if (seat != null) {
                seat.writeFloats(out);
            }
            out.u8(facing.index());
            out.state(wheelState);
            out.varint(settings.size());
            for (var settings_ : settings.entrySet()) {
                out.string(settings_.getKey());
                out.f64(settings_.getValue());
            }
            out.bool(wheels != null);
            if (wheels != null) {
                out.varint(wheels.size());
                for (var wheels_ : wheels) {
                    out.varint(wheels_.size());
                    for (var wheels__ : wheels_.entrySet()) {
                        out.string(wheels__.getKey());
                        out.f64(wheels__.getValue());
                    }
                }
            }
        }
    }

    /// Where its blocks and its seat are.
    public record StockCar(List<Pos> blocks, Vec3 seat) {

        public static StockCar read(ByteReader in) {
            return new StockCar(in.list(in_ -> Pos.read(in_)), Vec3.readFloats(in));
        }
    }

    /// A vehicle as it is now.
    public record VehicleStatus(@Nullable Vec3 seat, Gauges gauges) {

        public static VehicleStatus read(ByteReader in) {
            return new VehicleStatus(in.bool() ? Vec3.readFloats(in) : null, Gauges.read(in));
        }
    }
}
