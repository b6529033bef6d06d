package dev.zarith.game.riding;

import static dev.zarith.game.Convert.toCore;
import static dev.zarith.game.Convert.toGame;

import dev.zarith.api.BlockGroupEntity;
import dev.zarith.core.math.Vec3;
import dev.zarith.core.math.WorldBox;
import dev.zarith.core.riding.BodyPort;
import dev.zarith.core.riding.Rider;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.UUID;
import net.minecraft.network.protocol.game.ClientboundMoveVehiclePacket;
import net.minecraft.server.level.ServerPlayer;
import net.minecraft.world.entity.Entity;
import net.minecraft.world.entity.InterpolationHandler;
import net.minecraft.world.entity.LivingEntity;
import net.minecraft.world.entity.Mob;
import net.minecraft.world.entity.PositionMoveRotation;
import net.minecraft.world.entity.Relative;
import net.minecraft.world.entity.ai.navigation.GroundPathNavigation;
import net.minecraft.world.entity.decoration.BlockAttachedEntity;
import net.minecraft.world.entity.item.FallingBlockEntity;
import net.minecraft.world.entity.player.Player;
import net.minecraft.world.entity.projectile.Projectile;
import net.minecraft.world.level.ChunkPos;
import net.minecraft.world.level.Level;
import net.minecraft.world.level.block.Block;
import net.minecraft.world.level.block.PowderSnowBlock;
import net.minecraft.world.level.material.Fluids;
import net.minecraft.world.level.material.PushReaction;
import net.minecraft.world.phys.AABB;
import net.minecraft.world.phys.shapes.VoxelShape;
import org.jspecify.annotations.Nullable;

/** Any entity. */
public record BodyAdapter(Entity entity) implements BodyPort {
    @Override
    public int id() {
        return entity.getId();
    }

    @Override
    public UUID uuid() {
        return entity.getUUID();
    }

    @Override
    public Role role() {
        boolean isApart = entity instanceof BlockGroupEntity
                || entity instanceof BlockAttachedEntity
                || entity instanceof Projectile;
        if (isApart
                || entity.noPhysics
                || entity.isPassenger()
                || entity.isSpectator()
                || entity.getPistonPushReaction() == PushReaction.IGNORE) {
            return Role.EXEMPT;
        }
        return Role.of(entity.level().isClientSide(), entity.isLocalInstanceAuthoritative(), entity instanceof Player);
    }

    @Override
    public @Nullable Rider vehicle() {
        return entity.isPassenger() ? RidingAdapter.of(entity.getRootVehicle()) : null;
    }

    @Override
    public @Nullable Rider driver() {
        return entity.getControllingPassenger() instanceof Player player ? RidingAdapter.of(player) : null;
    }

    @Override
    public Vec3 feet() {
        return toCore(entity.position());
    }

    @Override
    public double width() {
        return entity.getBbWidth();
    }

    @Override
    public double height() {
        return entity.getBbHeight();
    }

    @Override
    public double stepHeight() {
        return Math.max(entity.maxUpStep(), 0);
    }

    @Override
    public Vec3 velocity() {
        return toCore(entity.getDeltaMovement());
    }

    @Override
    public boolean onGround() {
        return entity.onGround();
    }

    @Override
    public boolean holdsEdges() {
        return entity instanceof Player player && player.isShiftKeyDown() && !player.getAbilities().flying;
    }

    @Override
    public boolean descends() {
        return entity.isDescending();
    }

    @Override
    public boolean treadsSnow() {
        return entity instanceof FallingBlockEntity || PowderSnowBlock.canEntityWalkOnPowderSnow(entity);
    }

    @Override
    public boolean treadsLava() {
        return entity instanceof LivingEntity living && living.canStandOnFluid(Fluids.LAVA.defaultFluidState());
    }

    @Override
    public double fall() {
        return entity.fallDistance;
    }

    @Override
    public Will will() {
        if (!(entity instanceof Mob mob)
                || !(mob.getNavigation() instanceof GroundPathNavigation)
                || mob.hurtTime > 0
                || mob.isLeashed()
                || mob.getControllingPassenger() instanceof Player) {
            return Will.NONE;
        }
        return mob.xxa != 0 || mob.zza != 0 ? Will.WALKS : Will.RESTS;
    }

    @Override
    public double eyeHeight() {
        return entity.getEyeHeight();
    }

    @Override
    public double fluidHeight(int state) {
        return Block.stateById(state).getFluidState().getOwnHeight();
    }

    @Override
    public List<WorldBox> terrain(WorldBox region) {
        Level level = entity.level();
        AABB box = toGame(region);
        List<VoxelShape> shapes = new ArrayList<>();
        level.getCollisions(entity, box).forEach(shapes::add);
        if (level.getWorldBorder().isInsideCloseToBorder(entity, box)) {
            shapes.add(level.getWorldBorder().getCollisionShape());
        }
        return shapes.stream()
                .flatMap(shape -> shape.toAabbs().stream())
                .map(part -> toCore(part))
                .toList();
    }

    @Override
    public void place(Vec3 feet) {
        ChunkPos before = entity.chunkPosition();
        entity.setPos(toGame(feet));
        // Otherwise only a move packet has the chunks around a player loaded, and none comes while their link stalls.
        if (entity instanceof ServerPlayer player && !before.equals(player.chunkPosition())) {
            player.level().getChunkSource().move(player);
        } else if (entity.getControllingPassenger() instanceof ServerPlayer driver) {
            driver.level().getChunkSource().move(driver);
        }
    }

    @Override
    public void setVelocity(Vec3 velocity) {
        entity.setDeltaMovement(toGame(velocity));
    }

    @Override
    public void setBlocked(boolean isBlocked) {
        entity.horizontalCollision = isBlocked;
        entity.minorHorizontalCollision &= isBlocked;
    }

    @Override
    public void turn(double degrees) {
        float yaw = (float) degrees;
        entity.setYRot(entity.getYRot() + yaw);
        entity.yRotO += yaw;
        if (entity instanceof LivingEntity living) {
            living.yHeadRot += yaw;
            living.yHeadRotO += yaw;
            living.yBodyRot += yaw;
            living.yBodyRotO += yaw;
        }
    }

    @Override
    public void drawFrom(Vec3 feet) {
        entity.setOldPosAndRot(toGame(feet), entity.yRotO, entity.xRotO);
    }

    @Override
    public void easeTowards(Vec3 feet) {
        InterpolationHandler easing = entity.getInterpolation();
        if (easing != null) {
            easing.interpolateTo(toGame(feet), easing.yRot(), easing.xRot());
        }
    }

    @Override
    public void teleport(Vec3 feet, double turnDegrees) {
        if (entity instanceof ServerPlayer player) {
            PositionMoveRotation change =
                    new PositionMoveRotation(toGame(feet), toGame(Vec3.ZERO), (float) turnDegrees, 0);
            Set<Relative> relative = new HashSet<>(Relative.DELTA);
            relative.addAll(Relative.ROTATION);
            player.connection.teleport(change, relative);
        } else {
            turn(turnDegrees);
            entity.teleportTo(feet.x(), feet.y(), feet.z());
            if (entity.getControllingPassenger() instanceof ServerPlayer driver) {
                driver.connection.send(ClientboundMoveVehiclePacket.fromEntity(entity));
                driver.level().getChunkSource().move(driver);
            }
            // A horse faces as its rider does, and a passenger's client ignores the yaw of a teleport.
            for (Entity passenger : entity.getPassengers()) {
                if (turnDegrees != 0 && passenger instanceof ServerPlayer player) {
                    player.forceSetRotation((float) turnDegrees, true, 0, true);
                }
            }
        }
        entity.resetFallDistance();
    }
}
