package dev.zarith.core.server;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.zarith.core.block.BlockFacts;
import dev.zarith.core.block.BlockList;
import dev.zarith.core.bridge.NativeServer;
import dev.zarith.core.constants.GroupFlags;
import dev.zarith.core.math.Pos;
import dev.zarith.core.math.Pose;
import dev.zarith.core.math.Vec3;
import dev.zarith.core.math.WorldBox;
import dev.zarith.core.riding.Crowd;
import dev.zarith.core.server.group.ServerGroup;
import dev.zarith.core.server.level.LevelGroups;
import dev.zarith.core.server.port.Block;
import dev.zarith.core.server.port.FirePort;
import dev.zarith.core.server.port.LevelPort;
import dev.zarith.core.server.port.PlayerPort;
import dev.zarith.core.server.port.ViewerPort;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.BiConsumer;
import java.util.function.Function;
import java.util.function.IntFunction;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** A level in memory. It fails the test if it is used in a way that would load a chunk or leave the build height. */
final class MemoryLevel implements LevelPort, AutoCloseable {
    final MemoryStates states;
    final LevelGroups groups;
    final MemoryFire fire = new MemoryFire(this);
    final Crowd crowd = new Crowd();
    final Map<Integer, MemoryEntity> entities = new TreeMap<>();
    final List<MemoryPlayer> players = new ArrayList<>();
    /** Whether the library decides who sees what, as in the game. Otherwise everyone sees everything at once. */
    boolean pairsBySight;

    /** Chunks, as positions at height 0. */
    final Set<Pos> unloaded = new HashSet<>();
    /** Drops and sounds, in words. */
    final List<String> effects = new ArrayList<>();

    final List<Pos> updated = new ArrayList<>();
    final List<WorldBox> mobs = new ArrayList<>();
    BiConsumer<MemoryEntity, byte[]> toTrackers =
            (entity, payload) -> entity.trackers.forEach(player -> player.send(payload));
    boolean vetoesEntities;
    boolean isFrozen;
    int sectionsRead;

    private final Map<Pos, Block> blocks = new HashMap<>();
    /** Those that may hold something other than air. */
    private final Set<Pos> builtSections = new HashSet<>();

    private final Path folder;
    private final int air;
    private long time;
    private int lastId = 100;

    MemoryLevel(Path folder, MemoryStates states) {
        this(folder, states, NativeServer::new);
    }

    MemoryLevel(Path folder, MemoryStates states, Function<IntFunction<BlockFacts>, NativeServer> library) {
        this.folder = folder;
        this.states = states;
        air = states.of("air");
        groups = new LevelGroups(this, states, entity -> ((MemoryEntity) entity).group, library);
    }

    /** Block entity data as the game writes it: an NBT compound that holds only a string {@code id}. */
    static byte[] nbt(String id) {
        return ("\n\0\0\b\0\2id\0" + (char) id.length() + id + "\0").getBytes(StandardCharsets.ISO_8859_1);
    }

    static Stream<Pos> box(Pos from, Pos to) {
        return IntStream.rangeClosed(from.x(), to.x())
                .boxed()
                .flatMap(x -> IntStream.rangeClosed(from.y(), to.y())
                        .boxed()
                        .flatMap(y -> IntStream.rangeClosed(from.z(), to.z()).mapToObj(z -> new Pos(x, y, z))));
    }

    /** {@code chest[facing=east]{gold}} is a chest with the data {@code nbt("gold")}. */
    Block parse(String text) {
        String[] parts = text.split("[{}]");
        return new Block(states.of(parts[0]), parts.length > 1 ? nbt(parts[1]) : null);
    }

    String describe(@Nullable Block block) {
        if (block == null) {
            return "air";
        }
        byte[] data = block.data();
        String id = data == null ? "" : new String(data, 10, data.length - 11, StandardCharsets.ISO_8859_1);
        return states.brief(block.state()) + (data == null ? "" : "{" + id + "}");
    }

    void put(Pos position, String text) {
        Block block = parse(text);
        set(position, block.state(), block.data());
    }

    void fill(Pos from, Pos to, String text) {
        box(from, to).forEach(position -> put(position, text));
    }

    String at(Pos position) {
        return describe(blocks.get(position));
    }

    /** Every block but air. */
    Map<Pos, String> snapshot() {
        return blocks.keySet().stream().collect(Collectors.toMap(position -> position, this::at));
    }

    Map<Pos, String> contents(ServerGroup group) {
        return groups.server().blocks(group.id()).stream()
                .map(cell -> cell.position())
                .collect(Collectors.toMap(position -> position, position -> describe(group.block(position))));
    }

    /** Adds a group as another mod would. */
    ServerGroup spawn(Pose pose, Map<Pos, String> contents) {
        BlockList list = new BlockList();
        Map<Pos, byte[]> data = new HashMap<>();
        contents.forEach((at, text) -> {
            Block block = parse(text);
            list.add(at.x(), at.y(), at.z(), block.state());
            data.compute(at, (_, _) -> block.data());
        });
        ServerGroup group = newGroup();
        group.build(list, data, pose, GroupFlags.SOLID);
        group.entity().addToLevel();
        return group;
    }

    /** Loads an entity from a chunk. */
    java.util.UUID nextUuid;

    ServerGroup loadEntity(Vec3 position, byte[] save) {
        MemoryEntity entity = new MemoryEntity(this, ++lastId);
        entity.uuid = nextUuid;
        nextUuid = null;
        entity.position = position;
        entity.group.load(save);
        entity.addToLevel();
        return entity.group;
    }

    /** Loads or unloads a chunk, and says so as the loaders do. */
    void setLoaded(int chunkX, int chunkZ, boolean loaded) {
        if (loaded) {
            unloaded.remove(new Pos(chunkX, 0, chunkZ));
        } else {
            unloaded.add(new Pos(chunkX, 0, chunkZ));
        }
        groups.simulation().chunkChanged(chunkX, chunkZ);
    }

    ServerGroup only() {
        assertEquals(1, entities.size(), "entities in the level");
        return entities.values().iterator().next().group;
    }

    MemoryPlayer join() {
        MemoryPlayer player = new MemoryPlayer(this, ++lastId);
        enter(player);
        return player;
    }

    void enter(MemoryPlayer player) {
        players.add(player);
        List.copyOf(entities.values()).forEach(entity -> entity.reviewPairing(player));
    }

    void leave(MemoryPlayer player) {
        players.remove(player);
        entities.values().forEach(entity -> entity.hide(player));
    }

    void tick(int ticks) {
        for (int i = 0; i < ticks; i++) {
            time += isFrozen ? 0 : 1;
            for (MemoryEntity entity : List.copyOf(entities.values())) {
                // The game's freeze spares what a player rides.
                if (!isFrozen || !entity.passengers.isEmpty()) {
                    entity.group.tick();
                }
            }
            groups.tick();
        }
    }

    @Override
    public List<ViewerPort> viewers() {
        return pairsBySight ? List.copyOf(players) : List.of();
    }

    @Override
    public String name() {
        return "minecraft:overworld";
    }

    @Override
    public Path worldFolder() {
        return folder.resolve("world");
    }

    @Override
    public Path gameFolder() {
        return folder;
    }

    @Override
    public Crowd riding() {
        return crowd;
    }

    @Override
    public FirePort fire() {
        return fire;
    }

    @Override
    public long gameTime() {
        return time;
    }

    @Override
    public boolean isFrozen() {
        return isFrozen;
    }

    @Override
    public void readSection(Pos section, int[] cells) {
        sectionsRead++;
        Pos corner = new Pos(section.x() * 16, section.y() * 16, section.z() * 16);
        checked(corner);
        if (builtSections.contains(section)) {
            Arrays.setAll(cells, cell -> state(corner.plus(new Pos(cell & 15, cell >> 8, cell >> 4 & 15))));
        } else {
            Arrays.fill(cells, air);
        }
    }

    @Override
    public int minY() {
        return -64;
    }

    @Override
    public int maxY() {
        return 319;
    }

    @Override
    public boolean isLoaded(int chunkX, int chunkZ) {
        return !unloaded.contains(new Pos(chunkX, 0, chunkZ));
    }

    @Override
    public boolean isWithinBorder(Pos position) {
        return Math.abs(position.x()) < 100_000 && Math.abs(position.z()) < 100_000;
    }

    @Override
    public int state(Pos position) {
        Block block = blocks.get(checked(position));
        return block == null ? air : block.state();
    }

    @Override
    public byte @Nullable [] data(Pos position) {
        Block block = blocks.get(checked(position));
        return block == null ? null : block.data();
    }

    @Override
    public void set(Pos position, int state, byte @Nullable [] data) {
        blocks.compute(checked(position), (_, _) -> state == air ? null : new Block(state, data));
        builtSections.add(new Pos(position.x() >> 4, position.y() >> 4, position.z() >> 4));
        groups.simulation().blockChanged(position.x(), position.y(), position.z());
    }

    @Override
    public void updateNeighbours(Pos position) {
        updated.add(checked(position));
    }

    @Override
    public boolean isOccupied(WorldBox box) {
        return mobs.stream().anyMatch(box::intersects);
    }

    @Override
    public MemoryEntity newEntity() {
        return new MemoryEntity(this, ++lastId);
    }

    ServerGroup newGroup() {
        return newEntity().group;
    }

    @Override
    public byte[] spill(int state, byte[] data, Vec3 place) {
        note("spill", new Block(state, data), place);
        return groups.states().name(state).block().endsWith("shulker_box") ? data : nbt("");
    }

    @Override
    public void showBreak(int state, Vec3 place, @Nullable PlayerPort except) {
        note(except == null ? "break for all" : "break for others", new Block(state), place);
    }

    @Override
    public void playPlace(int state, Vec3 place) {
        note("place", new Block(state), place);
    }

    @Override
    public void playSwing(int state, boolean opens, Vec3 place) {
        effects.add(opens ? "creak" : "slam");
    }

    @Override
    public void close() {
        groups.close();
        players.forEach(MemoryPlayer::closeClient);
    }

    void note(String effect, Block block, Vec3 place) {
        effects.add(effect + " " + describe(block) + " at " + Pos.containing(place));
    }

    private Pos checked(Pos position) {
        assertTrue(isLoaded(position.x() >> 4, position.z() >> 4), () -> "would load the chunk of " + position);
        assertTrue(position.y() >= minY() && position.y() <= maxY(), () -> position + " is outside the build height");
        return position;
    }
}
