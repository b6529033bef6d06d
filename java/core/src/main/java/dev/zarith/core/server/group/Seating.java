package dev.zarith.core.server.group;

import dev.zarith.core.bridge.generated.TrackingCalls.Passenger;
import dev.zarith.core.bridge.generated.VehiclesCalls.VehicleStatus;
import dev.zarith.core.math.GridBox;
import dev.zarith.core.math.Pos;
import dev.zarith.core.math.Vec3;
import dev.zarith.core.server.port.PlayerPort;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Where the passengers of one group sit. */
public final class Seating {
    private final ServerGroup group;

    /** Those who sit on a block of their own choice, by entity. */
    private final Map<Integer, Bench> benches = new HashMap<>();

    Seating(ServerGroup group) {
        this.group = group;
    }

    /** In the grid. {@code all} are the entity's passengers, in its order. */
    public Vec3 seatOf(int passenger, List<Integer> all) {
        Bench bench = benches.get(passenger);
        if (bench != null) {
            return bench.seat();
        }
        int index = offBenches(all).indexOf(passenger);
        VehicleStatus vehicle =
                index > 0 && group.isActive() ? group.active().vehicles().status(group.id()) : null;
        return vehicle != null && index <= vehicle.passengerSeats().size()
                ? vehicle.passengerSeats().get(index - 1)
                : defaultSeat();
    }

    /** Where a passenger sits in the grid unless the entity says otherwise: on a vehicle's seat, or else on top. */
    public Vec3 defaultSeat() {
        VehicleStatus vehicle = group.isActive() ? group.active().vehicles().status(group.id()) : null;
        Vec3 seat = vehicle == null ? null : vehicle.seat();
        if (seat != null) {
            return seat;
        }
        GridBox box = group.gridBounds();
        return box == null
                ? Vec3.ZERO
                : new Vec3((box.minX() + box.maxX()) / 2.0, box.maxY(), (box.minZ() + box.maxZ()) / 2.0);
    }

    /** Seats a player at a point of the grid, for as long as that block is there and no one else has it. */
    public void seat(PlayerPort player, Pos block, Vec3 seat) {
        tidy();
        if (benches.values().stream().noneMatch(bench -> bench.seat().equals(seat))) {
            benches.put(player.id(), new Bench(block, seat));
            group.entity().addPassenger(player);
        }
    }

    /** Seats a player at the helm, unless someone is there. */
    public void seatDriver(PlayerPort player) {
        if (offBenches().isEmpty()) {
            benches.remove(player.id());
            group.entity().addPassenger(player);
        }
    }

    /** The passengers whose seats are the vehicle's own. */
    public List<Integer> offBenches() {
        return offBenches(passengers());
    }

    /** Which of these passengers drives a vehicle that has no helm: the first, but not from a bed. */
    public @Nullable Integer leadOf(List<Passenger> all) {
        for (Passenger passenger : all) {
            if (!benches.containsKey(passenger.entity())) {
                return passenger.entity();
            }
        }
        return null;
    }

    /** Forgets those who have stood up, and lets off those whose block has gone. */
    public void tidy() {
        if (!benches.isEmpty()) {
            List.copyOf(benches.entrySet()).stream()
                    .filter(bench -> group.block(bench.getValue().block()) == null)
                    .forEach(bench -> group.entity().dismount(bench.getKey()));
            benches.keySet().retainAll(passengers());
        }
    }

    private List<Integer> offBenches(List<Integer> all) {
        return all.stream().filter(passenger -> !benches.containsKey(passenger)).toList();
    }

    private List<Integer> passengers() {
        return group.entity().passengers().stream().map(Passenger::entity).toList();
    }

    private record Bench(Pos block, Vec3 seat) {}
}
