package dev.zarith.core.client;

import dev.zarith.core.bridge.NativeClient;
import dev.zarith.core.bridge.frame.GroupView;
import dev.zarith.core.bridge.frame.WheelBlocks;
import dev.zarith.core.bridge.generated.client.DrivingCalls;
import dev.zarith.core.bridge.generated.client.DrivingCalls.Cockpit;
import dev.zarith.core.bridge.generated.client.DrivingCalls.Controls;
import dev.zarith.core.bridge.generated.client.DrivingCalls.HelmView;
import dev.zarith.core.client.port.DrivingPort;
import dev.zarith.core.client.port.DrivingPort.DriveKey;
import dev.zarith.core.math.Rotation;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** Turns the driver's keys into input, turns their view with the vehicle, and shows the dashboard. */
public final class Driving {
    /** The game says how to dismount in the dashboard's place. That stays this long, unless the vehicle moves. */
    private static final int HINT_TICKS = 40;

    private final NativeClient client;
    private final DrivingCalls library;
    private @Nullable Cockpit cockpit;
    private int hintTicks;

    Driving(NativeClient client) {
        this.client = client;
        library = client.driving();
    }

    void tick(DrivingPort player) {
        // Presses on foot must not wait for the next ride.
        int shifts = player.takeShifts();
        int group = player.seatedGroup();
        Cockpit before = cockpit;
        HelmView helm = group == DrivingPort.NO_GROUP ? null : library.helm(group);
        boolean steers = helm == null
                ? group != DrivingPort.NO_GROUP && player.awakePassengers().indexOf(player.id()) == 0
                : Objects.equals(helm.helmsman(), player.id());
        cockpit = steers ? drive(player, group, shifts) : null;
        if (group != DrivingPort.NO_GROUP) {
            Rotation turn = rotation(group, 1).after(rotation(group, 0).inverse());
            player.turn((float) Math.toDegrees(-Math.IEEEremainder(2 * Math.atan2(turn.y(), turn.w()), Math.TAU)));
        }
        if (cockpit != null) {
            hintTicks = before == null ? HINT_TICKS : Math.max(0, hintTicks - 1);
            if (hintTicks == 0 || Dashboard.isUrgent(cockpit.gauges())) {
                hintTicks = 0;
                player.showDashboard(Dashboard.of(cockpit));
            }
        } else if (before != null) {
            library.stopDriving();
            player.showDashboard(null);
        }
    }

    /** Null, with no call to the library, unless the group is a vehicle. Good until the next call. */
    public @Nullable WheelBlocks wheels(DrawnGroup group, double partialTick) {
        return group.isVehicle ? client.wheels(group.id(), partialTick) : null;
    }

    /** The same for the pieces of the wheel on its helm, which have no state of their own. */
    public @Nullable WheelBlocks helmWheel(DrawnGroup group, double partialTick) {
        return group.isVehicle ? client.helmWheel(group.id(), partialTick) : null;
    }

    /** Whether the player is at the wheel. */
    boolean isActive() {
        return cockpit != null;
    }

    private @Nullable Cockpit drive(DrivingPort player, int group, int shifts) {
        boolean flies = cockpit != null && cockpit.flies();
        return library.drive(
                group,
                new Controls(
                        axis(player, DriveKey.FORWARD, DriveKey.BACKWARD),
                        axis(player, DriveKey.RIGHT, DriveKey.LEFT),
                        !flies && player.isDown(DriveKey.JUMP),
                        flies ? axis(player, DriveKey.JUMP, DriveKey.SPRINT) : 0),
                shifts);
    }

    private Rotation rotation(int group, double partialTick) {
        GroupView view = client.view(group, partialTick);
        return view == null ? Rotation.NONE : view.pose().toPose().rotation();
    }

    private static int axis(DrivingPort player, DriveKey more, DriveKey less) {
        return Boolean.compare(player.isDown(more), player.isDown(less));
    }
}
