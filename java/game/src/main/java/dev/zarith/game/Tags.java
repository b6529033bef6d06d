package dev.zarith.game;

import dev.zarith.core.block.BlockTag;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import net.minecraft.core.registries.BuiltInRegistries;
import net.minecraft.core.registries.Registries;
import net.minecraft.resources.Identifier;
import net.minecraft.tags.TagKey;
import net.minecraft.world.item.Item;
import net.minecraft.world.item.ItemStack;
import net.minecraft.world.level.block.Block;
import net.minecraft.world.level.block.state.BlockState;

/** Zarith's data pack tags, on either side. */
public final class Tags {
    private static final TagKey<Item> HELM_KEYS = TagKey.create(Registries.ITEM, id("helm_keys"));
    private static final TagKey<Item> BOOKS =
            TagKey.create(Registries.ITEM, Identifier.fromNamespaceAndPath("minecraft", "lectern_books"));
    private static final Map<BlockTag, TagKey<Block>> BLOCKS = Stream.of(BlockTag.values())
            .collect(Collectors.toUnmodifiableMap(tag -> tag, tag -> TagKey.create(Registries.BLOCK, id(tag.path()))));

    private Tags() {}

    public static boolean isIn(BlockState state, BlockTag tag) {
        return state.is(Objects.requireNonNull(BLOCKS.get(tag)));
    }

    /** The names of the blocks in each of our tags in a folder, by the rest of its path. */
    public static Map<String, List<String>> blocksByTag(String folder) {
        String prefix = id(folder).toString();
        return BuiltInRegistries.BLOCK
                .getTags()
                .filter(tag -> tag.key().location().toString().startsWith(prefix))
                .collect(Collectors.toMap(
                        tag -> tag.key().location().toString().substring(prefix.length()),
                        tag -> tag.stream()
                                .map(block -> BuiltInRegistries.BLOCK
                                        .getKey(block.value())
                                        .toString())
                                .toList()));
    }

    public static boolean isHelmKey(ItemStack stack) {
        return stack.is(HELM_KEYS);
    }

    public static boolean isLecternBook(ItemStack stack) {
        return stack.is(BOOKS);
    }

    private static Identifier id(String path) {
        return Identifier.fromNamespaceAndPath(Zarith.ID, path);
    }
}
