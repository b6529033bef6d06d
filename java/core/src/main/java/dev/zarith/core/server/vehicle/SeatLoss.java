package dev.zarith.core.server.vehicle;

import dev.zarith.core.server.group.GroupFeature;
import dev.zarith.core.server.group.ServerGroup;
import java.util.List;

/** Lets the passengers off a vehicle whose seat has gone with a piece. */
public final class SeatLoss implements GroupFeature {
    private boolean wasDriven;

    @Override
    public void splitting(ServerGroup parent) {
        wasDriven = !parent.entity().passengers().isEmpty() && new ServerVehicle(parent).seat() != null;
    }

    @Override
    public void split(ServerGroup parent, List<ServerGroup> pieces) {
        if (wasDriven && new ServerVehicle(parent).seat() == null) {
            parent.entity().dismountAll();
        }
    }
}
