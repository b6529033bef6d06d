package dev.zarith.standin.block;

import com.google.gson.JsonElement;
import com.google.gson.JsonParser;
import dev.zarith.core.block.BlockTag;
import java.io.IOException;
import java.io.InputStreamReader;
import java.io.Reader;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.regex.Pattern;
import java.util.stream.Collectors;

/** The mod's tags, read from its own files. The game's, which those refer to, go by names. */
public final class Tags {
    private static final Map<String, String> GAME = Map.ofEntries(
            Map.entry("dirt", "(coarse_|rooted_)?dirt"),
            Map.entry("grass_blocks", "grass_block|podzol|mycelium"),
            Map.entry("mud", "mud|muddy_mangrove_roots"),
            Map.entry("sand", "(red_|suspicious_)?sand"),
            Map.entry("snow", "snow|snow_block|powder_snow"),
            Map.entry("base_stone_overworld", "stone|granite|diorite|andesite|tuff|deepslate"),
            Map.entry("base_stone_nether", "netherrack|basalt|blackstone"),
            Map.entry("small_flowers", "dandelion|poppy|allium|cornflower|oxeye_daisy|(?!potted).*_tulip"),
            Map.entry("crops", "wheat|carrots|potatoes|beetroots|(melon|pumpkin)_stem"),
            Map.entry("corals", "(?!dead).*_coral(_fan)?"),
            Map.entry("wall_corals", "(?!dead).*_coral_wall_fan"),
            Map.entry("portals", "nether_portal|end_portal|end_gateway"),
            Map.entry("stairs", ".*_stairs"));

    private static final Map<String, Pattern> READ = new HashMap<>();

    private Tags() {}

    /** {@code tag} is a kind and a name, such as {@code block/helms}. */
    public static synchronized boolean has(String tag, String id) {
        return READ.computeIfAbsent(tag, _ -> Pattern.compile(pattern(tag)))
                .matcher(BlockState.fullId(id))
                .matches();
    }

    /** As the file lists them. */
    public static List<String> entries(String tag) {
        String file = "/data/zarith/tags/" + tag + ".json";
        try (Reader reader = new InputStreamReader(
                Objects.requireNonNull(BlockTag.class.getResourceAsStream(file), file), StandardCharsets.UTF_8)) {
            return JsonParser.parseReader(reader).getAsJsonObject().getAsJsonArray("values").asList().stream()
                    .map(JsonElement::getAsString)
                    .toList();
        } catch (IOException unreadable) {
            throw new UncheckedIOException(unreadable);
        }
    }

    private static String pattern(String tag) {
        return entries(tag).stream()
                .map(entry -> {
                    String name = BlockState.path(entry);
                    if (entry.startsWith("#zarith:")) {
                        return pattern(tag.substring(0, tag.indexOf('/') + 1) + name);
                    }
                    // Most tags are the plural of what their blocks' names end in.
                    String ending = "(?!potted|dead)(.*_)?" + name.replaceFirst("s$", "");
                    return entry.startsWith("#")
                            ? "minecraft:(" + GAME.getOrDefault(name, ending) + ")"
                            : Pattern.quote(entry);
                })
                .collect(Collectors.joining("|"));
    }
}
