package dev.zarith.standin.block;

import dev.zarith.core.block.Held;
import dev.zarith.core.server.port.Block;
import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** What items do to blocks, and what blocks drop. The game has this in tags and loot tables; here names decide. */
public final class Items {
    private static final String TOOLS =
            "(.*_)?(axe|pickaxe|shovel|hoe|sword|spear|bow)|flint_and_steel|shield|shears|.*_bucket";
    private static final Pattern SINGLE = Pattern.compile(TOOLS + "|.*_bed|.*shulker_box|.*_boat");
    private static final Pattern SIXTEEN = Pattern.compile(".*_sign|.*_banner|bucket|snowball|ender_pearl|egg");
    private static final Pattern NO_BLOCK = Pattern.compile(
            TOOLS + "|.*_ingot|bucket|ender_eye|fire_charge|compass|lead|stick|arrow|diamond|coal|apple|bread"
                    + "|bone_meal|firework_rocket");
    private static final Pattern NEEDS_PICKAXE = Pattern.compile("(?!redstone_(wire|.*torch|lamp)|.*_(button|powder))"
            + ".*(stone|granite|diorite|andesite|deepslate|tuff|calcite|basalt|brick|_ore|terracotta|concrete|quartz"
            + "|prismarine|purpur|copper|iron_|obsidian|netherrack|furnace|smoker|anvil|hopper|cauldron"
            + "|dispenser|dropper"
            + "|observer|spawner|(gold|diamond|emerald|lapis|coal|netherite|magma|bone|amethyst)_block).*");
    private static final Pattern WOODEN =
            Pattern.compile(".*(planks|log|wood|slab|stairs|fence|gate|door|sign|chest|barrel|ladder"
                    + "|bookshelf|table|lectern|campfire)");
    private static final Pattern EARTHY = Pattern.compile(".*(dirt|sand|gravel|clay|grass_block|mud|snow|_powder)");
    private static final Pattern NO_LOOT = Pattern.compile(
            "(.*_)?(glass|pane|ice|leaves|fire|grass|air)|water|lava|piston_head|moving_piston|spawner|bedrock");
    private static final Map<String, Integer> TOOL_SPEEDS =
            Map.of("wooden", 2, "stone", 4, "copper", 5, "iron", 6, "diamond", 8, "netherite", 9, "golden", 12);
    private static final Map<String, String> CROPS = Map.of("carrot", "carrots", "potato", "potatoes");
    private static final Map<String, String> OTHER_LOOT =
            Map.of("stone", "cobblestone", "grass_block", "dirt", "deepslate", "cobbled_deepslate");

    private Items() {}

    public static Held held(Stack stack, BlockStates states) {
        return switch (stack.item()) {
            case "air" -> Held.NOTHING;
            case "flint_and_steel" -> Held.FLINT_AND_STEEL;
            case "fire_charge" -> Held.FIRE_CHARGE;
            case "bucket", "water_bucket" -> Held.BUCKET;
            case "bone_meal", "firework_rocket" -> Held.IMPLEMENT;
            case "shield" -> Held.SHIELD;
            case "lead" -> Held.LEAD;
            case "shears" -> Held.SHEARS;
            case "writable_book", "written_book" -> Held.BOOK;
            case String item when Tags.has("item/helm_keys", item) -> Held.HELM_KEY;
            case String item when item.endsWith("_axe") -> Held.AXE;
            case String item when CROPS.containsKey(item) -> Held.EDIBLE_BLOCK;
            default -> block(stack, states) == null ? Held.OTHER : Held.BLOCK;
        };
    }

    /** The block that it places, if any. */
    public static @Nullable Block block(Stack stack, BlockStates states) {
        String text = CROPS.getOrDefault(stack.item(), stack.item());
        String id = text.replaceFirst("[\\[{].*", "");
        if (stack.isEmpty() || NO_BLOCK.matcher(id).matches() || !states.has(BlockState.fullId(id))) {
            return null;
        }
        Block block = states.parse(text);
        BlockState state = states.get(block.state());
        return block.data() == null && Containers.isContainer(state)
                ? new Block(block.state(), Containers.empty(state))
                : block;
    }

    /** The share of a block that a tool breaks in a tick, for a player on dry ground. */
    public static float breakProgress(Stack tool, BlockState state) {
        float hardness = state.facts().hardness();
        if (hardness < 0) {
            return 0;
        }
        String best = NEEDS_PICKAXE.matcher(state.path()).matches()
                ? "_pickaxe"
                : WOODEN.matcher(state.path()).matches()
                        ? "_axe"
                        : EARTHY.matcher(state.path()).matches() ? "_shovel" : "";
        int speed = tool.item().endsWith(best)
                ? TOOL_SPEEDS.getOrDefault(tool.item().replace(best, ""), 1)
                : 1;
        return speed / hardness / (harvests(tool, state) ? 30 : 100);
    }

    /** Whether the block drops its loot when mined with that. */
    public static boolean harvests(Stack tool, BlockState state) {
        return tool.item().endsWith("_pickaxe")
                || !NEEDS_PICKAXE.matcher(state.path()).matches();
    }

    public static boolean wearsByMining(Stack tool) {
        return tool.item().matches(".*_(axe|pickaxe|shovel|hoe|sword)|shears");
    }

    /** Of a door, a bed or a tall plant, only one half drops the item. */
    public static Stack loot(BlockState state, byte @Nullable [] data) {
        if (NO_LOOT.matcher(state.path()).matches() || state.is("half", "upper") || state.is("part", "foot")) {
            return Stack.EMPTY;
        }
        return new Stack(
                OTHER_LOOT.getOrDefault(state.path(), state.name().block().replace("wall_", "")),
                state.is("type", "double") ? 2 : 1,
                Containers.keepsItems(state) ? Containers.items(data) : List.of());
    }

    static int stackSize(String item) {
        String path = BlockState.path(item);
        return SINGLE.matcher(path).matches() ? 1 : SIXTEEN.matcher(path).matches() ? 16 : 64;
    }
}
