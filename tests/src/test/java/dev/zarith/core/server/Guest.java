package dev.zarith.core.server;

import dev.zarith.core.block.Held;
import dev.zarith.core.bridge.frame.GroupView;
import dev.zarith.core.client.HeadlessClient;
import dev.zarith.core.client.port.DrivingPort;
import dev.zarith.core.math.Pos;
import dev.zarith.core.math.Vec3;
import dev.zarith.core.server.group.ServerGroup;
import java.util.List;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** Both ends of one player, who acts only through their client's crosshair and keys. The test lays the wires. */
final class Guest {
    final MemoryPlayer player;
    final HeadlessClient client;

    private final MemoryLevel level;

    Guest(MemoryLevel level, Consumer<byte[]> toServer) {
        this.level = level;
        player = level.join();
        client = new HeadlessClient(level.states, level.gameFolder(), toServer);
    }

    /** Flies to just above a block, where the client draws it, and looks down. Returns whether anything is there. */
    boolean aimAt(ServerGroup group, Pos block) {
        GroupView view = client.library().view(group.id(), 1);
        if (view == null) {
            return false;
        }
        player.eye = view.pose().toPose().toWorld(block.centre()).plus(new Vec3(0, 3, 0));
        player.look = new Vec3(0, -1, 0);
        return client.aim(player.eye, player.look) != null;
    }

    void place(String block) {
        click(Held.BLOCK, block);
    }

    void use(Held item) {
        click(item, "air");
    }

    @Nullable
    ServerGroup vehicle() {
        return level.groups.find(player.rootVehicle());
    }

    /** What the game does for a passenger, and then the client's tick. */
    void tick() {
        ServerGroup vehicle = vehicle();
        client.driver.seatedGroup = vehicle == null ? DrivingPort.NO_GROUP : vehicle.id();
        if (vehicle != null) {
            player.eye = vehicle.pose().toWorld(vehicle.defaultSeat()).plus(new Vec3(0, 1, 0));
        }
        client.tick();
    }

    void standUp() {
        ServerGroup vehicle = vehicle();
        if (vehicle != null) {
            MemoryEntity.of(vehicle).passengers = List.of();
        }
    }

    void leave() {
        standUp();
        level.leave(player);
        player.closeClient();
        client.close();
    }

    private void click(Held item, String block) {
        player.tool = item;
        player.held = block;
        client.use(item, level.states::opensByHand);
    }
}
