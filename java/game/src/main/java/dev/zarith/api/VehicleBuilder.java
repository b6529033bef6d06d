package dev.zarith.api;

import dev.zarith.core.bridge.NativeVehicles.Plan;
import dev.zarith.core.math.Side;
import dev.zarith.core.server.ServerVehicle;
import dev.zarith.game.Convert;
import dev.zarith.game.server.EntityAdapter;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import net.minecraft.core.Direction;
import net.minecraft.world.level.block.Block;
import net.minecraft.world.level.block.state.BlockState;
import net.minecraft.world.phys.Vec3;
import org.jspecify.annotations.Nullable;

/**
 * Gives groups a seat and wheels. Positions are in the group's grid, whose +y is up. Fitting is for the server thread.
 *
 * {@snippet :
 * new VehicleBuilder(Direction.SOUTH, Blocks.COAL_BLOCK.defaultBlockState())
 *         .seat(new Vec3(1.5, 1, 2))
 *         .set(VehicleBuilder.Setting.TORQUE, 200)
 *         .fit(group);
 * }
 */
public final class VehicleBuilder {
    private final Side facing;
    private final BlockState wheelState;
    private final Map<String, Double> settings = new HashMap<>();
    private @Nullable List<Map<String, Double>> wheels;
    private @Nullable Vec3 seat;

    /** Starts with no seat, and with wheels that suit the group's blocks, drawn as {@code wheelState}. */
    public VehicleBuilder(Direction front, BlockState wheelState) {
        this.facing = Side.ALL.get(front.get3DDataValue());
        this.wheelState = wheelState;
    }

    /** Takes a group's seat and wheels off, and returns whether it had any. */
    public static boolean remove(BlockGroupEntity group) {
        return new ServerVehicle(EntityAdapter.of(group).group()).remove();
    }

    /** Sets where the driver sits. A vehicle with no seat stays parked. */
    public VehicleBuilder seat(Vec3 position) {
        seat = position;
        return this;
    }

    /** Changes a setting. For yes or no, give 1 or 0. */
    public VehicleBuilder set(Setting setting, double value) {
        settings.put(nameOf(setting), value);
        return this;
    }

    /** Leaves out all wheels so far, as for a vehicle that only hovers. */
    public VehicleBuilder noWheels() {
        wheels = new ArrayList<>();
        return this;
    }

    /** Adds a wheel, up to 85, in place of those that suit the blocks. Its hub is there on level ground. */
    public VehicleBuilder wheel(Vec3 hub, Map<WheelSetting, Double> values) {
        Map<String, Double> wheel = new HashMap<>(Map.of("hub x", hub.x, "hub y", hub.y, "hub z", hub.z));
        values.forEach((setting, value) -> wheel.put(nameOf(setting), value));
        wheels = wheels == null ? new ArrayList<>() : wheels;
        wheels.add(wheel);
        return this;
    }

    /**
     * Replaces a group's seat and wheels, and has it {@linkplain BlockGroupEntity#setSimulated simulated}.
     *
     * @throws IllegalArgumentException with nothing changed, for a value out of range, a front that is up or down, or
     *     a seat or hub more than 8 blocks from the group; the message says which
     */
    public void fit(BlockGroupEntity group) {
        var place = seat == null ? null : Convert.toCore(seat);
        new ServerVehicle(EntityAdapter.of(group).group())
                .fit(new Plan(place, facing, Block.getId(wheelState), settings, wheels));
    }

    private static String nameOf(Enum<?> setting) {
        return setting.name().toLowerCase(Locale.ROOT).replace('_', ' ');
    }

    /** What can be set of a whole vehicle. More may be added. */
    public enum Setting {
        /** Full lock at a standstill: 0 to 1.5 radians, by default 0.6. */
        STEER_ANGLE,
        /** The speed at which full lock has eased to half: 1 to 1,000 m/s, by default 8. */
        STEER_EASE_SPEED,
        /** What the brakes take off: 0.5 to 50 m/s², by default 9. */
        BRAKE,
        /** The sideways force that a tyre holds: 0.05 to 10 times its load, by default 1.4. */
        GRIP,
        /** How fast it bounces: 0.5 to 3 Hz, by default 1.1. */
        SPRING_FREQUENCY,
        /** The share of critical damping: 0.1 to 1.5, by default 0.6. */
        DAMPING,
        /** How fast it climbs and sinks: up to 20 m/s. By default 0, and it does not hover. */
        HOVER_SPEED,
        /** For each tonne of the group: 0 to 2,000 N·m, by default 140. */
        TORQUE,
        /** 0 to 2,000, by default 900. */
        IDLE_RPM,
        /** 2,000 to 30,000, by default 6,500. */
        MAX_RPM,
        /** Whether the driver shifts. By default no. */
        MANUAL,
        /** Forward gears: 1 to 16, by default 5. */
        GEARS,
        /** At the most rpm: 1 to 80 m/s, by default 13. */
        FIRST_GEAR_SPEED,
        /** At the most rpm: 1 to 80 m/s, by default 68. */
        TOP_GEAR_SPEED,
        /** At the most rpm: 1 to 80 m/s, by default 13. */
        REVERSE_SPEED
    }

    /** What can be set of one wheel. More may be added. */
    public enum WheelSetting {
        /** 0.1 to 4 m, by default 0.55. */
        RADIUS,
        /** As drawn: 0.05 to 4 m, by default 0.5. */
        WIDTH,
        /** How far its hub can rise: 0.05 to 3 m, by default 0.55. */
        TRAVEL,
        /** Its share of the steer angle: -1 to 1, by default 0. */
        STEERING,
        /** Whether the engine turns it. By default yes. */
        DRIVEN,
        /** Whether the handbrake holds it. By default no. */
        HANDBRAKE
    }
}
