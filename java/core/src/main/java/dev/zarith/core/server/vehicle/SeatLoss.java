package dev.zarith.core.server.vehicle;

import dev.zarith.core.server.group.GroupFeature;
import dev.zarith.core.server.group.ServerGroup;
import java.util.HashSet;
import java.util.List;
import java.util.Set;

/** Lets the passengers off a vehicle whose seat has gone, with a piece or with its helm. */
public final class SeatLoss implements GroupFeature {
    private final Set<Integer> driven = new HashSet<>();

    @Override
    public void splitting(ServerGroup parent) {
        entityTicked(parent);
    }

    @Override
    public void split(ServerGroup parent, List<ServerGroup> pieces) {
        entityTicked(parent);
    }

    @Override
    public void entityTicked(ServerGroup group) {
        group.seating().tidy();
        if (!group.entity().passengers().isEmpty() && new ServerVehicle(group).seat() != null) {
            driven.add(group.id());
        } else if (!driven.isEmpty() && driven.remove(group.id())) {
            group.seating().offBenches().forEach(group.entity()::dismount);
        }
    }

    @Override
    public void despawning(ServerGroup group) {
        driven.remove(group.id());
    }
}
