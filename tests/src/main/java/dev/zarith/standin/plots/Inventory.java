package dev.zarith.standin.plots;

import dev.zarith.standin.block.BlockState;
import dev.zarith.standin.block.Containers;
import dev.zarith.standin.block.Stack;
import java.util.Arrays;
import java.util.stream.Stream;
import net.kyori.adventure.nbt.CompoundBinaryTag;
import org.jspecify.annotations.Nullable;

/** A block entity. Its fields are the truth while it exists, and it never says that they have changed. */
public final class Inventory {
    final Stack[] slots;

    /** The rest of its data, such as a furnace's timers. */
    CompoundBinaryTag fields;

    long tickedAt;
    int openers;

    Inventory(BlockState state, byte @Nullable [] data) {
        slots = new Stack[Containers.isContainer(state) ? Containers.slots(state) : 0];
        Arrays.fill(slots, Stack.EMPTY);
        fields = Containers.read(Containers.empty(state));
        load(data);
    }

    /** The slots of a screen whose block has none. */
    Inventory(int count) {
        slots = new Stack[count];
        Arrays.fill(slots, Stack.EMPTY);
        fields = CompoundBinaryTag.empty();
    }

    void load(byte @Nullable [] data) {
        if (data == null) {
            return;
        }
        fields = Containers.read(data);
        if (slots.length > 0) {
            Arrays.fill(slots, Stack.EMPTY);
            for (var item : fields.getList("Items")) {
                CompoundBinaryTag tag = (CompoundBinaryTag) item;
                slots[tag.getInt("Slot")] = Containers.stack(tag);
            }
            fields = fields.remove("Items");
        }
    }

    /** As the game's, it has more than was loaded. */
    byte[] save() {
        byte[] data = Containers.write(fields.put("components", CompoundBinaryTag.empty()));
        for (int slot = 0; slot < slots.length; slot++) {
            data = slots[slot].isEmpty() ? data : Containers.put(data, slot, slots[slot]);
        }
        return data;
    }

    int number(String field) {
        return fields.getInt(field);
    }

    void setNumber(String field, int value) {
        fields = fields.putInt(field, value);
    }

    boolean isEmpty() {
        return Stream.of(slots).allMatch(Stack::isEmpty);
    }

    /** Returns what does not fit. */
    Stack add(int slot, Stack stack) {
        Stack there = slots[slot];
        boolean stacks = there.isEmpty()
                || (there.item().equals(stack.item()) && there.contents().equals(stack.contents()));
        int moved = stacks ? Math.clamp(Stack.full(stack.item()).count() - there.count(), 0, stack.count()) : 0;
        if (moved > 0) {
            slots[slot] = new Stack(stack.item(), there.count() + moved, stack.contents());
        }
        return moved == stack.count() ? Stack.EMPTY : new Stack(stack.item(), stack.count() - moved, stack.contents());
    }
}
