package dev.zarith.standin.client;

import dev.zarith.core.client.port.InventoryPort;
import dev.zarith.standin.block.Stack;
import java.util.Arrays;
import java.util.function.IntPredicate;
import java.util.stream.IntStream;

/** A player's 36 slots. The selected one is their gear's main hand. */
public final class Inventory implements InventoryPort {
    private final Client client;
    private final Stack[] slots = new Stack[36];
    private int selected;

    Inventory(Client client) {
        this.client = client;
        Arrays.fill(slots, Stack.EMPTY);
    }

    public Stack get(int slot) {
        return slot == selected ? client.gear.mainHand : slots[slot];
    }

    public void set(int slot, Stack stack) {
        slots[slot] = stack;
        if (slot == selected) {
            client.gear.mainHand = stack;
        }
    }

    @Override
    public boolean hasItemFor(int state) {
        return !itemOf(state).matches("water|lava|fire|piston_head");
    }

    @Override
    public int slotWith(int state) {
        return first(slot -> get(slot).item().equals(itemOf(state)));
    }

    @Override
    public int emptySlot() {
        return first(this::isEmpty);
    }

    @Override
    public int spareHotbarSlot() {
        return IntStream.range(selected, selected + HOTBAR)
                .map(slot -> slot % HOTBAR)
                .filter(this::isEmpty)
                .findFirst()
                .orElse(selected);
    }

    @Override
    public boolean isEmpty(int slot) {
        return get(slot).isEmpty();
    }

    @Override
    public void swap(int slot, int hotbarSlot) {
        Stack taken = get(slot);
        set(slot, get(hotbarSlot));
        set(hotbarSlot, taken);
    }

    @Override
    public void create(int state, int hotbarSlot) {
        set(hotbarSlot, new Stack(itemOf(state), 1));
    }

    @Override
    public void select(int hotbarSlot) {
        slots[selected] = client.gear.mainHand;
        selected = hotbarSlot;
        client.gear.mainHand = slots[selected];
    }

    private int first(IntPredicate test) {
        return IntStream.range(0, slots.length).filter(test).findFirst().orElse(NO_SLOT);
    }

    private String itemOf(int state) {
        return client.level().source.states().get(state).path().replace("wall_", "");
    }
}
