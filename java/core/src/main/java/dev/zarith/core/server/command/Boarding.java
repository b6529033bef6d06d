package dev.zarith.core.server.command;

import dev.zarith.core.block.BlockFacts;
import dev.zarith.core.bridge.generated.EditsCalls.Found;
import dev.zarith.core.math.GridBox;
import dev.zarith.core.math.Pos;
import dev.zarith.core.math.Pose;
import dev.zarith.core.math.Side;
import dev.zarith.core.math.Vec3;
import dev.zarith.core.riding.Rider;
import dev.zarith.core.riding.ServerRiders;
import dev.zarith.core.server.group.ServerGroup;
import dev.zarith.core.server.level.LevelGroups;
import dev.zarith.core.server.port.PlayerPort;
import dev.zarith.core.server.port.ViewerPort;
import dev.zarith.core.server.vehicle.ServerVehicle;
import java.util.Comparator;
import java.util.HashMap;
import java.util.Map;

/** Teleports a player onto a group: beside its helm, or else on top of its middle. */
final class Boarding {
    private static final Vec3 UP = new Vec3(0, 1, 0);

    private final LevelGroups home;
    private final ServerGroup group;
    private final Pose pose;

    /** The side of its blocks that is now the top. */
    private final Side up;

    private final Map<Pos, BlockFacts> solids = new HashMap<>();

    Boarding(LevelGroups home, ServerGroup group) {
        this.home = home;
        this.group = group;
        pose = group.pose();
        up = Side.nearest(pose.directionToLocal(UP), Side.ALL);
    }

    void bring(PlayerPort player) {
        if (!group.isActive()) {
            home.level().receive(player, group.entity().position());
            return;
        }
        Vec3 spot = findSpot();
        home.level().receive(player, pose.toWorld(spot));
        Rider rider = home.level().riding().rider(player.id());
        ServerRiders riders = home.riders();
        boolean hasMod =
                home.level().viewer(player.id()).filter(ViewerPort::hasMod).isPresent();
        // They would fall through a deck that their client has yet to get.
        if (rider != null && riders != null && hasMod) {
            riders.embark(rider.body(), group.entity().uuid(), spot);
        }
    }

    /** In the grid. */
    private Vec3 findSpot() {
        for (Found block : home.server().blocks(group.id())) {
            BlockFacts facts = home.states().facts(block.state());
            if (!facts.collision().isEmpty()) {
                solids.put(block.position(), facts);
            }
        }
        Vec3 top = pose.toLocal(group.bounds().top());
        Pos helm = new ServerVehicle(group).helm();
        Vec3 wanted = helm == null ? top : helm.centre().minus(up.step().corner());
        return solids.keySet().stream()
                .filter(floor -> !floor.equals(helm) && hasHeadroom(floor) && height(floor) <= 1)
                .min(Comparator.comparingDouble(
                                (Pos floor) -> floor.centre().minus(wanted).length())
                        .thenComparing(Pos::toString))
                .map(floor -> floor.centre().plus(up.step().corner().times(height(floor) - 0.5)))
                .orElse(top);
    }

    private double height(Pos floor) {
        BlockFacts facts = solids.get(floor);
        return facts == null || up != Side.UP
                ? 1
                : facts.collision().stream().mapToDouble(GridBox::maxY).max().orElse(1);
    }

    private boolean hasHeadroom(Pos floor) {
        return isFree(floor.beside(up)) && isFree(floor.beside(up).beside(up));
    }

    private boolean isFree(Pos cell) {
        Pos there = pose.worldBlockOf(cell);
        return !solids.containsKey(cell)
                && (!home.level().isReadable(there)
                        || home.states()
                                .facts(home.level().state(there))
                                .collision()
                                .isEmpty());
    }
}
