package dev.zarith.core.server.vehicle;

import dev.zarith.core.bridge.BridgeException;
import dev.zarith.core.bridge.generated.VehiclesCalls.Plan;
import dev.zarith.core.bridge.generated.VehiclesCalls.VehicleStatus;
import dev.zarith.core.constants.Drive;
import dev.zarith.core.constants.Status;
import dev.zarith.core.math.Pos;
import dev.zarith.core.math.Side;
import dev.zarith.core.math.Vec3;
import dev.zarith.core.server.Library;
import dev.zarith.core.server.Protection;
import dev.zarith.core.server.group.ServerGroup;
import dev.zarith.core.server.port.LevelPort;
import dev.zarith.core.server.port.PlayerPort;
import org.jspecify.annotations.Nullable;

/** A group's seats, wheels and other parts, which it may or may not have. Its first passenger drives. */
public record ServerVehicle(ServerGroup group) {

    /** Null unless the group is a vehicle. */
    public @Nullable VehicleStatus status() {
        return group.isActive() ? group.active().vehicles().status(group.id()) : null;
    }

    /** In the grid's frame. */
    public @Nullable Vec3 seat() {
        VehicleStatus status = status();
        return status == null ? null : status.seat();
    }

    /**
     * Replaces the seat and the wheels, and hands the group to physics. Nothing changes if it throws.
     *
     * @throws IllegalArgumentException if the plan cannot be built
     * @throws IllegalStateException if the group is inactive or too wide for physics, or the library panics
     */
    public void fit(Plan plan) {
        simulateWith(() -> group.active().vehicles().set(group.id(), plan));
    }

    /**
     * The same with the drive that its blocks call for, which then follows them. The driver sits at the block
     * {@code helm}.
     */
    public void fitHelm(Pos helm, Side facing) {
        simulateWith(() -> group.active().vehicles().fitHelm(group.id(), helm, facing));
    }

    /** The same for a group of the blocks of a stock vehicle. */
    public void fitStock(Drive drive, int wheelState) {
        simulateWith(() -> group.active().vehicles().fitStock(group.id(), drive, wheelState));
    }

    private void simulateWith(Runnable fitting) {
        boolean wasSimulated = group.body().isSimulated();
        group.body().setSimulated(true);
        try {
            fitting.run();
            group.edited();
        } catch (BridgeException refused) {
            group.body().setSimulated(wasSimulated);
            throw refused.kind() == Status.PANIC
                    ? new IllegalStateException(Library.BUG, refused)
                    : new IllegalArgumentException(refused.getMessage(), refused);
        }
    }

    /** Returns whether it was a vehicle. */
    public boolean remove() {
        VehicleStatus status = status();
        if (status != null) {
            group.active().vehicles().set(group.id(), null);
            group.edited();
            if (status.seat() != null) {
                group.entity().dismountAll();
            }
        }
        return status != null;
    }

    /** Seats a player who has clicked a block, if the seat is free and they may use that block. */
    public void offerSeat(LevelPort level, PlayerPort player, Pos clicked, int state) {
        Pos there = group.pose().worldBlockOf(clicked);
        if (seat() != null
                && !player.isSneaking()
                && group.entity().passengers().isEmpty()
                && level.isLoaded(there)
                && Protection.mayUse(player, there, state)
                && group.isActive()) {
            group.entity().mount(player);
        }
    }
}
