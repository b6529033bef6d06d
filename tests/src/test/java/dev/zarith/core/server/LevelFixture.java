package dev.zarith.core.server;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.zarith.core.math.Pos;
import dev.zarith.core.math.Rotation;
import dev.zarith.core.math.Vec3;
import dev.zarith.core.server.group.ServerGroup;
import dev.zarith.core.server.level.LevelGroups;
import dev.zarith.core.server.port.Block;
import dev.zarith.core.server.store.GroupStore;
import dev.zarith.standin.Game;
import dev.zarith.standin.entity.Boxes;
import dev.zarith.standin.entity.Kind;
import dev.zarith.standin.server.Arrow;
import dev.zarith.standin.server.Claims;
import dev.zarith.standin.server.Explosion;
import dev.zarith.standin.server.GroupEntity;
import dev.zarith.standin.server.Level;
import dev.zarith.standin.server.Mob;
import dev.zarith.standin.server.Setup;
import dev.zarith.standin.world.Folders;
import dev.zarith.standin.world.SavedEntity;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HexFormat;
import java.util.List;
import java.util.Map;
import java.util.UUID;
import java.util.function.Consumer;
import java.util.function.IntSupplier;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Assertions;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.io.TempDir;

/**
 * An empty stand-in game with one player for each test. Its physics is paused, so that groups stay where they are put.
 */
public abstract class LevelFixture {
    @TempDir
    protected Path folder;

    protected Game game;
    protected Level level;
    protected Claims claims;
    protected Puppet player;

    private final List<Puppet> puppets = new ArrayList<>();
    private int runs;

    @BeforeEach
    protected void open() {
        start(_ -> {});
    }

    @AfterEach
    protected void close() {
        game.close();
        puppets.forEach(Puppet::close);
        puppets.clear();
    }

    /** Starts a game that has only the journal and the berths of the last one, and numbers its states differently. */
    protected void startAnew(Consumer<Setup> change) {
        close();
        runs++;
        try {
            Path store = GroupStore.folderIn(game.setup.worldFolder());
            if (Files.exists(store)) {
                Folders.delete(store);
            }
        } catch (IOException failure) {
            throw new UncheckedIOException(failure);
        }
        start(change);
    }

    protected void startAnew() {
        startAnew(_ -> {});
    }

    protected void startWithoutLibrary(String cause) {
        startAnew(setup -> setup.opener =
                (opened, store) -> new LevelGroups(opened.port(), opened.states(), store, GroupEntity::groupOf, _ -> {
                    throw new IllegalStateException(cause);
                }));
    }

    protected void start(Consumer<Setup> change) {
        game = Game.empty(folder);
        game.setup.viewDistance = 32;
        IntStream.range(0, runs).forEach(_ -> game.setup.states.renumber());
        game.setup.random.setSeed(1 + runs);
        change.accept(game.setup);
        claims = game.setup.claims;
        level = game.level();
        level.fire.spreads = false;
        level.groups().simulation().setPaused(true);
        player = join();
    }

    /** Replaces the server's settings. */
    protected void useSettings(String text) {
        try {
            Path config = Files.createDirectories(folder.resolve("config"));
            Files.writeString(config.resolve("zarith-server.properties"), text);
        } catch (IOException failure) {
            throw new UncheckedIOException(failure);
        }
        level.groups().settings().reload(Assertions::fail);
    }

    protected Puppet join() {
        puppets.add(new Puppet(game, "Player" + puppets.size()));
        return puppets.getLast();
    }

    public static Pos at(int x, int y, int z) {
        return new Pos(x, y, z);
    }

    /** Clockwise as seen from above. */
    public static Rotation heading(double degrees) {
        return Rotation.about(new Vec3(0, -1, 0), Math.toRadians(degrees));
    }

    public static Map<Pos, String> solid(Pos from, Pos to, String block) {
        return Boxes.cells(from, to).stream().collect(Collectors.toMap(position -> position, _ -> block));
    }

    /** Block entity data as the game writes it: an NBT compound that holds only a string {@code id}. */
    public static byte[] nbt(String id) {
        return ("\n\0\0\b\0\2id\0" + (char) id.length() + id + "\0").getBytes(StandardCharsets.ISO_8859_1);
    }

    protected Block parse(String text) {
        return level.states().parse(text);
    }

    protected String describe(Block block) {
        return level.states().describe(block);
    }

    protected String describe(int state) {
        return level.states().get(state).toString();
    }

    protected ServerGroup only() {
        assertEquals(1, level.groupEntities().size(), "groups in the level");
        return level.groupEntities().getFirst().group();
    }

    /** As when its chunk unloads. Returns what the chunk holds of it. */
    protected byte[] unload(ServerGroup group) {
        return level.entities.unload(GroupEntity.of(group)).field(GroupEntity.SAVE, byte[].class);
    }

    protected ServerGroup load(Vec3 position, byte[] save) {
        return adopted(GroupEntity.load(level, position, save));
    }

    protected ServerGroup load(Vec3 position, byte[] save, UUID uuid) {
        SavedEntity saved =
                new SavedEntity(Kind.GROUP.id(), uuid, position, Vec3.ZERO, 0, Map.of(GroupEntity.SAVE, save));
        return adopted(((GroupEntity) level.entities.load(saved)).group());
    }

    /** Waits until the store has let it go. */
    private static ServerGroup adopted(ServerGroup group) {
        group.membership().awaitEditable();
        return group;
    }

    /** Takes it through its chunk, and returns what comes back. */
    protected ServerGroup reload(ServerGroup group) {
        return ((GroupEntity) level.entities.load(level.entities.unload(GroupEntity.of(group)))).group();
    }

    /** A zombie that stays where it is put. */
    protected Mob statue(Vec3 feet) {
        Mob mob = level.add(new Mob(level), feet);
        mob.isStill = true;
        return mob;
    }

    /** An arrow that flies straight. */
    protected Arrow shoot(Vec3 from, Vec3 velocity) {
        Arrow arrow = level.add(new Arrow(level), from);
        arrow.isWeightless = true;
        arrow.velocity = velocity;
        return arrow;
    }

    /** TNT that breaks only the blocks of groups, the same ones each time. */
    protected Explosion blast(Vec3 centre) {
        Explosion explosion = new Explosion(level, centre);
        explosion.sparesWorld = true;
        explosion.seed = 1;
        return explosion;
    }

    /** Whatever the index says. No test makes this many entities. */
    protected long groupsInTheLibrary() {
        return IntStream.range(0, 10_000)
                .filter(id -> level.groups().server().describe(id) != null)
                .count();
    }

    protected void assertSaid(String words) {
        assertTrue(player.said().contains(words), () -> "'" + player.said() + "' lacks '" + words + "'");
    }

    /** The command fails with {@code words}, and the world, the groups and the journal stay as they were. */
    protected void assertRefused(String words, IntSupplier command) {
        List<Object> before = everything();
        assertEquals(0, command.getAsInt());
        assertTrue(player.said().startsWith("!"), player.said());
        assertSaid(words);
        assertEquals(before, everything());
    }

    protected List<Object> everything() {
        List<String> saves = level.groups().all().stream()
                .map(group -> HexFormat.of().formatHex(group.save()))
                .toList();
        return List.of(
                level.snapshot(),
                saves,
                level.groupEntities(),
                List.copyOf(level.effects),
                level.suggestions().journalEntries(),
                List.copyOf(player.gear.consumed));
    }
}
