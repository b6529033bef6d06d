package dev.zarith.game.plots;

import dev.zarith.core.server.port.PlotPort;
import dev.zarith.core.server.port.Tenant;
import dev.zarith.game.Convert;
import java.util.IdentityHashMap;
import java.util.Map;
import java.util.function.BooleanSupplier;
import net.minecraft.core.BlockPos;
import net.minecraft.server.level.ServerPlayer;
import net.minecraft.world.inventory.AbstractContainerMenu;

/** A menu that was opened in the hidden level, and so measures the player's reach there. */
public final class PlotMenu implements PlotPort.Screen {
    /** The call that mixins wrap. */
    public static final String STILL_VALID = "Lnet/minecraft/world/inventory/AbstractContainerMenu;"
            + "stillValid(Lnet/minecraft/world/entity/player/Player;)Z";

    /** Used only on the server's thread. */
    private static final Map<AbstractContainerMenu, PlotMenu> OPEN = new IdentityHashMap<>();

    private final AbstractContainerMenu menu;
    private final Visitor visitor;
    private final BlockPos position;

    private PlotMenu(AbstractContainerMenu menu, Visitor visitor, BlockPos position) {
        this.menu = menu;
        this.visitor = visitor;
        this.position = position;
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
            OPEN.remove(menu);
            visitor.player().closeContainer();
        }
    }

    private boolean isValid(BooleanSupplier own) {
        ServerPlayer player = visitor.player();
        Tenant tenant = visitor.level().tenantAt(position);
        if (tenant == null || player.level() != visitor.level().host()) {
            return false;
        }
        try {
            return visitor.standing(
                    Convert.toGame(tenant.deck().pose().toLocal(Convert.toCore(player.getEyePosition()))), own);
        } catch (RuntimeException | LinkageError failure) {
            // The player's tick would crash the server. The core has a guard around what leaves a plot.
            tenant.emit(_ -> {
                throw failure;
            });
            return false;
        }
    }
}
