package dev.zarith.game.mixin;

import com.llamalad7.mixinextras.injector.ModifyReturnValue;
import com.llamalad7.mixinextras.injector.wrapoperation.Operation;
import com.llamalad7.mixinextras.injector.wrapoperation.WrapOperation;
import dev.zarith.core.riding.ClientMove;
import dev.zarith.core.riding.ServerRiders;
import dev.zarith.game.Convert;
import dev.zarith.game.plots.PlotMenu;
import dev.zarith.game.riding.RidingAdapter;
import net.minecraft.network.protocol.game.ServerboundMovePlayerPacket;
import net.minecraft.network.protocol.game.ServerboundMoveVehiclePacket;
import net.minecraft.server.level.ServerPlayer;
import net.minecraft.server.network.ServerGamePacketListenerImpl;
import net.minecraft.world.entity.Entity;
import net.minecraft.world.entity.player.Player;
import net.minecraft.world.inventory.AbstractContainerMenu;
import net.minecraft.world.inventory.AnvilMenu;
import net.minecraft.world.inventory.ContainerInput;
import net.minecraft.world.phys.Vec3;
import org.jspecify.annotations.Nullable;
import org.spongepowered.asm.mixin.Mixin;
import org.spongepowered.asm.mixin.Shadow;
import org.spongepowered.asm.mixin.injection.At;
import org.spongepowered.asm.mixin.injection.ModifyArg;
import org.spongepowered.asm.mixin.injection.ModifyVariable;

/**
 * Has the server check only the own travel of a player or their vehicle on a group, not kick them for flying, and take
 * their clicks in the screens of its blocks.
 */
@Mixin(ServerGamePacketListenerImpl.class)
abstract class FlyingCheckMixin {
    @Shadow
    @SuppressWarnings("NullAway.Init") // The game sets it.
    public ServerPlayer player;

    @Shadow
    private @Nullable Vec3 awaitingPositionFromClient;

    @Shadow
    @SuppressWarnings("UnusedVariable") // The game reads it.
    private double firstGoodX;

    @Shadow
    @SuppressWarnings("UnusedVariable") // The game reads it.
    private double firstGoodY;

    @Shadow
    @SuppressWarnings("UnusedVariable") // The game reads it.
    private double firstGoodZ;

    @Shadow
    private double lastGoodX;

    @Shadow
    private double lastGoodY;

    @Shadow
    private double lastGoodZ;

    @Shadow
    private @Nullable Entity lastVehicle;

    @Shadow
    @SuppressWarnings("UnusedVariable") // The game reads it.
    private double vehicleFirstGoodX;

    @Shadow
    @SuppressWarnings("UnusedVariable") // The game reads it.
    private double vehicleFirstGoodY;

    @Shadow
    @SuppressWarnings("UnusedVariable") // The game reads it.
    private double vehicleFirstGoodZ;

    @Shadow
    private double vehicleLastGoodX;

    @Shadow
    private double vehicleLastGoodY;

    @Shadow
    private double vehicleLastGoodZ;

    /** The game first calls this on the network's thread, which gets no riders, and then again on the server's. */
    @ModifyVariable(
            method = "handleMovePlayer(Lnet/minecraft/network/protocol/game/ServerboundMovePlayerPacket;)V",
            at = @At("HEAD"),
            argsOnly = true)
    private ServerboundMovePlayerPacket zarith$translate(ServerboundMovePlayerPacket packet) {
        if (!(RidingAdapter.ridersOf(player.level()) instanceof ServerRiders riders)
                || !packet.hasPosition()
                || awaitingPositionFromClient != null) {
            return packet;
        }
        Vec3 target = new Vec3(packet.getX(0), packet.getY(0), packet.getZ(0));
        ClientMove move = riders.translate(RidingAdapter.of(player), Convert.toCore(target));
        if (move == null) {
            return packet;
        }
        Vec3 from = Convert.toGame(move.from());
        player.setPos(from);
        firstGoodX += from.x - lastGoodX;
        firstGoodY += from.y - lastGoodY;
        firstGoodZ += from.z - lastGoodZ;
        lastGoodX = from.x;
        lastGoodY = from.y;
        lastGoodZ = from.z;
        return new ServerboundMovePlayerPacket.PosRot(
                Convert.toGame(move.to()),
                packet.getYRot(player.getYRot()),
                packet.getXRot(player.getXRot()),
                packet.isOnGround(),
                packet.horizontalCollision());
    }

    @ModifyVariable(
            method = "handleMoveVehicle(Lnet/minecraft/network/protocol/game/ServerboundMoveVehiclePacket;)V",
            at = @At("HEAD"),
            argsOnly = true)
    private ServerboundMoveVehiclePacket zarith$translateSteered(ServerboundMoveVehiclePacket packet) {
        if (!(RidingAdapter.ridersOf(player.level()) instanceof ServerRiders riders)) {
            return packet;
        }
        Entity vehicle = player.getRootVehicle();
        ClientMove move = vehicle == lastVehicle && awaitingPositionFromClient == null
                ? riders.translateSteered(RidingAdapter.of(player), Convert.toCore(packet.position()))
                : null;
        if (move == null) {
            return packet;
        }
        Vec3 from = Convert.toGame(move.from());
        vehicle.setPos(from);
        vehicleFirstGoodX += from.x - vehicleLastGoodX;
        vehicleFirstGoodY += from.y - vehicleLastGoodY;
        vehicleFirstGoodZ += from.z - vehicleLastGoodZ;
        vehicleLastGoodX = from.x;
        vehicleLastGoodY = from.y;
        vehicleLastGoodZ = from.z;
        return new ServerboundMoveVehiclePacket(
                Convert.toGame(move.to()),
                move.isStale() ? vehicle.getYRot() : packet.yRot(),
                packet.xRot(),
                packet.onGround());
    }

    /** What a player throws or shoots takes this velocity along. The game's count of idle time goes by their own. */
    @ModifyArg(
            method = "handlePlayerKnownMovement(Lnet/minecraft/world/phys/Vec3;)V",
            at =
                    @At(
                            value = "INVOKE",
                            target = "Lnet/minecraft/server/level/ServerPlayer;setKnownMovement("
                                    + "Lnet/minecraft/world/phys/Vec3;)V"),
            require = 0)
    private Vec3 zarith$withDeck(Vec3 own) {
        return Convert.toGame(RidingAdapter.of(player).withDeck(Convert.toCore(own)));
    }

    @WrapOperation(
            method = {"handleContainerClick", "handleContainerButtonClick", "handlePlaceRecipe", "handleSetBeaconPacket"
            },
            at = @At(value = "INVOKE", target = PlotMenu.STILL_VALID),
            require = 0)
    private boolean zarith$takesClick(AbstractContainerMenu menu, Player user, Operation<Boolean> original) {
        return PlotMenu.isValid(menu, () -> original.call(menu, user));
    }

    @WrapOperation(
            method = "handleRenameItem",
            at =
                    @At(
                            value = "INVOKE",
                            target = "Lnet/minecraft/world/inventory/AnvilMenu;"
                                    + "stillValid(Lnet/minecraft/world/entity/player/Player;)Z"),
            require = 0)
    private boolean zarith$takesName(AnvilMenu menu, Player user, Operation<Boolean> original) {
        return PlotMenu.isValid(menu, () -> original.call(menu, user));
    }

    @WrapOperation(
            method = "handleContainerClick",
            at =
                    @At(
                            value = "INVOKE",
                            target = PlotMenu.MENU + "clicked(IILnet/minecraft/world/inventory/ContainerInput;"
                                    + "Lnet/minecraft/world/entity/player/Player;)V"),
            require = 0)
    private void zarith$clicks(
            AbstractContainerMenu menu,
            int slot,
            int button,
            ContainerInput input,
            Player user,
            Operation<Void> original) {
        PlotMenu.run(menu, () -> original.call(menu, slot, button, input, user));
    }

    @WrapOperation(
            method = "handleContainerButtonClick",
            at =
                    @At(
                            value = "INVOKE",
                            target = PlotMenu.MENU + "clickMenuButton(Lnet/minecraft/world/entity/player/Player;I)Z"),
            require = 0)
    private boolean zarith$presses(AbstractContainerMenu menu, Player user, int button, Operation<Boolean> original) {
        return PlotMenu.ask(menu, () -> original.call(menu, user, button));
    }

    @ModifyReturnValue(method = "noBlocksAround(Lnet/minecraft/world/entity/Entity;)Z", at = @At("RETURN"))
    private boolean zarith$noBlocksAround(boolean inWorld, Entity entity) {
        return inWorld
                && !(RidingAdapter.ridersOf(entity.level()) instanceof ServerRiders riders
                        && riders.isSupported(RidingAdapter.of(entity)));
    }
}
