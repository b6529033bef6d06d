package dev.zarith.api;

import dev.zarith.core.bridge.generated.VehiclesCalls.Plan;
import dev.zarith.core.math.Side;
import dev.zarith.core.server.vehicle.ServerVehicle;
import dev.zarith.game.Convert;
import dev.zarith.game.server.EntityAdapter;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.Stream;
import net.minecraft.core.BlockPos;
import net.minecraft.core.Direction;
import net.minecraft.world.level.block.Block;
import net.minecraft.world.level.block.state.BlockState;
import net.minecraft.world.phys.Vec3;
import org.jspecify.annotations.Nullable;

/**
 * Describes seats, wheels, an engine and other {@linkplain VehiclePart parts}. Give it to
 * {@link BlockGroupBuilder#vehicle}, or {@link #fit} it to a group that exists; those check the values. Positions are
 * in the group's grid, whose +y is up.
 *
 * {@snippet :
 * VehicleBuilder parts = new VehicleBuilder(Direction.SOUTH, Blocks.COAL_BLOCK.defaultBlockState())
 *         .seat(new Vec3(1.5, 1, 1.5))
 *         .torque(200);
 * }
 *
 * <p><b>Side and thread:</b> any one thread may fill it. Fitting and removing are for the server thread.
 */
public final class VehicleBuilder {
    private final Side facing;
    private final BlockState wheelState;
    private final Map<String, Double> settings = new HashMap<>();
    private final Map<String, Map<String, Double>> parts = new TreeMap<>();
    private List<Vec3> passengerSeats = List.of();
    private @Nullable List<Map<String, Double>> wheels;
    private @Nullable Vec3 seat;

    /** Starts with no seat, and with wheels that suit the group's blocks, drawn as {@code wheelState}. */
    public VehicleBuilder(Direction front, BlockState wheelState) {
        this.facing = Side.ALL.get(front.get3DDataValue());
        this.wheelState = wheelState;
    }

    /** Takes a group's seat and wheels off, and returns whether it had any. */
    public static boolean remove(BlockGroupEntity group) {
        return EntityAdapter.of(group).access().ask(it -> new ServerVehicle(it).remove());
    }

    /**
     * Replaces a group's seat and wheels, and has it {@linkplain GroupBody#setSimulated simulated}.
     *
     * @throws IllegalArgumentException for a value out of range, a front that is up or down, or a seat or hub more
     *     than 8 blocks from the group
     */
    public void fit(BlockGroupEntity group) {
        EntityAdapter.of(group).access().change(it -> new ServerVehicle(it).fit(plan()));
    }

    /**
     * Makes a group the airship, car or boat that its own blocks call for, now and after each edit, and has it
     * simulated.
     *
     * @param helm any of its blocks; the driver sits behind it and looks toward {@code front}
     * @throws IllegalArgumentException if there is no block there, or the front is up or down
     */
    public static void fitHelm(BlockGroupEntity group, BlockPos helm, Direction front) {
        Side facing = Side.ALL.get(front.get3DDataValue());
        EntityAdapter.of(group).access().change(it -> new ServerVehicle(it).fitHelm(Convert.toCore(helm), facing));
    }

    /** Where the driver sits. A vehicle with no seat stays parked. */
    public VehicleBuilder seat(Vec3 position) {
        seat = position;
        return this;
    }

    /** Where up to 63 others sit, who right-click it while the driver's seat is taken. */
    public VehicleBuilder passengerSeats(Vec3... positions) {
        passengerSeats = List.of(positions);
        return this;
    }

    /** Adds a part, in place of any of its kind. */
    public VehicleBuilder part(VehiclePart part) {
        parts.put(part.kind, part.settings);
        return this;
    }

    /** Up to 85 wheels, in place of those that suit the blocks. Call it with none for a boat or an aircraft. */
    public VehicleBuilder wheels(Wheel... all) {
        wheels = Stream.of(all).map(wheel -> wheel.settings).toList();
        return this;
    }

    /** Full lock at a standstill: 0 to 1.5 radians, by default 0.6. */
    public VehicleBuilder steerAngle(double radians) {
        return with("steer angle", radians);
    }

    /** The speed at which full lock has eased to half: 1 to 1,000 m/s, by default 8. */
    public VehicleBuilder steerEaseSpeed(double speed) {
        return with("steer ease speed", speed);
    }

    /** What the brakes take off: 0.5 to 50 m/s², by default 9. */
    public VehicleBuilder brake(double deceleration) {
        return with("brake", deceleration);
    }

    /** The sideways force that a tyre holds: 0.05 to 10 times its load, by default 1.4. */
    public VehicleBuilder grip(double factor) {
        return with("grip", factor);
    }

    /** How fast it bounces: 0.5 to 3 Hz, by default 1.1. */
    public VehicleBuilder springFrequency(double hertz) {
        return with("spring frequency", hertz);
    }

    /** The share of critical damping: 0.1 to 1.5, by default 0.6. */
    public VehicleBuilder damping(double share) {
        return with("damping", share);
    }

    /** How fast it climbs and sinks: up to 20 m/s. By default 0, and it does not hover. */
    public VehicleBuilder hoverSpeed(double speed) {
        return with("hover speed", speed);
    }

    /** The engine's torque for each tonne of the group: 0 to 2,000 N·m, by default 140. */
    public VehicleBuilder torque(double perTonne) {
        return with("torque", perTonne);
    }

    /** The engine's lowest speed: 0 to 2,000, by default 900. */
    public VehicleBuilder idleRpm(double rpm) {
        return with("idle rpm", rpm);
    }

    /** The engine's highest speed: 2,000 to 30,000, by default 6,500. */
    public VehicleBuilder maxRpm(double rpm) {
        return with("max rpm", rpm);
    }

    /** Whether the driver shifts. By default the gearbox is automatic. */
    public VehicleBuilder manual(boolean shifts) {
        return with("manual", shifts ? 1 : 0);
    }

    /** The number of forward gears: 1 to 16, by default 5. */
    public VehicleBuilder gears(int count) {
        return with("gears", count);
    }

    /** How fast first gear goes at the highest rpm: 1 to 80 m/s, by default 13. */
    public VehicleBuilder firstGearSpeed(double speed) {
        return with("first gear speed", speed);
    }

    /** How fast the top gear goes at the highest rpm: 1 to 80 m/s, by default 68. */
    public VehicleBuilder topGearSpeed(double speed) {
        return with("top gear speed", speed);
    }

    /** How fast reverse goes at the highest rpm: 1 to 80 m/s, by default 13. */
    public VehicleBuilder reverseSpeed(double speed) {
        return with("reverse speed", speed);
    }

    Plan plan() {
        return new Plan(
                seat == null ? null : Convert.toCore(seat),
                facing,
                Block.getId(wheelState),
                settings,
                wheels,
                parts,
                passengerSeats.stream().map(Convert::toCore).toList());
    }

    private VehicleBuilder with(String setting, double value) {
        settings.put(setting, value);
        return this;
    }

    /**
     * One wheel. It never changes: each method returns a changed copy.
     *
     * <p><b>Side and thread:</b> any.
     */
    public static final class Wheel {
        private final Map<String, Double> settings;

        private Wheel(Map<String, Double> settings) {
            this.settings = settings;
        }

        /** A driven wheel that does not steer, whose hub is at this point of the grid on level ground. */
        public static Wheel at(Vec3 hub) {
            return new Wheel(Map.of()).with("hub x", hub.x).with("hub y", hub.y).with("hub z", hub.z);
        }

        /** Its radius: 0.1 to 4 m, by default 0.55. */
        public Wheel radius(double metres) {
            return with("radius", metres);
        }

        /** Its width as drawn: 0.05 to 4 m, by default 0.5. */
        public Wheel width(double metres) {
            return with("width", metres);
        }

        /** How far its hub can rise: 0.05 to 3 m, by default 0.55. */
        public Wheel travel(double metres) {
            return with("travel", metres);
        }

        /** Its share of the steer angle: -1 to 1, by default 0. A rear wheel that steers has a negative one. */
        public Wheel steering(double share) {
            return with("steering", share);
        }

        /** Whether the engine turns it. By default it does. */
        public Wheel driven(boolean powered) {
            return with("driven", powered ? 1 : 0);
        }

        /** Whether the handbrake holds it. By default it does not. */
        public Wheel handbrake(boolean held) {
            return with("handbrake", held ? 1 : 0);
        }

        private Wheel with(String setting, double value) {
            Map<String, Double> changed = new HashMap<>(settings);
            changed.put(setting, value);
            return new Wheel(changed);
        }
    }
}
