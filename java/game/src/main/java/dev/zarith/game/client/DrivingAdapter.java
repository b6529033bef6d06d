package dev.zarith.game.client;

import dev.zarith.api.BlockGroupEntity;
import dev.zarith.core.client.port.DrivingPort;
import dev.zarith.core.text.Message;
import dev.zarith.game.Convert;
import java.util.List;
import net.minecraft.client.Minecraft;
import net.minecraft.client.player.LocalPlayer;
import net.minecraft.network.chat.Component;
import net.minecraft.world.entity.Entity;
import net.minecraft.world.entity.LivingEntity;
import net.minecraft.world.entity.player.Input;
import org.jspecify.annotations.Nullable;

/** The driver's keys and dashboard. */
record DrivingAdapter(LocalPlayer player) implements DrivingPort {
    @Override
    public int seatedGroup() {
        return player.getVehicle() instanceof BlockGroupEntity group ? group.getId() : NO_GROUP;
    }

    @Override
    public List<Integer> awakePassengers() {
        return player.getVehicle() instanceof BlockGroupEntity group
                ? group.getPassengers().stream()
                        .filter(seated -> !(seated instanceof LivingEntity living && living.isSleeping()))
                        .map(Entity::getId)
                        .toList()
                : List.of();
    }

    @Override
    public int id() {
        return player.getId();
    }

    @Override
    public boolean isDown(DriveKey key) {
        Input keys = player.input.keyPresses;
        return switch (key) {
            case FORWARD -> keys.forward();
            case BACKWARD -> keys.backward();
            case LEFT -> keys.left();
            case RIGHT -> keys.right();
            case JUMP -> keys.jump();
            case SPRINT -> keys.sprint();
        };
    }

    @Override
    public int takeShifts() {
        return ShiftKeys.take();
    }

    @Override
    public void turn(float degrees) {
        player.setYRot(player.getYRot() + degrees);
        // A passenger's camera follows the head, which would only catch up in the next tick.
        player.yHeadRot += degrees;
        player.yBodyRot += degrees;
    }

    @Override
    public void showDashboard(@Nullable Message line) {
        Minecraft.getInstance().gui.setOverlayMessage(line == null ? Component.empty() : Convert.toGame(line), false);
    }
}
