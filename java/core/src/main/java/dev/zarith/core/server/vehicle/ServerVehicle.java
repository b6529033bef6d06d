package dev.zarith.core.server.vehicle;

import dev.zarith.core.block.BlockTag;
import dev.zarith.core.bridge.BridgeException;
import dev.zarith.core.bridge.generated.VehiclesCalls.Plan;
import dev.zarith.core.bridge.generated.VehiclesCalls.VehicleStatus;
import dev.zarith.core.constants.Drive;
import dev.zarith.core.constants.Status;
import dev.zarith.core.math.GridBox;
import dev.zarith.core.math.Pos;
import dev.zarith.core.math.Side;
import dev.zarith.core.math.Vec3;
import dev.zarith.core.server.Library;
import dev.zarith.core.server.States;
import dev.zarith.core.server.group.Access;
import dev.zarith.core.server.group.Actor;
import dev.zarith.core.server.group.ServerGroup;
import dev.zarith.core.server.port.Block;
import dev.zarith.core.server.port.PlayerPort;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** A group's seats, wheels and other parts, which it may or may not have.  */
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
            if (seat() != null) {
                group.membership().title().makeShip();
            }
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

    /** The block that it is steered at. */
    public @Nullable Pos helm() {
        VehicleStatus status = status();
        return status == null ? null : status.helm();
    }

    /** Seats a player who has clicked a block: with a helm on that block, and else in the next free seat. */
    public void offerSeat(PlayerPort player, Pos clicked, int state, States states) {
        VehicleStatus status = status();
        if (status == null || player.isSneaking()) {
            return;
        }
        Vec3 driver = status.seat();
        int taken = group.seating().offBenches().size();
        if (status.helm() != null) {
            Vec3 bench = benchOn(clicked, state, states);
            if (bench != null && driver != null && Pos.containing(driver).equals(clicked)) {
                offerHelm(player);
            } else if (bench != null
                    && !group.seating().offBenches().contains(player.id())
                    && maySit(player, clicked, state)) {
                group.seating().seat(player, clicked, bench);
            }
        } else if (driver != null
                && taken <= status.passengerSeats().size()
                && maySit(player, clicked, state)
                && (taken > 0 || maySteer(player))) {
            if (group.entity().passengers().isEmpty()) {
                group.entity().mount(player);
            } else {
                group.entity().addPassenger(player);
            }
        }
    }

    /** Seats a player at the helm, if it is free and they may move the group. */
    public void offerHelm(PlayerPort player) {
        Pos helm = helm();
        Block block = helm == null ? null : group.block(helm);
        if (helm != null && block != null && maySit(player, helm, block.state()) && maySteer(player)) {
            group.seating().seatDriver(player);
        }
    }

    private boolean maySteer(PlayerPort player) {
        return new Access(group).mayMove(Actor.of(player)) && group.isActive();
    }

    private boolean maySit(PlayerPort player, Pos block, int state) {
        Pos there = group.pose().worldBlockOf(block);
        return new Access(group).maySit(Actor.of(player), there, state) && group.isActive();
    }

    /** Null unless it is a seat with room above it. A top slab or upturned stairs are floor. */
    private @Nullable Vec3 benchOn(Pos block, int state, States states) {
        Block above = group.block(block.beside(Side.UP));
        boolean isFloor = states.get(state, "half").equals("top")
                || Set.of("top", "double").contains(states.get(state, "type"));
        if (!states.isIn(state, BlockTag.SEATS)
                || isFloor
                || (above != null && !states.facts(above.state()).collision().isEmpty())) {
            return null;
        }
        double height = states.facts(state).collision().stream()
                .mapToDouble(GridBox::maxY)
                .min()
                .orElse(0);
        return block.corner().plus(new Vec3(0.5, height, 0.5));
    }
}
