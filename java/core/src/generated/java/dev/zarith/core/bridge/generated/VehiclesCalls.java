// Generated from native/bridge/src/ops. To refresh it: ./dev bindings
package dev.zarith.core.bridge.generated;

import dev.zarith.core.block.BlockList;
import dev.zarith.core.bridge.call.Callee;
import dev.zarith.core.bridge.call.Request;
import dev.zarith.core.bytes.ByteReader;
import dev.zarith.core.constants.Condition;
import dev.zarith.core.constants.Drive;
import dev.zarith.core.constants.Lack;
import dev.zarith.core.math.GridBox;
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
        callee.call(0xf7dcdb55, true, null);
    }

    /// What a helm would make of blocks that are no group yet. Its driver looks toward `facing`.
    public final Survey survey(BlockList blocks, Pos helm, Side facing) {
        Request out = callee.request();
        out.blocks(blocks);
        helm.write(out);
        out.u8(facing.index());
        ByteReader in = callee.call(0x36e243cb, true, null);
        return Survey.read(in);
    }

    /// The same for a group.
    public final Survey surveyGroup(int group, Pos helm, Side facing) {
        Request out = callee.request();
        out.i32(group);
        helm.write(out);
        out.u8(facing.index());
        ByteReader in = callee.call(0x8ebb2d98, true, null);
        return Survey.read(in);
    }

    /// Makes that vehicle of a group. It follows the group's blocks from now on.
    public final Survey fitHelm(int group, Pos helm, Side facing) {
        Request out = callee.request();
        out.i32(group);
        helm.write(out);
        out.u8(facing.index());
        ByteReader in = callee.call(0xe508433c, true, null);
        return Survey.read(in);
    }

    /// The blocks of a ready-made vehicle, which faces south.
    public final Stock stock(Drive drive) {
        Request out = callee.request();
        out.u8(drive.index());
        ByteReader in = callee.call(0x7ed5f07e, true, null);
        return Stock.read(in);
    }

    /// Where the driver of the stock car sits.
    public final Vec3 carSeat() {
        callee.request();
        ByteReader in = callee.call(0xd9e0038f, true, null);
        return Vec3.readFloats(in);
    }

    /// Makes a vehicle of a group of those blocks.
    public final void fitStock(int group, Drive drive, int wheelState) {
        Request out = callee.request();
        out.i32(group);
        out.u8(drive.index());
        out.state(wheelState);
        callee.call(0xbc299582, true, null);
    }

    /// Nothing unless the group is a vehicle.
    public final @Nullable VehicleStatus status(int group) {
        Request out = callee.request();
        out.i32(group);
        ByteReader in = callee.call(0xe75820ea, false, null);
        return in.bool() ? VehicleStatus.read(in) : null;
    }

    /// What a dashboard shows. The speed is in m/s, and negative backward. Gear -1 is reverse, and 0 neutral.
    /// Steering is from -1 to 1. Throttle and supply are from 0 to 1; supply is a boat's sails, an airship's load or
    /// a rocket's fuel.
    public record Gauges(double speed, double rpm, int gear, double steering, double throttle, double supply, Condition condition) {

        public static Gauges read(ByteReader in) {
            return new Gauges(in.f64(), in.f64(), (byte) in.u8(), in.f64(), in.f64(), in.f64(), in.choice(Condition.ALL));
        }
    }

    /// A vehicle to build. Settings go by their names, and those left out keep their defaults. With no list of
    /// `wheels` it gets wheels that suit its blocks. It always has a hull.
    public record Plan(@Nullable Vec3 seat, Side facing, int wheelState, Map<String, Double> settings, @Nullable List<Map<String, Double>> wheels, Map<String, Map<String, Double>> parts, List<Vec3> passengerSeats) {

        public void write(Request out) {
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
            out.varint(parts.size());
            for (var parts_ : parts.entrySet()) {
                out.string(parts_.getKey());
                out.varint(parts_.getValue().size());
                for (var parts_getValue_ : parts_.getValue().entrySet()) {
                    out.string(parts_getValue_.getKey());
                    out.f64(parts_getValue_.getValue());
                }
            }
            out.varint(passengerSeats.size());
            for (var passengerSeats_ : passengerSeats) {
                passengerSeats_.writeFloats(out);
            }
        }
    }

    /// `bay` is the room that it takes, whichever way it is turned about its middle.
    public record Stock(List<StockBlock> blocks, GridBox bay) {

        public static Stock read(ByteReader in) {
            return new Stock(in.list(in_ -> StockBlock.read(in_)), GridBox.read(in));
        }
    }

    /// The name is the game's, without a namespace.
    public record StockBlock(Pos position, String name) {

        public static StockBlock read(ByteReader in) {
            return new StockBlock(Pos.read(in), in.string());
        }
    }

    /// What a helm makes of a build, and why not more. The numbers are blocks.
    public record Survey(Drive drive, @Nullable Lack lack, int sails, int wheels, int air, int airNeeded) {

        public static Survey read(ByteReader in) {
            return new Survey(in.choice(Drive.ALL), in.bool() ? in.choice(Lack.ALL) : null, in.i32(), in.i32(), in.i32(), in.i32());
        }
    }

    /// A vehicle as it is now.
    public record VehicleStatus(@Nullable Vec3 seat, List<Vec3> passengerSeats, @Nullable Pos helm, Side facing, Drive drive, Gauges gauges) {

        public static VehicleStatus read(ByteReader in) {
            return new VehicleStatus(in.bool() ? Vec3.readFloats(in) : null, in.list(in_ -> Vec3.readFloats(in_)), in.bool() ? Pos.read(in) : null, Side.read(in), in.choice(Drive.ALL), Gauges.read(in));
        }
    }
}
