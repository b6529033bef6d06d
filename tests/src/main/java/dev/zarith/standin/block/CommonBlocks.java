package dev.zarith.standin.block;

import dev.zarith.core.block.BlockFacts;
import dev.zarith.core.constants.BlockFlags;
import dev.zarith.core.math.GridBox;
import dev.zarith.core.math.Side;
import dev.zarith.core.server.port.StateName;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** The properties, strength and shapes of the game's commonest blocks, for assets that do not tell them. */
final class CommonBlocks {
    private static final String FACING = "facing=north|east|south|west";
    private static final String WET = ",waterlogged=false|true";
    private static final String OPENS = ",open=false|true,powered=false|true";
    private static final float PIXEL = 1 / 16f;

    /** The first whose pattern matches counts. */
    private static final List<Kind> KINDS = List.of(
            new Kind("water|lava", 100, 100, "level=0|1|2|3|4|5|6|7|8|9|10|11|12|13|14|15"),
            new Kind(".*_log", 2, 2, "axis=y|x|z"),
            new Kind(".*_planks", 2, 3, ""),
            new Kind(".*_slab", 2, 3, "type=bottom|top|double" + WET),
            new Kind(
                    ".*_stairs",
                    2,
                    3,
                    FACING + ",half=bottom|top,shape=straight|inner_left|inner_right|outer_left|outer_right" + WET),
            new Kind(".*_door", 3, 3, FACING + ",half=lower|upper,hinge=left|right" + OPENS),
            new Kind(".*_trapdoor", 3, 3, FACING + ",half=bottom|top" + OPENS + WET),
            new Kind(".*_fence_gate", 2, 3, FACING + ",in_wall=false|true" + OPENS),
            new Kind(".*_fence", 2, 3, "north=false|true,east=false|true,south=false|true,west=false|true" + WET),
            new Kind(".*_bed", 0.2f, 0.2f, FACING + ",occupied=false|true,part=foot|head"),
            new Kind("(.*(trapped|copper)_)?chest", 2.5f, 2.5f, FACING + ",type=single|left|right" + WET),
            new Kind("(sticky_)?piston", 1.5f, 1.5f, FACING + "|up|down,extended=false|true"),
            new Kind("lever|.*_button", 0.5f, 0.5f, FACING + ",face=wall|floor|ceiling,powered=false|true"),
            new Kind("hopper", 3, 4.8f, "facing=down|north|east|south|west,enabled=true|false"),
            new Kind("furnace", 3.5f, 3.5f, FACING + ",lit=false|true"),
            new Kind("dispenser|dropper", 3.5f, 3.5f, FACING + "|up|down,triggered=false|true"),
            new Kind("observer", 3, 3, FACING + "|up|down,powered=false|true"),
            new Kind("redstone_lamp", 0.3f, 0.3f, "lit=false|true"),
            new Kind("(stone|oak)_pressure_plate", 0.5f, 0.5f, "powered=false|true"),
            new Kind("wheat", 0, 0, "age=0|1|2|3|4|5|6|7"),
            new Kind("fire", 0, 0, "age=0|1|2|3|4|5|6|7|8|9|10|11|12|13|14|15"),
            new Kind("ladder", 0.4f, 0.4f, FACING + WET),
            new Kind("lectern", 2.5f, 2.5f, FACING + ",has_book=false|true,powered=false|true"),
            new Kind("wall_torch", 0, 0, FACING),
            new Kind(".*_wall_sign", 1, 1, FACING + WET),
            new Kind(".*_sign", 1, 1, "rotation=0|1|2|3|4|5|6|7|8|9|10|11|12|13|14|15" + WET),
            new Kind("tall_grass", 0, 0, "half=lower|upper"),
            new Kind("tnt|torch|short_grass|poppy|dandelion", 0, 0, ""),
            new Kind(".*_wool", 0.8f, 0.8f, ""),
            new Kind(".*_carpet", 0.1f, 0.1f, ""),
            new Kind("dirt|sand|ice", 0.5f, 0.5f, ""),
            new Kind("grass_block", 0.6f, 0.6f, "snowy=false|true"),
            new Kind("glass", 0.3f, 0.3f, ""),
            new Kind("obsidian", 50, 1200, ""),
            new Kind("bedrock", -1, 3_600_000, ""));

    private static final Pattern PASSABLE = Pattern.compile("(.*_)?(torch|sign|button|rail|fire|pressure_plate)"
            + "|wheat|lever|kelp|vine|cobweb|sweet_berry_bush|(short|tall)_grass|seagrass");

    private CommonBlocks() {}

    static @Nullable Map<String, List<String>> properties(String block) {
        Kind kind = kindOf(block);
        return kind == null ? null : kind.properties();
    }

    /** A placeholder is a cube, whatever its name. */
    static BlockFacts correct(StateName state, BlockFacts baked, boolean isPlaceholder) {
        Kind kind = kindOf(state.block());
        String name = BlockState.path(state.block());
        Facts facts = new Facts(baked);
        if (kind != null) {
            facts.strength(kind.hardness(), kind.resistance());
        }
        GridBox shape = isPlaceholder ? shape(name, state) : null;
        if (shape != null) {
            facts.shape(shape);
        } else if (isPlaceholder && PASSABLE.matcher(name).matches()) {
            facts.shape(pixels(4, 0, 4, 12, 12, 12)).collision();
            facts.flag(BlockFlags.REPLACEABLE, name.matches(".*(grass|fire)|vine"));
        }
        if (name.endsWith("_fence_gate") && state.get("open").equals("true")) {
            facts.collision();
        } else if (name.endsWith("_fence") || name.endsWith("_fence_gate")) {
            facts.collision(facts.build().collision().stream()
                    .map(box -> new GridBox(box.minX(), 0, box.minZ(), box.maxX(), 1.5f, box.maxZ()))
                    .toArray(GridBox[]::new));
        }
        return facts.build();
    }

    private static @Nullable GridBox shape(String name, StateName state) {
        Side facing = Side.AROUND.stream()
                .filter(side -> side.word().equals(state.get("facing")))
                .findAny()
                .orElse(Side.NORTH);
        boolean isOpen = state.get("open").equals("true");
        return switch (name.substring(name.lastIndexOf('_') + 1)) {
            case "ladder" -> plate(facing);
            case "door" ->
                plate(
                        !isOpen
                                ? facing
                                : state.get("hinge").equals("left")
                                        ? facing.clockwise()
                                        : facing.clockwise().opposite());
            case "trapdoor" -> plate(isOpen ? facing : state.get("half").equals("top") ? Side.DOWN : Side.UP);
            case "gate" -> facing.step().x() == 0 ? pixels(0, 0, 6, 16, 16, 10) : pixels(6, 0, 0, 10, 16, 16);
            case "slab" ->
                switch (state.get("type")) {
                    case "top" -> pixels(0, 8, 0, 16, 16, 16);
                    case "bottom" -> pixels(0, 0, 0, 16, 8, 16);
                    default -> null;
                };
            case "carpet" -> pixels(0, 0, 0, 16, 1, 16);
            case "pad" -> pixels(1, 0, 1, 15, 1.5f, 15);
            case "bed" -> pixels(0, 0, 0, 16, 9, 16);
            case "chest" -> pixels(1, 0, 1, 15, 14, 15);
            default -> null;
        };
    }

    /** Three pixels thick, with its back on the cell's side. */
    private static GridBox plate(Side facing) {
        return switch (facing) {
            case UP -> pixels(0, 0, 0, 16, 3, 16);
            case DOWN -> pixels(0, 13, 0, 16, 16, 16);
            case SOUTH -> pixels(0, 0, 0, 16, 16, 3);
            case NORTH -> pixels(0, 0, 13, 16, 16, 16);
            case EAST -> pixels(0, 0, 0, 3, 16, 16);
            case WEST -> pixels(13, 0, 0, 16, 16, 16);
        };
    }

    private static GridBox pixels(int minX, int minY, int minZ, int maxX, float maxY, int maxZ) {
        return new GridBox(minX * PIXEL, minY * PIXEL, minZ * PIXEL, maxX * PIXEL, maxY * PIXEL, maxZ * PIXEL);
    }

    private static @Nullable Kind kindOf(String block) {
        return KINDS.stream()
                .filter(kind -> block.startsWith("minecraft:")
                        && kind.names().matcher(BlockState.path(block)).matches())
                .findFirst()
                .orElse(null);
    }

    private record Kind(Pattern names, float hardness, float resistance, Map<String, List<String>> properties) {
        Kind(String names, float hardness, float resistance, String properties) {
            this(Pattern.compile(names), hardness, resistance, new TreeMap<>());
            StateName.parse("[" + properties + "]")
                    .properties()
                    .forEach((property, values) -> this.properties.put(property, List.of(values.split("\\|", -1))));
        }
    }
}
