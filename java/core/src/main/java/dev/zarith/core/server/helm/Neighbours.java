package dev.zarith.core.server.helm;

import dev.zarith.core.math.Pos;
import dev.zarith.core.math.Vec3;
import dev.zarith.core.math.WorldBox;
import dev.zarith.core.riding.BodyPort;
import dev.zarith.core.riding.Crew;
import dev.zarith.core.riding.Rider;
import dev.zarith.core.server.group.GroupHost;
import dev.zarith.core.server.group.ServerGroup;
import dev.zarith.core.server.port.Block;
import java.util.List;
import java.util.Objects;

/** The other groups and the bystanders that a docking vehicle must not wall in. */
final class Neighbours {
    /** Dropped items, arrows and small fish are no higher, and keep nobody from docking. */
    private static final double SMALL = 0.5;

    /** Less than half a cell, so that touching one is not being in it. */
    private static final Vec3 HALF_CELL = new Vec3(0.49, 0.49, 0.49);

    private final Joints joints;
    private final List<Other> groups;
    private final List<WorldBox> bystanders;

    Neighbours(GroupHost host, ServerGroup docking, WorldBox region) {
        joints = new Joints(host.states());
        groups = host.index().all().stream()
                .filter(group -> group.id() != docking.id() && group.isActive() && group.isSolid())
                .map(group -> new Other(group, group.bounds()))
                .filter(other -> other.bounds().intersects(region))
                .toList();
        Crew crew = Objects.requireNonNull(host.riders()).crewOf(docking.id(), docking.bounds(), docking.pose());
        bystanders = host.level().riding().ridersIn(region).stream()
                .map(Rider::body)
                .filter(body -> body.role() != BodyPort.Role.EXEMPT && body.height() > SMALL && !crew.has(body.id()))
                .map(Neighbours::boxOf)
                .toList();
    }

    /** Whether one of them is where that block of the world would be. */
    boolean block(Pos cell, int state) {
        WorldBox box = WorldBox.around(cell.centre(), HALF_CELL);
        return joints.isSolid(state)
                && (bystanders.stream().anyMatch(box::intersects)
                        || groups.stream().anyMatch(other -> other.bounds().intersects(box) && fills(other, cell)));
    }

    /** By the cell's middle: physics pushes out a group that overlaps by less, such as a car on the deck. */
    private boolean fills(Other other, Pos cell) {
        Block block = other.group().block(Pos.containing(other.group().pose().toLocal(cell.centre())));
        return block != null && joints.isSolid(block.state());
    }

    private static WorldBox boxOf(BodyPort body) {
        Vec3 half = new Vec3(body.width() / 2, body.height() / 2, body.width() / 2);
        return WorldBox.around(body.feet().plus(new Vec3(0, half.y(), 0)), half);
    }

    private record Other(ServerGroup group, WorldBox bounds) {}
}
