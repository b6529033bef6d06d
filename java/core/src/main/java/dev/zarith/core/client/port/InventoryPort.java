package dev.zarith.core.client.port;

/** The local player's slots, the hotbar's first. The server hears of each change as of a click on the screen. */
public interface InventoryPort {
    int HOTBAR = 9;
    int NO_SLOT = -1;

    /** Whether a block state has an item. */
    boolean hasItemFor(int state);

    /** The first slot that holds that item, or {@link #NO_SLOT}. */
    int slotWith(int state);

    /** The first empty slot, or {@link #NO_SLOT}. */
    int emptySlot();

    /** The slot of the hotbar that the game would give to a picked item. */
    int spareHotbarSlot();

    boolean isEmpty(int slot);

    /** {@code slot} is not in the hotbar. */
    void swap(int slot, int hotbarSlot);

    /** In creative mode: puts one of a state's item there. */
    void create(int state, int hotbarSlot);

    void select(int hotbarSlot);
}
