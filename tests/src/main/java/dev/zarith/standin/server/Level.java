package dev.zarith.standin.server;

import dev.zarith.core.math.Pos;
import dev.zarith.core.math.Pose;
import dev.zarith.core.math.Vec3;
import dev.zarith.core.riding.ServerRiders;
import dev.zarith.core.server.command.Suggestions;
import dev.zarith.core.server.group.ServerGroup;
import dev.zarith.core.server.level.LevelGroups;
import dev.zarith.core.server.port.Block;
import dev.zarith.core.server.port.LevelPort;
import dev.zarith.standin.block.BlockState;
import dev.zarith.standin.block.BlockStates;
import dev.zarith.standin.block.Containers;
import dev.zarith.standin.block.Items;
import dev.zarith.standin.block.Stack;
import dev.zarith.standin.entity.Entity;
import dev.zarith.standin.entity.World;
import dev.zarith.standin.world.Blocks;
import dev.zarith.standin.world.Cell;
import dev.zarith.standin.world.ChunkPos;
import dev.zarith.standin.world.Landscape;
import dev.zarith.standin.world.ScheduledTicks;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.function.Consumer;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** One of the server's levels. Its own methods reach any block, loaded or not; Zarith's {@link #port} does not. */
public final class Level implements World {
    public final String dimension;
    public final Server server;
    public final Blocks blocks;
    public final ScheduledTicks ticks;
    public final Chunks chunks;
    public final Entities entities;
    public final FireAdapter fire = new FireAdapter(this);
    final People people = new People(this);
    public final LooksAdapter looks = new LooksAdapter(this);
    public final BedAdapter beds = new BedAdapter(this);

    /** The drops, sounds and particles that Zarith has asked for, in words: {@code spill chest{gold} at 1 64 2}. */
    public final List<String> effects = new ArrayList<>();

    public final List<LevelPort.Splash> splashes = new ArrayList<>();

    /** The positions whose neighbours Zarith has had updated. Torches and the like drop, but water does not flow. */
    public final List<Pos> updated = new ArrayList<>();

    /** The scheduled ticks that have run, in words: {@code stone_button at 1 64 2}. */
    public final List<String> ticked = new ArrayList<>();

    /** How far the world's border is from the origin. */
    public int border = 29_999_984;

    /** How many sections Zarith has read. */
    public int sectionsRead;

    /** Hears of each cell that Zarith has set, as a mod's block does. */
    public Consumer<Pos> blockListener = _ -> {};

    /** The hidden level, once Zarith has asked for it. */
    public @Nullable PlotAdapter plots;

    final Tracker tracker = new Tracker(this);

    private final BlockState air;
    private long gameTime;

    Level(Server server, String dimension) {
        this.server = server;
        this.dimension = dimension;
        Setup setup = server.setup;
        Landscape landscape = dimension.equals(Setup.OVERWORLD) ? setup.landscape : Landscape.empty();
        blocks = new Blocks(landscape, setup.states, setup.disk.blocks(dimension));
        ticks = new ScheduledTicks(blocks, setup.disk.blocks(dimension));
        chunks = new Chunks(this);
        entities = new Entities(this);
        air = setup.states.get("air");
        gameTime = setup.disk.gameTimes.getOrDefault(dimension, 0L);
    }

    @Override
    public BlockStates states() {
        return server.setup.states;
    }

    public LevelPort port() {
        return new LevelAdapter(this);
    }

    /** Opened on first use. */
    public LevelGroups groups() {
        return server.groups().of(this);
    }

    public Suggestions suggestions() {
        return new Suggestions(port());
    }

    public long gameTime() {
        return gameTime;
    }

    public List<ServerPlayer> players() {
        return entities.all(ServerPlayer.class);
    }

    /** Sets a block as {@link BlockStates#parse} reads it, and updates nothing. */
    public void put(Pos position, String block) {
        set(position, states().parse(block));
    }

    public void fill(Pos corner, Pos opposite, String block) {
        Block parsed = states().parse(block);
        // One cell for all, and no list of positions, since a box may hold many millions.
        Cell cell = new Cell(states().get(parsed.state()), parsed.data());
        Pos min = corner.min(opposite);
        Pos max = corner.max(opposite);
        for (int x = min.x(); x <= max.x(); x++) {
            for (int z = min.z(); z <= max.z(); z++) {
                for (int y = min.y(); y <= max.y(); y++) {
                    set(new Pos(x, y, z), cell);
                }
            }
        }
    }

    public void set(Pos position, Block block) {
        set(position, new Cell(states().get(block.state()), block.data()));
    }

    private void set(Pos position, Cell cell) {
        blocks.set(position, cell);
        if (chunks.isLoaded(ChunkPos.of(position))) {
            tracker.blockChanged(position);
            ifOpen(groups -> groups.simulation().blockChanged(position.x(), position.y(), position.z()));
        }
    }

    /** A container always has data. */
    public Block get(Pos position) {
        Cell cell = blocks.get(position);
        return cell.data() == null && Containers.isContainer(cell.state())
                ? new Block(cell.state().number(), Containers.empty(cell.state()))
                : cell.toBlock();
    }

    /** As {@link #put} takes it. */
    public String at(Pos position) {
        return states().describe(get(position));
    }

    /** Every block that differs from the generated terrain. */
    public Map<Pos, String> snapshot() {
        Map<Pos, String> changed = new HashMap<>();
        blocks.forEachChanged((position, cell) -> changed.put(position, states().describe(cell.toBlock())));
        return changed;
    }

    /** Adds a driven, solid group, as another mod would. */
    public ServerGroup spawn(Pose pose, Map<Pos, String> contents) {
        return new GroupEntity(this).spawn(pose, contents);
    }

    /** A group's blocks, as {@link #spawn} takes them. */
    public Map<Pos, String> contents(ServerGroup group) {
        return group.positions().stream()
                .collect(Collectors.toMap(position -> position, position -> states().describe(group.block(position))));
    }

    public List<GroupEntity> groupEntities() {
        return entities.all(GroupEntity.class);
    }

    /** Puts a new entity into the level, and returns it. */
    public <T extends Entity> T add(T entity, Vec3 feet) {
        entity.place(feet);
        entities.add(entity);
        return entity;
    }

    public void drop(Stack stack, Vec3 place) {
        if (!stack.isEmpty() && server.setup.spawnsDrops) {
            DroppedItem item = add(new DroppedItem(this), place);
            Random random = server.setup.random;
            item.stack = stack;
            item.velocity = new Vec3(random.nextDouble(-0.1, 0.1), 0.2, random.nextDouble(-0.1, 0.1));
        }
    }

    @Override
    public boolean isClient() {
        return false;
    }

    @Override
    public boolean hasChunkAt(Vec3 point) {
        return chunks.isLoaded(ChunkPos.of(point));
    }

    @Override
    public BlockState blockAt(int x, int y, int z) {
        return chunks.isLoaded(new ChunkPos(x >> 4, z >> 4)) ? blocks.state(x, y, z) : air;
    }

    @Override
    public @Nullable ServerRiders riders() {
        LevelGroups groups = openGroups();
        return groups == null ? null : groups.riders();
    }

    @Nullable
    LevelGroups openGroups() {
        return server.groups().existing(this);
    }

    void ifOpen(Consumer<LevelGroups> action) {
        LevelGroups groups = openGroups();
        if (groups != null) {
            action.accept(groups);
        }
    }

    void note(String effect, Block block, Vec3 place) {
        effects.add(effect + " " + states().describe(block) + " at " + Pos.containing(place));
    }

    void dropLoot(Block block, Vec3 place) {
        drop(Items.loot(states().get(block.state()), block.data()), place);
    }

    /** Drops what a container holds, and returns the data that is left. */
    byte[] spill(int state, byte[] data, Vec3 place) {
        if (Containers.keepsItems(states().get(state))) {
            return data;
        }
        Containers.items(data).forEach(stack -> drop(stack, place));
        return Containers.emptied(data);
    }

    /** Takes a block out of the world, and spills what it holds. */
    void destroy(Pos position, boolean dropsLoot) {
        Block block = get(position);
        byte[] data = block.data();
        put(position, states().get(block.state()).is("waterlogged", "true") ? "water" : "air");
        Block left = data == null ? block : new Block(block.state(), spill(block.state(), data, position.centre()));
        if (dropsLoot) {
            dropLoot(left, position.centre());
        }
    }

    void tick(long serverTicks) {
        gameTime += server.isFrozen ? 0 : 1;
        looks.tick();
        beds.tick();
        chunks.tick();
        ticks.advance(chunk -> !server.isFrozen && chunks.isTicking(chunk)).forEach(new Updates(this)::run);
        tracker.tick();
        if (!server.isSavingOff) {
            blocks.saveSome(serverTicks);
        }
        entities.tick();
    }

    void save() {
        server.setup.disk.gameTimes.put(dimension, gameTime);
        blocks.saveAll();
        entities.saveAll();
    }

    void unloadAll() {
        save();
        entities.all().forEach(entity -> entities.remove(entity, false));
    }
}
