package dev.zarith.game.server;

import static dev.zarith.game.Convert.toCore;
import static dev.zarith.game.Convert.toGame;
import static net.minecraft.world.phys.Vec3.directionFromRotation;

import dev.zarith.core.math.Vec3;
import dev.zarith.core.server.port.PlayerPort;
import dev.zarith.core.server.port.SenderPort;
import dev.zarith.core.text.Message;
import net.minecraft.commands.CommandSourceStack;
import net.minecraft.commands.arguments.EntityAnchorArgument;
import net.minecraft.server.level.ServerPlayer;
import net.minecraft.world.level.ClipContext;
import net.minecraft.world.phys.shapes.CollisionContext;
import org.jspecify.annotations.Nullable;

/** Whoever runs a command. */
public record SenderAdapter(CommandSourceStack source) implements SenderPort {
    @Override
    public @Nullable PlayerPort player() {
        ServerPlayer player = source.getPlayer();
        return player == null ? null : new PlayerAdapter(player, source.getLevel());
    }

    @Override
    public Vec3 position() {
        return toCore(source.getPosition());
    }

    @Override
    public Vec3 eye() {
        return toCore(EntityAnchorArgument.Anchor.EYES.apply(source));
    }

    @Override
    public Vec3 look() {
        return toCore(directionFromRotation(source.getRotation()));
    }

    @Override
    public double sightDistance(double limit) {
        ClipContext ray = new ClipContext(
                toGame(eye()),
                toGame(eye().plus(look().times(limit))),
                ClipContext.Block.OUTLINE,
                ClipContext.Fluid.NONE,
                CollisionContext.empty());
        // A miss is located at the ray's end.
        return Math.min(limit, source.getLevel().clip(ray).getLocation().distanceTo(ray.getFrom()));
    }

    @Override
    public void reply(Message message) {
        source.sendSuccess(() -> toGame(message), false);
    }

    @Override
    public void fail(Message message) {
        source.sendFailure(toGame(message));
    }
}
