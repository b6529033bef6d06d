package dev.zarith.game.plots;

import dev.zarith.core.server.port.PlotPort;
import dev.zarith.core.server.port.Tenant;
import dev.zarith.game.Convert;
import dev.zarith.game.Zarith;
import java.util.IdentityHashMap;
import java.util.function.BooleanSupplier;
import net.minecraft.core.BlockPos;
import net.minecraft.server.level.ServerPlayer;
import net.minecraft.world.inventory.AbstractContainerMenu;
import net.minecraft.world.inventory.Slot;
import net.minecraft.world.item.ItemStack;

/** A menu that was opened in the hidden level, and so measures the player's reach there. */
public final class PlotMenu implements PlotPort.Screen {
    /** The call that mixins wrap. */
    public static final String STILL_VALID = "Lnet/minecraft/world/inventory/AbstractContainerMenu;"
            + "stillValid(Lnet/minecraft/world/entity/player/Player;)Z";

    /** The start of any other call that they wrap. */
    public static final String MENU = "Lnet/minecraft/world/inventory/AbstractContainerMenu;";

    /** Used only on the server's thread. */
    private static final IdentityHashMap<AbstractContainerMenu, PlotMenu> OPEN = new IdentityHashMap<>();

    private final AbstractContainerMenu menu;
    private final Visitor visitor;
    private final BlockPos position;

    /** Whether the slots are the menu's own, as those of a crafting table are. */
    private final boolean ownsSlots;

    private PlotMenu(AbstractContainerMenu menu, Visitor visitor, BlockPos position) {
        this.menu = menu;
        this.visitor = visitor;
        this.position = position;
        ownsSlots = !visitor.level().getBlockState(position).hasBlockEntity();
    }

    static PlotMenu open(AbstractContainerMenu menu, Visitor visitor, BlockPos position) {
        PlotMenu opened = new PlotMenu(menu, visitor, position);
        OPEN.put(menu, opened);
        return opened;
    }

    /** In place of the game's call of {@code stillValid}, which {@code own} makes. */
    public static boolean isValid(AbstractContainerMenu menu, BooleanSupplier own) {
        PlotMenu opened = OPEN.get(menu);
        return opened == null ? own.getAsBoolean() : opened.isValid(own);
    }

    /** In place of another call of the game into a menu. It is false if that of a plot has thrown. */
    public static boolean ask(AbstractContainerMenu menu, BooleanSupplier own) {
        PlotMenu opened = OPEN.get(menu);
        return opened == null ? own.getAsBoolean() : opened.guard(own);
    }

    /** As {@link #ask}, for a call with no result. */
    public static boolean run(AbstractContainerMenu menu, Runnable own) {
        return ask(menu, () -> {
            own.run();
            return true;
        });
    }

    /** In place of the game's call of {@code removed}. If that throws, the player still gets their items back. */
    public static void remove(AbstractContainerMenu menu, Runnable own) {
        PlotMenu opened = OPEN.get(menu);
        if (!run(menu, own) && opened != null) {
            run(menu, opened::giveBack);
        }
    }

    @Override
    public boolean isOpen() {
        boolean isOpen =
                visitor.player().containerMenu == menu && !visitor.player().isRemoved();
        if (!isOpen) {
            OPEN.remove(menu);
        }
        return isOpen;
    }

    @Override
    public void close() {
        if (isOpen()) {
            try {
                visitor.player().closeContainer();
            } finally {
                OPEN.remove(menu);
            }
        }
    }

    private boolean isValid(BooleanSupplier own) {
        ServerPlayer player = visitor.player();
        Tenant tenant = visitor.level().tenantAt(position);
        if (tenant == null || player.level() != visitor.level().host()) {
            return false;
        }
        return guard(() -> visitor.standing(
                Convert.toGame(tenant.deck().pose().toLocal(Convert.toCore(player.getEyePosition()))), own));
    }

    /** In the player's tick, a throw would crash the server. */
    private boolean guard(BooleanSupplier call) {
        try {
            return call.getAsBoolean();
        } catch (RuntimeException | LinkageError | StackOverflowError | AssertionError failure) {
            Tenant tenant = visitor.level().tenantAt(position);
            if (tenant == null) {
                Zarith.LOG.error("A screen aboard has failed", failure);
            } else {
                tenant.fail(failure);
            }
            return false;
        }
    }

    /** A slot that takes no item shows a result, which has not been paid for. */
    private void giveBack() {
        ItemStack carried = menu.getCarried();
        menu.setCarried(ItemStack.EMPTY);
        hand(carried);
        for (Slot slot : menu.slots) {
            if (ownsSlots && slot.container != visitor.player().getInventory() && slot.mayPlace(slot.getItem())) {
                hand(slot.container.removeItemNoUpdate(slot.getContainerSlot()));
            }
        }
    }

    /** One who is leaving has been saved already. */
    private void hand(ItemStack stack) {
        ServerPlayer player = visitor.player();
        if (player.isRemoved() || player.hasDisconnected()) {
            player.drop(stack, false);
        } else {
            player.getInventory().placeItemBackInInventory(stack);
        }
    }
}
