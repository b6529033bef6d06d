package com.example.lifts;

import com.mojang.serialization.Codec;
import dev.zarith.api.BlockGroupEntity;
import dev.zarith.api.BlockUseListener;
import dev.zarith.api.GroupData;
import dev.zarith.api.GroupEvents;
import dev.zarith.api.GroupHit;
import net.minecraft.core.Direction;
import net.minecraft.network.chat.Component;
import net.minecraft.server.level.ServerPlayer;
import net.minecraft.world.entity.projectile.Projectile;
import net.minecraft.world.entity.projectile.throwableitemprojectile.Snowball;
import net.minecraft.world.item.ItemStack;
import net.minecraft.world.item.Items;
import net.minecraft.world.level.block.Blocks;
import net.minecraft.world.level.block.DispenserBlock;
import net.minecraft.world.phys.Vec3;

/** A click with gunpowder on the back of a dispenser aboard fires a ball. The group that it hits keeps the score. */
final class Cannon {
    private static final GroupData<Long> LOADED_AT = GroupData.of(Lifts.id("loaded_at"), Codec.LONG);
    private static final GroupData<Integer> HITS = GroupData.of(Lifts.id("hits"), Codec.INT);
    private static final String BALL = "lifts.ball";

    private Cannon() {}

    static void register() {
        BlockUseListener.register(Blocks.DISPENSER, Cannon::fire);
        GroupEvents.onProjectileHit(event -> score(event.projectile(), event.hit()));
    }

    private static boolean fire(ServerPlayer player, GroupHit click) {
        BlockGroupEntity group = click.group();
        Direction ahead = group.blocks().get(click.position()).getValue(DispenserBlock.FACING);
        if (click.side() != ahead.getOpposite() || !player.getMainHandItem().is(Items.GUNPOWDER)) {
            return false;
        }
        long now = group.level().getGameTime();
        if (now >= LOADED_AT.get(group, click.position()).orElse(0L)) {
            LOADED_AT.set(group, click.position(), now + 40);
            player.getMainHandItem().consume(1, player);
            Vec3 muzzle = group.toWorld(Vec3.atCenterOf(click.position().relative(ahead)));
            Vec3 aim = muzzle.subtract(group.toWorld(Vec3.atCenterOf(click.position())));
            Snowball ball = new Snowball(group.level(), muzzle.x, muzzle.y, muzzle.z, new ItemStack(Items.COAL));
            ball.setOwner(player);
            ball.addTag(BALL);
            ball.setDeltaMovement(aim.scale(3).add(group.body().linearVelocity().scale(0.05)));
            group.level().addFreshEntity(ball);
            if (group.body().isSimulated()) {
                group.body().applyImpulse(aim.scale(-6000), muzzle);
            }
        }
        return true;
    }

    private static void score(Projectile ball, GroupHit hit) {
        if (ball.entityTags().contains(BALL) && hit.group().isActive()) {
            int hits = HITS.get(hit.group()).orElse(0) + 1;
            HITS.set(hit.group(), hits);
            if (ball.getOwner() instanceof ServerPlayer gunner) {
                Component block =
                        hit.group().blocks().get(hit.position()).getBlock().getName();
                gunner.sendOverlayMessage(Component.translatable("lifts.hit", block, hits));
            }
        }
    }
}
