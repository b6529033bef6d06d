package dev.zarith.game.plots;

import dev.zarith.core.math.Vec3;
import dev.zarith.core.server.port.Tenant;
import dev.zarith.game.Convert;
import java.util.OptionalInt;
import net.minecraft.server.level.ServerLevel;
import net.minecraft.world.entity.Entity;
import net.minecraft.world.entity.EntitySpawnReason;
import net.minecraft.world.entity.ExperienceOrb;
import net.minecraft.world.entity.Mob;
import net.minecraft.world.entity.boss.enderdragon.EndCrystal;
import net.minecraft.world.entity.boss.wither.WitherBoss;
import net.minecraft.world.entity.decoration.ArmorStand;
import net.minecraft.world.entity.decoration.BlockAttachedEntity;
import net.minecraft.world.entity.decoration.LeashFenceKnotEntity;
import net.minecraft.world.entity.item.FallingBlockEntity;
import net.minecraft.world.entity.item.ItemEntity;
import net.minecraft.world.entity.item.PrimedTnt;
import net.minecraft.world.entity.monster.Enemy;
import net.minecraft.world.entity.projectile.FireworkRocketEntity;
import net.minecraft.world.entity.projectile.ItemSupplier;
import net.minecraft.world.entity.projectile.Projectile;
import net.minecraft.world.entity.projectile.arrow.AbstractArrow;
import net.minecraft.world.entity.projectile.hurtingprojectile.windcharge.WindCharge;
import net.minecraft.world.entity.vehicle.minecart.AbstractMinecart;
import net.minecraft.world.item.ItemStack;
import net.minecraft.world.item.Items;
import net.minecraft.world.level.block.Block;
import net.minecraft.world.level.block.FallingBlock;

/** An entity that was made in the hidden level, and its copy for the real one. */
record Twin(Entity entity, ServerLevel host) implements Tenant.Newcomer {
    @Override
    public Vec3 position() {
        return Convert.toCore(entity.position());
    }

    @Override
    public Vec3 velocity() {
        return Convert.toCore(entity.getDeltaMovement());
    }

    @Override
    public Tenant.Kind kind() {
        return switch (entity) {
            // A dispenser can build a wither.
            case Enemy _ -> Tenant.Kind.OTHER;
            case ItemEntity _, ExperienceOrb _, Mob _ -> Tenant.Kind.HARMLESS;
            case PrimedTnt _ -> Tenant.Kind.TNT;
            case BlockAttachedEntity _ -> Tenant.Kind.HANGING;
            case AbstractMinecart _, ArmorStand _, FireworkRocketEntity _, EndCrystal _ -> Tenant.Kind.PLACEABLE;
            default -> Tenant.Kind.OTHER;
        };
    }

    @Override
    public OptionalInt fallingState() {
        return entity instanceof FallingBlockEntity sand && sand.getBlockState().getBlock() instanceof FallingBlock
                ? OptionalInt.of(Block.getId(sand.getBlockState()))
                : OptionalInt.empty();
    }

    @Override
    public void enter(Vec3 place, Vec3 velocity, double turnDegrees) {
        Entity twin = entity.isRemoved() ? null : entity.getType().create(host, EntitySpawnReason.DIMENSION_TRAVEL);
        if (twin != null) {
            twin.restoreFrom(entity);
            // A projectile's yaw runs the other way round.
            float yaw = entity.getYRot() + (float) (entity instanceof Projectile ? -turnDegrees : turnDegrees);
            twin.snapTo(place.x(), place.y(), place.z(), yaw, entity.getXRot());
            twin.setDeltaMovement(Convert.toGame(velocity));
            host.addFreshEntity(twin);
        }
    }

    @Override
    public void refund(Vec3 place, Vec3 velocity) {
        if (entity instanceof WitherBoss) {
            drop(new ItemStack(Items.WITHER_SKELETON_SKULL, 3), place, velocity);
            drop(new ItemStack(Items.SOUL_SAND, 4), place, velocity);
            return;
        }
        ItemStack item = switch (entity) {
            case PrimedTnt tnt -> new ItemStack(tnt.getBlockState().getBlock());
            case AbstractArrow arrow -> arrow.getPickupItemStackOrigin();
            case WindCharge _ -> new ItemStack(Items.WIND_CHARGE);
            case ItemSupplier thrown -> thrown.getItem();
            case FallingBlockEntity block ->
                block.dropItem ? new ItemStack(block.getBlockState().getBlock()) : null;
            // A mob would come back as a spawn egg.
            case LeashFenceKnotEntity _, Mob _ -> null;
            default -> entity.getPickResult();
        };
        if (item != null && !item.isEmpty()) {
            drop(item.copyWithCount(1), place, velocity);
        }
    }

    private void drop(ItemStack item, Vec3 place, Vec3 velocity) {
        if (!entity.isRemoved()) {
            ItemEntity drop = new ItemEntity(
                    host, place.x(), place.y(), place.z(), item, velocity.x(), velocity.y(), velocity.z());
            drop.setDefaultPickUpDelay();
            host.addFreshEntity(drop);
        }
    }
}
