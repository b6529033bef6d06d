package dev.zarith.standin.block;

import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import net.kyori.adventure.nbt.BinaryTagIO;
import net.kyori.adventure.nbt.CompoundBinaryTag;
import net.kyori.adventure.nbt.ListBinaryTag;
import org.jspecify.annotations.Nullable;

/** The items in a block entity's data, which is NBT as the game writes it. */
public final class Containers {
    private static final String ITEMS = "Items";
    private static final Pattern NAMES = Pattern.compile("(?!ender_)(.*_)?(chest|shulker_box|furnace|shelf)"
            + "|barrel|hopper|dispenser|dropper|smoker|crafter|brewing_stand");

    private Containers() {}

    public static boolean isContainer(BlockState state) {
        return NAMES.matcher(state.path()).matches();
    }

    public static int slots(BlockState state) {
        return switch (state.path()) {
            case "hopper", "brewing_stand" -> 5;
            case "dispenser", "dropper", "crafter" -> 9;
            case "furnace", "blast_furnace", "smoker" -> 3;
            default -> state.path().endsWith("_shelf") ? 3 : 27;
        };
    }

    /** Whether it takes its items along when it is mined. */
    public static boolean keepsItems(BlockState state) {
        return state.path().endsWith("shulker_box");
    }

    /** The data of a block entity that has just been made. */
    public static byte[] empty(BlockState state) {
        String id = keepsItems(state) ? "minecraft:shulker_box" : state.name().block();
        return write(CompoundBinaryTag.builder().putString("id", id).build());
    }

    /** None for data that is not NBT. */
    public static List<Stack> items(byte @Nullable [] data) {
        return read(data).getList(ITEMS).stream()
                .filter(CompoundBinaryTag.class::isInstance)
                .map(tag -> stack((CompoundBinaryTag) tag))
                .filter(stack -> !stack.isEmpty())
                .toList();
    }

    /** Puts a stack into the first free slot. */
    public static byte[] add(byte[] data, Stack stack) {
        CompoundBinaryTag tag = read(data);
        ListBinaryTag items = tag.getList(ITEMS);
        Set<Integer> taken = items.stream()
                .map(item -> ((CompoundBinaryTag) item).getInt("Slot"))
                .collect(Collectors.toSet());
        int slot = IntStream.iterate(0, next -> next + 1)
                .filter(free -> !taken.contains(free))
                .findFirst()
                .orElseThrow();
        return put(data, slot, stack);
    }

    /** The same for a slot that is free. */
    public static byte[] put(byte[] data, int slot, Stack stack) {
        CompoundBinaryTag tag = read(data);
        return write(tag.put(ITEMS, tag.getList(ITEMS).add(tag(stack).putByte("Slot", (byte) slot))));
    }

    private static CompoundBinaryTag tag(Stack stack) {
        CompoundBinaryTag tag = CompoundBinaryTag.builder()
                .putString("id", BlockState.fullId(stack.item()))
                .putInt("count", stack.count())
                .build();
        ListBinaryTag contents = ListBinaryTag.from(stack.contents().stream()
                .map(inner -> CompoundBinaryTag.empty().put("item", tag(inner)))
                .toList());
        return contents.isEmpty()
                ? tag
                : tag.put("components", CompoundBinaryTag.empty().put("minecraft:container", contents));
    }

    public static byte[] emptied(byte[] data) {
        return items(data).isEmpty() ? data : write(read(data).remove(ITEMS));
    }

    /** Files of older games spell the count and the contents in other ways, which the real fixers would mend. */
    public static Stack stack(CompoundBinaryTag tag) {
        List<Stack> contents = new ArrayList<>();
        tag.getCompound("components")
                .getList("minecraft:container")
                .forEach(slot -> contents.add(stack(((CompoundBinaryTag) slot).getCompound("item"))));
        tag.getCompound("tag")
                .getCompound("BlockEntityTag")
                .getList(ITEMS)
                .forEach(item -> contents.add(stack((CompoundBinaryTag) item)));
        String id = tag.getString("id");
        return id.isEmpty() ? Stack.EMPTY : new Stack(id, tag.getInt("count", tag.getInt("Count", 1)), contents);
    }

    /** Empty for data that is not NBT. */
    public static CompoundBinaryTag read(byte @Nullable [] data) {
        try {
            return data == null
                    ? CompoundBinaryTag.empty()
                    : BinaryTagIO.unlimitedReader().read(new ByteArrayInputStream(data));
        } catch (IOException | IllegalArgumentException notNbt) {
            return CompoundBinaryTag.empty();
        }
    }

    public static byte[] write(CompoundBinaryTag tag) {
        ByteArrayOutputStream bytes = new ByteArrayOutputStream();
        try {
            BinaryTagIO.writer().write(tag, bytes);
        } catch (IOException impossible) {
            throw new UncheckedIOException(impossible);
        }
        return bytes.toByteArray();
    }
}
