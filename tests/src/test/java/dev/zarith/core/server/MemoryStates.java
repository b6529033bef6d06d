package dev.zarith.core.server;

import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.zarith.core.block.BlockFacts;
import dev.zarith.core.block.BlockModel;
import dev.zarith.core.block.ModelQuad;
import dev.zarith.core.bridge.BlockSource;
import dev.zarith.core.constants.BlockFlags;
import dev.zarith.core.constants.FluidIds;
import dev.zarith.core.constants.Layer;
import dev.zarith.core.math.GridBox;
import dev.zarith.core.server.port.FirePort;
import dev.zarith.core.server.port.StateName;
import dev.zarith.core.server.port.StatePort;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.OptionalInt;
import java.util.Set;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The block states of a small game. */
final class MemoryStates implements StatePort, BlockSource {
    private static final String AROUND = "facing=north|east|south|west";
    private static final String WET = "waterlogged=false|true";
    /** The values of each property, the default first. Other blocks take whatever properties they are given. */
    private static final Map<String, String> PROPERTIES = Map.ofEntries(
            Map.entry("water", "level=0|1|2|3|4|5|6|7|8"),
            Map.entry("lava", "level=0|2"),
            Map.entry("oak_log", "axis=y|x|z"),
            Map.entry("oak_slab", "type=bottom|top|double," + WET),
            Map.entry(
                    "oak_stairs",
                    AROUND + ",half=bottom|top,shape=straight|inner_left|inner_right|outer_left|outer_right," + WET),
            Map.entry("oak_door", AROUND + ",half=lower|upper,hinge=left|right,open=false|true"),
            Map.entry("iron_door", AROUND + ",half=lower|upper,hinge=left|right,open=false|true"),
            Map.entry("oak_trapdoor", AROUND + ",half=bottom|top,open=false|true"),
            Map.entry("oak_fence_gate", AROUND + ",in_wall=false|true,open=false|true"),
            Map.entry("oak_fence", "north=false|true,east=false|true,south=false|true,west=false|true," + WET),
            Map.entry("red_bed", AROUND + ",part=foot|head"),
            Map.entry("chest", AROUND + ",type=single|left|right"),
            Map.entry("piston", AROUND + "|up|down,extended=false|true"),
            Map.entry("lever", AROUND + ",face=wall|floor|ceiling,powered=false|true"),
            Map.entry("wall_torch", AROUND),
            Map.entry("oak_sign", "rotation=0|4|8|12"),
            Map.entry("tall_grass", "half=lower|upper"));

    private static final Set<String> REPLACEABLE = Set.of("water", "lava", "short_grass", "tall_grass");
    private static final Set<String> LOOSE = Set.of("air", "kelp", "torch", "wall_torch", "oak_sign", "lever");

    final Set<String> mods = new HashSet<>(Set.of("minecraft"));
    /** What the data fixers rename. */
    final Map<String, String> renamed = new HashMap<>();

    /** Blocks that a data pack has made loose. */
    final Set<String> loosened = new HashSet<>();

    int dataVersion = 4790;
    UnaryOperator<byte[]> dataFixer = UnaryOperator.identity();

    private final List<StateName> names = new ArrayList<>();
    private final Map<StateName, Integer> numbers = new HashMap<>();
    private final Map<Integer, String> briefNames = new HashMap<>();
    private final int firstNumber;

    /** Each run of a game numbers its states differently. */
    MemoryStates(int firstNumber) {
        this.firstNumber = firstNumber;
    }

    int of(String text) {
        StateName name = StateName.parse(text);
        return find(name.block().contains(":") ? name.block() : "minecraft:" + name.block(), name.properties())
                .orElseThrow();
    }

    /** As {@link #of} takes it, without the properties that are at their defaults. */
    String brief(int state) {
        return briefNames.computeIfAbsent(state, this::abbreviate);
    }

    private String abbreviate(int state) {
        StateName name = names.get(state - firstNumber);
        Map<String, String> changed = new HashMap<>(name.properties());
        changed.entrySet()
                .removeAll(
                        names.get(of(name.block()) - firstNumber).properties().entrySet());
        return new StateName(name.block().replace("minecraft:", ""), changed).toString();
    }

    @Override
    public int dataVersion() {
        return dataVersion;
    }

    @Override
    public String name(int state) {
        return names.get(state - firstNumber).toString();
    }

    @Override
    public OptionalInt find(String block, Map<String, String> properties) {
        if (!mods.contains(block.replaceFirst(":.*", ""))) {
            return OptionalInt.empty();
        }
        String known = PROPERTIES.get(block.replace("minecraft:", ""));
        Map<String, String> accepted = known == null ? properties : new HashMap<>();
        if (known != null) {
            StateName.parse("x[" + known + "]").properties().forEach((property, list) -> {
                List<String> values = List.of(list.split("\\|"));
                String wanted = properties.getOrDefault(property, "");
                accepted.put(property, values.contains(wanted) ? wanted : values.getFirst());
            });
        }
        return OptionalInt.of(numbers.computeIfAbsent(new StateName(block, accepted), name -> {
            names.add(name);
            return firstNumber + names.size() - 1;
        }));
    }

    @Override
    public BlockFacts facts(int state) {
        StateName name = names.get(state - firstNumber);
        String block = name.block().replace("minecraft:", "");
        if (block.equals("moody_block")) {
            throw new ClassCastException("it expects a real level");
        }
        boolean isWet = block.equals("water")
                || block.equals("kelp")
                || name.get("waterlogged").equals("true");
        int fluid = isWet ? FluidIds.WATER : block.equals("lava") ? FluidIds.LAVA : FluidIds.NONE;
        List<GridBox> shape = List.of(name.properties().isEmpty() ? GridBox.UNIT : new GridBox(0, 0, 0, 1, 0.9f, 1));
        boolean isTinder = block.equals("tnt") || block.endsWith("_wool");
        List<GridBox> none = List.of();
        return new BlockFacts(
                name.block(),
                REPLACEABLE.contains(block)
                        ? BlockFlags.REPLACEABLE
                        : block.equals("netherrack") ? BlockFlags.BURNS_FOREVER : 0,
                fluid,
                0,
                0,
                block.startsWith("oak_") ? 5 : isTinder ? 30 : 0,
                block.startsWith("oak_") ? 20 : isTinder ? 60 : 0,
                1,
                1,
                block.equals("water") ? none : shape,
                REPLACEABLE.contains(block) || LOOSE.contains(block) || loosened.contains(block) ? none : shape,
                none);
    }

    @Override
    public @Nullable Axed axed(int state) {
        StateName name = names.get(state - firstNumber);
        String block = name.block();
        String next = block.replace(":oak_log", ":stripped_oak_log").replaceFirst(":(waxed|exposed)_", ":");
        FirePort.Cue cue = block.contains("waxed")
                ? FirePort.Cue.UNWAX
                : block.contains("exposed") ? FirePort.Cue.SCRAPE : FirePort.Cue.STRIP;
        return next.equals(block)
                ? null
                : new Axed(find(next, name.properties()).orElseThrow(), cue);
    }

    @Override
    public int turn(int state, int quarterTurns) {
        if (quarterTurns == 0) {
            return state;
        }
        Map<String, String> next =
                Map.of("north", "east", "east", "south", "south", "west", "west", "north", "x", "z", "z", "x");
        StateName name = names.get(state - firstNumber);
        Map<String, String> turned = new HashMap<>();
        name.properties()
                .forEach((key, value) -> turned.put(
                        next.getOrDefault(key, key),
                        key.equals("rotation")
                                ? String.valueOf((Integer.parseInt(value) + 4) % 16)
                                : next.getOrDefault(value, value)));
        return turn(find(name.block(), turned).orElseThrow(), quarterTurns - 1);
    }

    @Override
    public boolean opensByHand(int state) {
        return name(state).matches("minecraft:oak_(door|trapdoor|fence_gate).*");
    }

    @Override
    public StateName upgradeState(StateName state, int fromVersion) {
        assertTrue(fromVersion < dataVersion);
        return new StateName(renamed.getOrDefault(state.block(), state.block()), state.properties());
    }

    @Override
    public byte[] upgradeData(byte[] data, int fromVersion) {
        assertTrue(fromVersion < dataVersion);
        return dataFixer.apply(data);
    }

    /** Every block is one quad, on its top. */
    @Override
    public BlockModel model(int state) {
        List<ModelQuad.Corner> top = Stream.of(0, 1, 3, 2)
                .map(at -> new ModelQuad.Corner(at >> 1, 1, at & 1, 0, 0))
                .toList();
        return new BlockModel(
                false, false, null, List.of(new ModelQuad(top, 1, 1, Layer.SOLID, ModelQuad.NONE, true, 0)));
    }

    @Override
    public int skippedFaces(int state, int neighbour) {
        return 0;
    }

    @Override
    public int tint(int state, int index, int x, int y, int z) {
        return 0xFFFFFF;
    }
}
