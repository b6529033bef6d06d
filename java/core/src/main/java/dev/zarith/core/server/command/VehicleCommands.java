package dev.zarith.core.server.command;

import dev.zarith.core.block.BlockList;
import dev.zarith.core.bridge.generated.ServerCalls.Picked;
import dev.zarith.core.bridge.generated.VehiclesCalls.Plan;
import dev.zarith.core.bridge.generated.VehiclesCalls.Stock;
import dev.zarith.core.constants.Drive;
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
import java.util.function.ToIntFunction;
import org.jspecify.annotations.Nullable;

/** What {@code /zarith car} and {@code /zarith vehicle} do. */
final class VehicleCommands {
    private static final String BODY = "oak_planks";
    private static final String WHEELS = "coal_block";

    private final LevelGroups groups;
    private final SenderPort sender;
    private final Spawning spawning;

    VehicleCommands(LevelGroups groups, SenderPort sender) {
        this.groups = groups;
        this.sender = sender;
        spawning = new Spawning(groups, sender);
    }

    ServerGroup car(boolean manual, @Nullable Block body) throws Refusal {
        int state = body == null ? groups.states().vanilla(BODY) : body.state();
        if (groups.states().isAir(state)) {
            throw Text.NOT_A_BLOCK.refusal();
        }
        Stock stock = groups.server().vehicles().stock(Drive.CAR);
        return spawn(
                stock, _ -> state, car -> fit(car, groups.server().vehicles().carSeat(), Side.SOUTH, manual));
    }

    ServerGroup stock(Drive drive) throws Refusal {
        int wheels = groups.states().vanilla(WHEELS);
        Stock stock = groups.server().vehicles().stock(drive);
        return spawn(stock, groups.states()::vanilla, group -> new ServerVehicle(group).fitStock(drive, wheels));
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
        int wheels = groups.states().vanilla(WHEELS);
        Plan plan = new Plan(seat, facing, wheels, settings, null, Map.of(), List.of());
        try {
            new ServerVehicle(group).fit(plan);
        } catch (IllegalArgumentException | IllegalStateException unfit) {
            throw Text.CANNOT_FIT.refusal(unfit.getMessage());
        }
    }

    /** Ahead of the sender, and facing the way they look. */
    private ServerGroup spawn(Stock stock, ToIntFunction<String> stateOf, Fitting fitting) throws Refusal {
        BlockList blocks = new BlockList();
        stock.blocks().forEach(block -> blocks.add(block.position(), stateOf.applyAsInt(block.name())));
        int turns = Side.AROUND.indexOf(Side.nearest(sender.look(), Side.AROUND)) - Side.AROUND.indexOf(Side.SOUTH);
        Rotation heading = Rotation.about(new Vec3(0, -1, 0), turns * Math.PI / 2);
        Vec3 middle = spawning.inFront(stock.bay(), 1).toWorld(stock.bay().centre());
        Pose pose = new Pose(middle.minus(heading.apply(stock.bay().centre())), heading);

        ServerGroup group = groups.newGroup();
        group.build(blocks, Map.of(), pose, GroupFlags.SOLID);
        try {
            fitting.fit(group);
        } catch (Refusal | RuntimeException failure) {
            group.discard();
            throw failure;
        }
        spawning.release(group);
        spawning.admit(group);
        return group;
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

    private interface Fitting {
        void fit(ServerGroup group) throws Refusal;
    }
}
