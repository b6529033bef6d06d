package dev.zarith.game.client;

import dev.zarith.core.client.port.InventoryPort;
import net.minecraft.client.multiplayer.MultiPlayerGameMode;
import net.minecraft.client.player.LocalPlayer;
import net.minecraft.core.BlockPos;
import net.minecraft.world.inventory.ContainerInput;
import net.minecraft.world.inventory.InventoryMenu;
import net.minecraft.world.item.ItemStack;
import net.minecraft.world.level.block.Block;

/** Past the hotbar, the inventory and its menu number their slots alike. */
record InventoryAdapter(LocalPlayer player, MultiPlayerGameMode gameMode) implements InventoryPort {
    @Override
    public boolean hasItemFor(int state) {
        ItemStack item = itemOf(state);
        return !item.isEmpty() && item.isItemEnabled(player.level().enabledFeatures());
    }

    @Override
    public int slotWith(int state) {
        return player.getInventory().findSlotMatchingItem(itemOf(state));
    }

    @Override
    public int emptySlot() {
        return player.getInventory().getFreeSlot();
    }

    @Override
    public int spareHotbarSlot() {
        return player.getInventory().getSuitableHotbarSlot();
    }

    @Override
    public boolean isEmpty(int slot) {
        return player.getInventory().getItem(slot).isEmpty();
    }

    @Override
    public void swap(int slot, int hotbarSlot) {
        gameMode.handleContainerInput(player.inventoryMenu.containerId, slot, hotbarSlot, ContainerInput.SWAP, player);
    }

    @Override
    public void create(int state, int hotbarSlot) {
        player.getInventory().setItem(hotbarSlot, itemOf(state));
        gameMode.handleCreativeModeItemAdd(itemOf(state), InventoryMenu.USE_ROW_SLOT_START + hotbarSlot);
    }

    @Override
    public void select(int hotbarSlot) {
        player.getInventory().setSelectedSlot(hotbarSlot);
    }

    /** Over the world's top, a block finds no other's data to take for its own. */
    private ItemStack itemOf(int state) {
        try {
            BlockPos nowhere = player.blockPosition().atY(player.level().getMaxY() + 1);
            return Block.stateById(state).getCloneItemStack(player.level(), nowhere, false);
        } catch (RuntimeException _) {
            // Some mods' blocks count on their block entity.
            return new ItemStack(Block.stateById(state).getBlock());
        }
    }
}
