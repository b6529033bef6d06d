package dev.zarith.game.plots;

import static dev.zarith.game.Convert.toGame;

import dev.zarith.core.server.port.PlotPort;
import dev.zarith.game.Hands;
import dev.zarith.game.mixin.EntityAccess;
import java.util.function.BooleanSupplier;
import net.minecraft.core.BlockPos;
import net.minecraft.server.level.ServerLevel;
import net.minecraft.server.level.ServerPlayer;
import net.minecraft.world.InteractionHand;
import net.minecraft.world.InteractionResult;
import net.minecraft.world.inventory.AbstractContainerMenu;
import net.minecraft.world.item.BucketItem;
import net.minecraft.world.item.ItemStack;
import net.minecraft.world.item.context.UseOnContext;
import net.minecraft.world.phys.AABB;
import net.minecraft.world.phys.BlockHitResult;
import net.minecraft.world.phys.Vec3;
import org.jspecify.annotations.Nullable;

/** A player who is in the hidden level for the length of one call. No list of entities hears of it. */
public record Visitor(ServerPlayer player, PlotLevel level) {

    /** Returns the screen that has opened. */
    public PlotPort.@Nullable Screen click(PlotPort.Click click) {
        AbstractContainerMenu before = player.containerMenu;
        BlockPos position = toGame(click.position());
        try {
            standing(toGame(click.eye()), () -> {
                face(toGame(click.look()));
                act(click, new BlockHitResult(toGame(click.point()), toGame(click.side()), position, false));
                return true;
            });
        } catch (RuntimeException | LinkageError | StackOverflowError | AssertionError failure) {
            // Nobody would know of a screen that has opened, and so nobody would close it.
            if (player.containerMenu != player.inventoryMenu) {
                PlotMenu.open(player.containerMenu, this, position).close();
            }
            throw failure;
        }
        AbstractContainerMenu menu = player.containerMenu;
        return menu == before || menu == player.inventoryMenu ? null : PlotMenu.open(menu, this, position);
    }

    /** {@code setPos} would file the entity under other chunks, so this writes the fields. */
    boolean standing(Vec3 eye, BooleanSupplier call) {
        EntityAccess fields = (EntityAccess) player;
        ServerLevel home = player.level();
        Vec3 place = player.position();
        BlockPos cell = player.blockPosition();
        AABB box = player.getBoundingBox();
        float yaw = player.getYRot();
        float pitch = player.getXRot();
        float headYaw = player.getYHeadRot();
        ServerPlayer.RespawnConfig respawn = player.getRespawnConfig();
        Vec3 feet = eye.subtract(0, player.getEyeHeight(), 0);
        try {
            level.setVisited(true);
            player.setServerLevel(level);
            fields.zarith$setPosition(feet);
            fields.zarith$setBlockPosition(BlockPos.containing(feet));
            player.setBoundingBox(box.move(feet.subtract(place)));
            return call.getAsBoolean();
        } finally {
            level.setVisited(false);
            if (player.getRespawnConfig() != respawn) {
                player.setRespawnPosition(respawn, false);
            }
            // One whom a mod's block has sent to a real level stays there.
            if (player.level() == level) {
                player.setServerLevel(home);
                player.setYRot(yaw);
                player.setXRot(pitch);
                player.setYHeadRot(headYaw);
                if (player.position() == feet) {
                    fields.zarith$setPosition(place);
                    fields.zarith$setBlockPosition(cell);
                    player.setBoundingBox(box);
                } else {
                    player.connection.teleport(place.x, place.y, place.z, yaw, pitch);
                }
            }
        }
    }

    private void act(PlotPort.Click click, BlockHitResult hit) {
        InteractionHand hand = Hands.hand(click.offHand());
        ItemStack held = player.getItemInHand(hand);
        if (!held.isItemEnabled(level.enabledFeatures())) {
            return;
        }
        // The block reads the hand by itself. Only the item's own use goes by the stack that is passed.
        InteractionResult result = click.usesBlock()
                ? player.gameMode.useItemOn(player, level, click.usesItem() ? held : ItemStack.EMPTY, hand, hit)
                : useItemAlone(held, hand, hit);
        if (!result.consumesAction() && click.usesItem() && held.getItem() instanceof BucketItem) {
            // A bucket finds its own target, which must be the one that the claims were asked about.
            face(hit.getLocation().subtract(player.getEyePosition()));
            player.gameMode.useItem(player, level, held, hand);
        }
    }

    private InteractionResult useItemAlone(ItemStack held, InteractionHand hand, BlockHitResult hit) {
        if (player.getCooldowns().isOnCooldown(held)) {
            return InteractionResult.PASS;
        }
        int count = held.getCount();
        InteractionResult result = held.useOn(new UseOnContext(player, hand, hit));
        if (player.hasInfiniteMaterials()) {
            held.setCount(count);
        }
        return result;
    }

    private void face(Vec3 way) {
        float yaw = (float) Math.toDegrees(Math.atan2(-way.x, way.z));
        player.setYRot(yaw);
        player.setYHeadRot(yaw);
        player.setXRot((float) Math.toDegrees(Math.atan2(-way.y, way.horizontalDistance())));
    }
}
