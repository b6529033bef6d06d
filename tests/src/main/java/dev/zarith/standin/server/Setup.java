package dev.zarith.standin.server;

import dev.zarith.core.server.level.LevelGroups;
import dev.zarith.core.server.level.Shared;
import dev.zarith.standin.block.BlockSet;
import dev.zarith.standin.block.BlockStates;
import dev.zarith.standin.entity.Entity;
import dev.zarith.standin.entity.Kind;
import dev.zarith.standin.world.Disk;
import dev.zarith.standin.world.Landscape;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.HashSet;
import java.util.Map;
import java.util.Random;
import java.util.Set;
import java.util.UUID;
import java.util.function.BiConsumer;
import java.util.function.BiFunction;
import java.util.function.Consumer;
import java.util.function.Function;

/** All of a game that outlasts a run of its server. A test may change any of it between two runs. */
public final class Setup {
    public static final String OVERWORLD = "minecraft:overworld";

    /** The game's folder. It holds {@code world} and {@code zarith/structures}. */
    public final Path folder;

    /** Of the overworld. Other dimensions are empty. */
    public final Landscape landscape;

    public final BlockStates states;
    public final Disk disk = new Disk();
    public final Claims claims = new Claims();
    public final Random random = new Random(1);

    /** The entity types by id. A saved entity of another type is dropped. */
    public final Map<String, Function<Level, Entity>> entityTypes = new HashMap<>(Map.of(
            Kind.GROUP.id(), GroupEntity::new,
            Kind.ZOMBIE.id(), Mob::new,
            Kind.ITEM.id(), DroppedItem::new,
            Kind.TNT.id(), LitTnt::new,
            Decoration.KIND.id(), Decoration::new,
            Kind.ARROW.id(), Arrow::new));

    /** Whether every chunk is loaded and ticks with nobody near, but for those that {@link Chunks#bar} names. */
    public boolean loadsEverywhere;

    /** Whether drops and lit TNT become entities. They are noted in {@link Level#effects} either way. */
    public boolean spawnsDrops = true;

    /** The game's rule. */
    public boolean allowsPvp = true;

    /** As {@code allow-flight} in the server's properties. */
    public boolean allowsFlight;

    /** In chunks. It is also how far around a player entities tick. */
    public int viewDistance = 10;

    /** A dedicated server stops ticking after 1,200 with no player. With 0 it never does. */
    public int pausesAfterEmptyTicks;

    /** Opens a level's groups. A test may open them without a library. */
    public BiFunction<Level, Shared, LevelGroups> opener =
            (level, shared) -> new LevelGroups(level.port(), level.states(), shared, GroupEntity::groupOf);

    /** Whether Zarith gets a hidden level. Without one, it places blocks by its own rules and nothing runs aboard. */
    public boolean hasPlots;

    /** Hears of calls into the hidden level, by name, and may throw. */
    public Consumer<String> onPlotCall = _ -> {};

    /** As with a mod that saves chunks in its own way. */
    public boolean hasOtherChunkSystem;

    /** Carries a payload to those who track a group, as a loader does. */
    public BiConsumer<GroupEntity, byte[]> toTrackers = (entity, payload) ->
            entity.trackers().forEach(player -> player.port().send(payload));

    /** Those that a test has taken out of a chunk that stays loaded. Only {@link Entities#load} adds them again. */
    final Set<UUID> takenOut = new HashSet<>();

    /** The game's cache of those who have been here. */
    final Map<UUID, String> knownNames = new HashMap<>();

    private int lastId = 100;

    public Setup(Path folder, Landscape landscape, BlockSet blocks) {
        this.folder = folder;
        this.landscape = landscape;
        states = new BlockStates(blocks);
    }

    public Path worldFolder() {
        return folder.resolve("world");
    }

    public int nextId() {
        return ++lastId;
    }

    public UUID nextUuid() {
        return new UUID(random.nextLong(), random.nextLong());
    }
}
