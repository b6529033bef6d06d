package dev.zarith.core.server.command;

import dev.zarith.core.block.BlockList;
import dev.zarith.core.bridge.generated.ServerCalls.Picked;
import dev.zarith.core.bridge.generated.VehiclesCalls.Plan;
import dev.zarith.core.bridge.generated.VehiclesCalls.StockCar;
import dev.zarith.core.constants.GroupFlags;
import dev.zarith.core.math.GridBox;
import dev.zarith.core.math.Pos;
import dev.zarith.core.math.Pose;
import dev.zarith.core.math.Rotation;
import dev.zarith.core.math.Side;
import dev.zarith.core.math.Vec3;
import dev.zarith.core.server.group.ServerGroup;
import dev.zarith.core.server.level.LevelGroups;
import dev.zarith.core.server.port.Block;
import dev.zarith.core.server.port.PlayerPort;
import dev.zarith.core.server.port.SenderPort;
import dev.zarith.core.server.vehicle.ServerVehicle;
import dev.zarith.core.text.Refusal;
import dev.zarith.core.text.Text;
import java.util.List;
import java.util.Map;
import java.util.UUID;
import org.jspecify.annotations.Nullable;

/** What {@code /zarith car} and {@code /zarith vehicle} do. */
final class VehicleCommands {
    private static final String BODY = "oak_planks";
    private static final String WHEELS = "coal_block";
    /** The room that the stock car takes, whichever way it is turned about its middle. */
    private static final GridBox BAY = new GridBox(-1, 0, 0, 4, 2, 5);

    private final LevelGroups groups;
    private final SenderPort sender;
    private final Spawning spawning;

    VehicleCommands(LevelGroups groups, SenderPort sender) {
        this.groups = groups;
        this.sender = sender;
        spawning = new Spawning(groups, sender);
    }

    /** The stock car, ahead of the sender and facing the way they look. */
    ServerGroup car(boolean manual, @Nullable Block body) throws Refusal {
        int state = body == null ? groups.states().vanilla(BODY) : body.state();
        if (groups.states().isAir(state)) {
            throw Text.NOT_A_BLOCK.refusal();
        }
        StockCar stock = groups.server().vehicles().stockCar();
        BlockList blocks = new BlockList();
        stock.blocks().forEach(at -> blocks.add(at, state));
        int turns = Side.AROUND.indexOf(Side.nearest(sender.look(), Side.AROUND)) - Side.AROUND.indexOf(Side.SOUTH);
        Rotation heading = Rotation.about(new Vec3(0, -1, 0), turns * Math.PI / 2);
        Vec3 middle = spawning.inFront(BAY, 1).toWorld(BAY.centre());

        ServerGroup car = groups.newGroup();
        car.build(blocks, Map.of(), new Pose(middle.minus(heading.apply(BAY.centre())), heading), GroupFlags.SOLID);
        try {
            fit(car, stock.seat(), Side.SOUTH, manual);
        } catch (Refusal refusal) {
            car.discard();
            throw refusal;
        }
        spawning.release(car);
        spawning.admit(car);
        return car;
    }

    /** Puts the seat on the block that the sender looks at, and makes the way they look the front. */
    void convert(ServerGroup group, double sight, boolean manual) throws Refusal {
        Picked picked = groups.server().pick(sender.eye(), sender.look(), sight);
        Pos aimedAt = picked == null ? null : picked.position();
        requireOwn(group);
        if (aimedAt == null || !group.isActive()) {
            throw Text.NO_SUCH_GROUP.refusal(group.id());
        }
        Vec3 look = group.pose().directionToLocal(sender.look());
        fit(group, seatOn(group, aimedAt), Side.nearest(look, Side.AROUND), manual);
    }

    void strip(ServerGroup group) throws Refusal {
        requireOwn(group);
        if (!new ServerVehicle(group).remove()) {
            throw Text.NO_VEHICLE.refusal(group.id());
        }
    }

    private void fit(ServerGroup group, Vec3 seat, Side facing, boolean manual) throws Refusal {
        Map<String, Double> settings = manual ? Map.of("manual", 1.0) : Map.of();
        try {
            new ServerVehicle(group).fit(new Plan(seat, facing, groups.states().vanilla(WHEELS), settings, null));
        } catch (IllegalArgumentException | IllegalStateException unfit) {
            throw Text.CANNOT_FIT.refusal(unfit.getMessage());
        }
    }

    /** A group that nobody owns is anyone's, and the console may change any. */
    private void requireOwn(ServerGroup group) throws Refusal {
        PlayerPort player = sender.player();
        UUID owner = group.body().owner();
        if (player != null && owner != null && !owner.equals(player.uuid())) {
            throw Text.NOT_YOURS.refusal(group.id());
        }
        spawning.requirePermission(group);
    }

    /** On the lowest step of a block, as of stairs, or of the topmost one if others stand on it. */
    private Vec3 seatOn(ServerGroup group, Pos block) {
        Pos top = block;
        while (!shape(group, top.beside(Side.UP)).isEmpty()) {
            top = top.beside(Side.UP);
        }
        double height =
                shape(group, top).stream().mapToDouble(GridBox::maxY).min().orElse(0);
        return top.corner().plus(new Vec3(0.5, height, 0.5));
    }

    private List<GridBox> shape(ServerGroup group, Pos position) {
        Block block = group.block(position);
        return block == null ? List.of() : groups.states().facts(block.state()).collision();
    }
}
