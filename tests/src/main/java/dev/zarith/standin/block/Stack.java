package dev.zarith.standin.block;

import java.util.List;
import java.util.Map;

/**
 * Some items of one kind.
 *
 * @param item an id. In a hand, a block's may go on as {@link BlockStates#parse} takes it
 * @param contents what each of them holds, as a shulker box does
 */
public record Stack(String item, int count, List<Stack> contents) {
    public static final Stack EMPTY = new Stack("air", 0);

    public Stack {
        item = item.replaceFirst("^minecraft:", "");
    }

    public Stack(String item, int count) {
        this(item, count, List.of());
    }

    /** As many as one slot takes. */
    public static Stack full(String item) {
        return BlockState.path(item).equals("air") ? EMPTY : new Stack(item, Items.stackSize(item));
    }

    public boolean isEmpty() {
        return count == 0;
    }

    public Stack lessOne() {
        return count <= 1 ? EMPTY : new Stack(item, count - 1, contents);
    }

    /** Adds it and its contents to counts by full id. */
    public void countInto(Map<String, Long> counts) {
        counts.merge(BlockState.fullId(item), (long) count, Long::sum);
        contents.forEach(inner -> inner.countInto(counts));
    }

    @Override
    public String toString() {
        return count == 1 ? item : count + " " + item;
    }
}
