package dev.zarith.standin.block;

import dev.zarith.core.block.BlockFacts;
import dev.zarith.core.block.BlockTag;
import dev.zarith.core.constants.FluidIds;
import dev.zarith.core.server.port.StateName;
import java.util.EnumMap;
import java.util.HashMap;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** One state of a game's blocks. There is one object for each, which outlasts restarts though its number does not. */
public final class BlockState {
    private static final Set<String> AIRS = Set.of("air", "cave_air", "void_air");

    private final BlockStates game;
    private final StateName name;
    private final String path;
    private final int index;
    private final Map<BlockTag, Boolean> tags = new EnumMap<>(BlockTag.class);
    private @Nullable BlockFacts facts;
    private @Nullable String text;

    BlockState(BlockStates game, StateName name, int index) {
        this.game = game;
        this.name = name;
        this.index = index;
        path = path(name.block());
    }

    /** An id with its namespace, which may be left out if it is the game's. */
    public static String fullId(String id) {
        return id.contains(":") ? id : "minecraft:" + id;
    }

    /** An id without its namespace. */
    public static String path(String id) {
        return id.substring(id.indexOf(':') + 1);
    }

    public int number() {
        return game.firstNumber() + index;
    }

    public StateName name() {
        return name;
    }

    /** The block's name without its namespace. */
    public String path() {
        return path;
    }

    public boolean is(String property, String value) {
        return name.get(property).equals(value);
    }

    /** It stays as it is if it lacks the property. */
    public BlockState with(String property, Object value) {
        Map<String, String> changed = new HashMap<>(name.properties());
        changed.replace(property, value.toString());
        return game.intern(name.block(), changed);
    }

    public BlockFacts facts() {
        if (facts == null) {
            facts = game.makeFacts(name);
        }
        return facts;
    }

    public boolean isIn(BlockTag tag) {
        return tags.computeIfAbsent(tag, _ -> Tags.has("block/" + tag.path(), name.block()));
    }

    public boolean isAir() {
        return AIRS.contains(path);
    }

    /** Whether the game's adapters would have its own renderer draw it. */
    public boolean isFitting() {
        return path().matches("(.*_)?(sign|banner|head|skull|chest|shulker_box|bell)") && !path().equals("piston_head");
    }

    public boolean opensByHand() {
        return !path.startsWith("iron_")
                && (path.endsWith("_door") || path.endsWith("_trapdoor") || path.endsWith("_fence_gate"));
    }

    /** How much of the cell its fluid fills, with no more of it above. */
    public double fluidHeight() {
        int level = (path.equals("water") || path.equals("lava")) ? Integer.parseInt(name.get("level")) : 0;
        return facts().fluid() == FluidIds.NONE ? 0 : (level >= 8 ? 8 : 8 - level) / 9.0;
    }

    /** The share of their speed that those on it keep, before the air takes its own. */
    public double slipperiness() {
        return switch (path) {
            case "ice", "packed_ice", "frosted_ice" -> 0.98;
            case "blue_ice" -> 0.989;
            case "slime_block" -> 0.8;
            default -> 0.6;
        };
    }

    public double speedFactor() {
        return path.equals("soul_sand") || path.equals("honey_block") ? 0.4 : 1;
    }

    public double jumpFactor() {
        return path.equals("honey_block") ? 0.5 : 1;
    }

    /** As commands take it: without the game's namespace, and without the properties that are at their defaults. */
    @Override
    public String toString() {
        if (text == null) {
            Map<String, String> changed = new HashMap<>(name.properties());
            changed.entrySet()
                    .removeAll(game.intern(name.block(), Map.of())
                            .name
                            .properties()
                            .entrySet());
            text = new StateName(name.block().replace("minecraft:", ""), changed).toString();
        }
        return text;
    }

    void forgetFacts() {
        facts = null;
    }
}
