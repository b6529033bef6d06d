package dev.zarith.core.client;

import static dev.zarith.core.client.port.InventoryPort.HOTBAR;
import static dev.zarith.core.client.port.InventoryPort.NO_SLOT;

import dev.zarith.core.bridge.frame.Hit;
import dev.zarith.core.client.port.InventoryPort;
import dev.zarith.core.client.port.LocalPlayerPort;

/** Pick block on a group. The game's own packet for it can only name a block of the world. */
public final class Picking {
    private final Aim aim;
    private final LocalPlayerPort player;

    Picking(Aim aim, LocalPlayerPort player) {
        this.aim = aim;
        this.player = player;
    }

    /** Returns whether a group is aimed at. If none is, the game deals with the click. */
    public boolean press() {
        Hit hit = aim.target();
        if (hit != null && !hit.isFire() && player.inventory().hasItemFor(hit.state())) {
            take(hit.state(), player.inventory());
        }
        return hit != null;
    }

    private void take(int state, InventoryPort inventory) {
        int slot = inventory.slotWith(state);
        int spare = inventory.spareHotbarSlot();
        if (slot >= HOTBAR) {
            inventory.swap(slot, spare);
            inventory.select(spare);
        } else if (slot != NO_SLOT) {
            inventory.select(slot);
        } else if (player.isCreative()) {
            if (!inventory.isEmpty(spare) && inventory.emptySlot() >= HOTBAR) {
                inventory.swap(inventory.emptySlot(), spare);
            }
            inventory.create(state, spare);
            inventory.select(spare);
        }
    }
}
