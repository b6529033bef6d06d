package dev.zarith.game.server;

import dev.zarith.core.bridge.generated.ArrowsCalls.ArrowPose;
import dev.zarith.core.math.Vec3;
import dev.zarith.core.server.port.ArrowPort;
import dev.zarith.game.Convert;
import java.util.function.BooleanSupplier;
import net.minecraft.world.entity.projectile.arrow.AbstractArrow;

/** The last two components are methods of the arrow that only its mixin can reach. */
public record ArrowAdapter(AbstractArrow arrow, BooleanSupplier isInGround, Runnable startFalling)
        implements ArrowPort {
    @Override
    public int id() {
        return arrow.getId();
    }

    @Override
    public Vec3 position() {
        return Convert.toCore(arrow.position());
    }

    @Override
    public boolean isLodged() {
        return !arrow.isRemoved() && !arrow.isNoPhysics() && isInGround.getAsBoolean();
    }

    @Override
    public void moveTo(ArrowPose pose) {
        arrow.snapTo(Convert.toGame(pose.point()), pose.yaw(), pose.pitch());
    }

    @Override
    public void launch(Vec3 motion) {
        startFalling.run();
        arrow.setDeltaMovement(Convert.toGame(motion));
        arrow.needsSync = true;
    }
}
