package dev.zarith.standin.block;

import dev.zarith.core.block.BlockFacts;
import dev.zarith.core.block.BlockModel;
import dev.zarith.core.block.BlockTag;
import dev.zarith.core.bridge.BlockSource;
import dev.zarith.core.math.Side;
import dev.zarith.core.server.port.Block;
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
import java.util.function.Function;
import java.util.function.UnaryOperator;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import net.kyori.adventure.nbt.CompoundBinaryTag;
import org.jspecify.annotations.Nullable;

/** One game's block states and data fixers, for its server and its clients. Each run numbers the states anew. */
public final class BlockStates implements StatePort, BlockSource {
    private static final Pattern ID = Pattern.compile("[a-z0-9_.-]+:[a-z0-9_./-]+");
    private static final Pattern TEXT = Pattern.compile("([^\\[\\]{}]+)(\\[(\\w+=\\w+(,\\w+=\\w+)*)?])?");
    private static final Map<String, String> CLOCKWISE =
            Map.of("north", "east", "east", "south", "south", "west", "west", "north", "x", "z", "z", "x");

    /** The data versions of two of the game's own fixes. */
    private static final int FLATTENING = 1450;

    private static final int NEW_STONE_SLAB = 1802;

    /** The namespaces of installed mods. Every name in them is a block, with whatever properties it is given. */
    public final Set<String> mods = new HashSet<>();

    /** Properties that no block has, as in another version of the game. Set them before their blocks are used. */
    public final Set<String> absentProperties = new HashSet<>();

    /** What the data fixers rename, by full id. */
    public final Map<String, String> renamed = new HashMap<>(Map.of("minecraft:grass", "minecraft:short_grass"));

    /** Takes the place of the block set's models. */
    public @Nullable Function<BlockState, BlockModel> models;

    /** The blocks of tags that data packs add to the namespace {@code zarith}, by path. */
    public Map<String, List<String>> packTags = Map.of();

    public int dataVersion = 4790;
    public UnaryOperator<byte[]> dataFixer = UnaryOperator.identity();

    private final BlockSet set;
    private final List<BlockState> all = new ArrayList<>();
    private final Map<StateName, BlockState> byName = new HashMap<>();
    private final Map<String, BlockState> byText = new HashMap<>();
    private final Map<String, UnaryOperator<Facts>> handMade = new HashMap<>();
    private int firstNumber;

    public BlockStates(BlockSet set) {
        this.set = set;
    }

    public BlockSet set() {
        return set;
    }

    /** Reads {@code oak_stairs[half=top]}, and throws for a block, a property or a value that there is not. */
    public BlockState get(String text) {
        return byText.computeIfAbsent(text, this::read);
    }

    public BlockState get(int number) {
        return all.get(number - firstNumber);
    }

    /** The number itself if a state has it, and else that of air. */
    public int orAir(int number) {
        return number >= firstNumber && number - firstNumber < all.size() ? number : number("air");
    }

    /** The number of a state that {@link #get(String)} reads. */
    public int number(String text) {
        return get(text).number();
    }

    /** As {@link #get(String)}, with data: {@code chest{gold}} holds one item named gold. */
    public Block parse(String text) {
        int open = text.indexOf('{');
        if (open < 0 || !text.endsWith("}")) {
            return new Block(number(text));
        }
        BlockState state = get(text.substring(0, open));
        String item = text.substring(open + 1, text.length() - 1);
        byte[] empty = Containers.empty(state);
        return new Block(state.number(), item.isEmpty() ? empty : Containers.add(empty, new Stack(item, 1)));
    }

    /** As {@link #parse} takes it. Data that holds no item is left out. */
    public String describe(@Nullable Block block) {
        if (block == null) {
            return "air";
        }
        List<Stack> items = Containers.items(block.data());
        return get(block.state())
                + (items.isEmpty()
                        ? ""
                        : items.stream().map(Stack::toString).collect(Collectors.joining(",", "{", "}")));
    }

    /** Changes the facts of all of a block's states, as a mod or a data pack does. {@code change} may throw. */
    public void define(String block, UnaryOperator<Facts> change) {
        handMade.put(BlockState.fullId(block), change);
        all.forEach(BlockState::forgetFacts);
    }

    public boolean has(String block) {
        return ID.matcher(block).matches() && (set.has(block) || mods.contains(block.substring(0, block.indexOf(':'))));
    }

    /** For when the game starts again. */
    public void renumber() {
        firstNumber = (firstNumber + 337) % 1000;
        byText.clear();
    }

    @Override
    public int dataVersion() {
        return dataVersion;
    }

    @Override
    public BlockFacts facts(int state) {
        return get(state).facts();
    }

    @Override
    public String name(int state) {
        return get(state).name().toString();
    }

    @Override
    public OptionalInt find(String block, Map<String, String> properties) {
        String id = BlockState.fullId(block);
        return has(id) ? OptionalInt.of(intern(id, properties).number()) : OptionalInt.empty();
    }

    @Override
    public int turn(int state, int quarterTurns) {
        if (quarterTurns == 0) {
            return state;
        }
        StateName name = get(state).name();
        Map<String, String> turned = new HashMap<>();
        name.properties().forEach((key, value) -> turned.put(CLOCKWISE.getOrDefault(key, key), turnValue(key, value)));
        return turn(intern(name.block(), turned).number(), quarterTurns - 1);
    }

    @Override
    public byte[] turnMoving(byte[] data, int quarterTurns) {
        CompoundBinaryTag tag = Containers.read(data);
        Side facing = Side.ALL.get(tag.getByte("facing"));
        for (int turn = 0; turn < quarterTurns; turn++) {
            facing = facing.clockwise();
        }
        return Containers.write(tag.putByte("facing", (byte) facing.index()));
    }

    /** As in the game, a chest keeps its half, and stairs that face along the mirror keep their corner. */
    @Override
    public int mirror(int state) {
        StateName name = get(state).name();
        boolean turnsRound = name.get("facing").matches("east|west");
        Map<String, String> mirrored = new HashMap<>();
        name.properties().forEach((key, value) -> {
            String next = key.equals("rotation")
                    ? String.valueOf((16 - Integer.parseInt(value)) % 16)
                    : swap(value, "east", "west");
            boolean changesHands = key.equals("hinge") || (key.equals("shape") && turnsRound);
            mirrored.put(swap(key, "east", "west"), changesHands ? swap(next, "left", "right") : next);
        });
        return intern(name.block(), mirrored).number();
    }

    @Override
    public boolean isIn(int state, BlockTag tag) {
        return get(state).isIn(tag);
    }

    @Override
    public Map<String, List<String>> tagsIn(String folder) {
        return packTags.entrySet().stream()
                .filter(tag -> tag.getKey().startsWith(folder))
                .collect(Collectors.toMap(tag -> tag.getKey().substring(folder.length()), Map.Entry::getValue));
    }

    @Override
    public boolean hasBlockEntity(int state) {
        return Containers.isContainer(get(state))
                || get(state).path().matches("lectern|.*campfire|.*_(sign|bed|banner)");
    }

    @Override
    public boolean opensByHand(int state) {
        return get(state).opensByHand();
    }

    @Override
    public StateName upgradeState(StateName state, int fromVersion) {
        requireOlder(fromVersion);
        if (fromVersion < FLATTENING && state.block().equals("minecraft:planks")) {
            return new StateName("minecraft:" + state.get("variant") + "_planks", Map.of());
        }
        if (fromVersion < NEW_STONE_SLAB && state.block().equals("minecraft:stone_slab")) {
            return new StateName("minecraft:smooth_stone_slab", state.properties());
        }
        String block = renamed.get(state.block());
        if (block != null) {
            return new StateName(block, state.properties());
        }
        boolean isVanilla = state.block().startsWith("minecraft:")
                && TEXT.matcher(state.toString()).matches();
        return set.isComplete() && isVanilla && ID.matcher(state.block()).matches()
                ? StateName.parse(set.bake(state).name())
                : state;
    }

    @Override
    public byte[] upgradeData(byte[] data, int fromVersion) {
        requireOlder(fromVersion);
        return dataFixer.apply(data);
    }

    @Override
    public @Nullable Axed axed(int state) {
        StateName name = get(state).name();
        String block = name.block();
        FirePort.Cue cue = FirePort.Cue.SCRAPE;
        String next = block.replace(":exposed_", ":")
                .replace(":weathered_", ":exposed_")
                .replace(":oxidized_", ":weathered_");
        if (block.contains(":waxed_")) {
            cue = FirePort.Cue.UNWAX;
            next = block.replace(":waxed_", ":");
        } else if (block.matches("minecraft:(?!stripped_)(.*_(log|wood|hyphae)|(crimson|warped)_stem|bamboo_block)")) {
            cue = FirePort.Cue.STRIP;
            next = block.replace(":", ":stripped_");
        }
        OptionalInt found = find(next.equals("minecraft:copper") ? "copper_block" : next, name.properties());
        return next.equals(block) || found.isEmpty() ? null : new Axed(found.getAsInt(), cue);
    }

    @Override
    public BlockModel model(int state) {
        return models == null ? set.bake(get(state).name()).model() : models.apply(get(state));
    }

    @Override
    public int skippedFaces(int state, int neighbour) {
        return set.skippedFaces(get(state).name(), get(neighbour).name());
    }

    @Override
    public int tint(int state, int index, int x, int y, int z) {
        return set.bake(get(state).name()).tint(index);
    }

    int firstNumber() {
        return firstNumber;
    }

    /** The block's default state, with those of the properties that it accepts. */
    BlockState intern(String block, Map<String, String> wanted) {
        Map<String, List<String>> known = set.properties(block);
        Map<String, String> accepted = new HashMap<>();
        if (known == null) {
            accepted.putAll(wanted);
            accepted.entrySet().removeIf(entry -> !(entry.getKey() + "=" + entry.getValue()).matches("\\w+=\\w+"));
        } else {
            known.forEach((property, values) -> {
                String value = wanted.getOrDefault(property, "");
                accepted.put(property, values.contains(value) ? value : values.getFirst());
            });
        }
        accepted.keySet().removeAll(absentProperties);
        return byName.computeIfAbsent(new StateName(block, accepted), name -> {
            all.add(new BlockState(this, name, all.size()));
            return all.getLast();
        });
    }

    BlockFacts makeFacts(StateName name) {
        return handMade.getOrDefault(name.block(), UnaryOperator.identity())
                .apply(new Facts(set.bake(name).facts())
                        .flag(BlockTag.flags(tag -> Tags.has("block/" + tag.path(), name.block())), true))
                .build();
    }

    private BlockState read(String text) {
        if (!TEXT.matcher(text).matches()) {
            throw new IllegalArgumentException("'" + text + "' is not a block state such as oak_slab[type=top]");
        }
        StateName name = StateName.parse(text);
        String block = BlockState.fullId(name.block());
        if (!has(block)) {
            throw new IllegalArgumentException("there is no block '" + name.block() + "'");
        }
        BlockState state = intern(block, name.properties());
        name.properties().forEach((property, value) -> {
            if (!state.is(property, value)) {
                throw new IllegalArgumentException(name.block() + " has no state with " + property + "=" + value);
            }
        });
        return state;
    }

    private static String swap(String text, String one, String other) {
        return text.contains(one) ? text.replace(one, other) : text.replace(other, one);
    }

    private static String turnValue(String property, String value) {
        if (property.equals("rotation")) {
            return String.valueOf((Integer.parseInt(value) + 4) % 16);
        }
        String turned = Stream.of(value.split("_", -1))
                .map(word -> CLOCKWISE.getOrDefault(word, word))
                .collect(Collectors.joining("_"));
        // A rail names its two ends in a fixed order.
        return turned.replaceFirst("^(east|west)_(north|south)$", "$2_$1").replace("south_north", "north_south");
    }

    private void requireOlder(int version) {
        if (version >= dataVersion) {
            throw new AssertionError("the data fixers were asked to upgrade from version " + version);
        }
    }
}
