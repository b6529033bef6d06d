package dev.zarith.core.bridge;

import dev.zarith.core.bytes.ByteReader;
import dev.zarith.core.bytes.ByteWriter;
import dev.zarith.core.math.Pos;
import dev.zarith.core.math.Side;
import dev.zarith.core.math.Vec3;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** The part of a {@link NativeServer} that puts groups on wheels. Positions are in a group's grid. */
public final class NativeVehicles {
    private final NativeObject server;

    NativeVehicles(NativeObject server) {
        this.server = server;
    }

    /** Null unless the group is a vehicle. */
    public @Nullable Status status(int group) {
        server.request().i32(group);
        return server.call(VehicleOp.DESCRIBE)
                .optional(in -> new Status(in.optional(Vec3::readFloats), Gauges.read(in)));
    }

    /** Replaces a group's seat and wheels, or with null takes them off. A number that is not finite is a bad call. */
    public void set(int group, @Nullable Plan plan) {
        server.request().i32(group).optional(plan, Plan::write);
        server.call(VehicleOp.SET);
    }

    public StockCar stockCar() {
        ByteReader in = server.ask(VehicleOp.STOCK_CAR);
        return new StockCar(in.list(Pos::read), Vec3.readFloats(in));
    }

    /** The block that a ray through the world meets, in the group that {@link NativeBuilds#pick} gives. */
    public @Nullable Pos pickBlock(Vec3 origin, Vec3 direction, double reach) {
        direction.write(origin.write(server.request())).f64(reach);
        return server.call(VehicleOp.PICK_BLOCK).optional(Pos::read);
    }

    /** A vehicle as it is now. */
    public record Status(@Nullable Vec3 seat, Gauges gauges) {}

    /** The car of {@code /zarith car}, which faces south. */
    public record StockCar(List<Pos> blocks, Vec3 seat) {}

    /**
     * A vehicle to build. Settings go by their names, and those left out keep their defaults.
     *
     * @param wheels each wheel's settings, or null for wheels that suit the blocks
     */
    public record Plan(
            @Nullable Vec3 seat,
            Side facing,
            int wheelState,
            Map<String, Double> settings,
            @Nullable List<Map<String, Double>> wheels) {
        private void write(ByteWriter out) {
            out.optional(seat, Vec3::writeFloats).u8(facing.index()).i32(wheelState);
            writeSettings(settings, out);
            out.optional(wheels, (all, _) -> out.list(all, Plan::writeSettings));
        }

        private static void writeSettings(Map<String, Double> values, ByteWriter out) {
            out.list(
                    values.entrySet(),
                    (value, _) ->
                            out.string(value.getKey()).f32(value.getValue().floatValue()));
        }
    }
}
