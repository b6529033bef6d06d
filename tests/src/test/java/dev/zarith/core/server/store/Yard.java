package dev.zarith.core.server.store;

import static org.junit.jupiter.api.Assertions.assertEquals;

import dev.zarith.core.math.Pos;
import dev.zarith.core.math.Pose;
import dev.zarith.core.math.Side;
import dev.zarith.core.math.Vec3;
import dev.zarith.core.server.Puppet;
import dev.zarith.core.server.group.ServerGroup;
import dev.zarith.core.server.storage.Journal;
import dev.zarith.core.text.Refusal;
import dev.zarith.standin.Game;
import dev.zarith.standin.block.BlockSet;
import dev.zarith.standin.entity.Boxes;
import dev.zarith.standin.server.Console;
import dev.zarith.standin.server.GroupEntity;
import dev.zarith.standin.server.Level;
import dev.zarith.standin.server.Setup;
import dev.zarith.standin.world.Disk;
import dev.zarith.standin.world.Folders;
import dev.zarith.standin.world.Landscape;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;

/** A game on flat ground that builds huts with marked barrels, is killed, and counts what is left. */
final class Yard implements AutoCloseable {
    static final String NETHER = "minecraft:the_nether";

    /** A hut here lies in four chunks, with a barrel in each. */
    static final Pos CORNER = new Pos(-3, 64, -1);

    static final Pos SIZE = new Pos(6, 1, 1);

    /** The one block that joins a hut's two ends, from its corner. */
    static final Pos BRIDGE = new Pos(3, 0, 0);

    private static final String WOOL = "white_wool";

    final Game game;
    final Disk disk;

    /** What {@link #census} should find. */
    final Map<String, Integer> built = new TreeMap<>();

    /** With {@code loadsEverywhere}, chunks need no player. */
    Yard(Path folder, boolean loadsEverywhere) {
        Setup setup = new Setup(folder, Landscape.flat(), BlockSet.builtIn());
        setup.loadsEverywhere = loadsEverywhere;
        setup.viewDistance = 2;
        game = new Game(setup);
        disk = setup.disk;
        game.server().start();
    }

    Level level() {
        return game.level();
    }

    LevelStore store() {
        return level().groups().store();
    }

    Path file(String key) {
        return GroupStore.folderIn(game.setup.worldFolder()).resolve(key);
    }

    void pause() {
        game.server().levels().forEach(level -> level.groups().simulation().setPaused(true));
    }

    /** Two ends of wool with two barrels each, and a plank between them. */
    void hut(Pos corner) {
        for (Pos at : Boxes.cells(Pos.ZERO, new Pos(SIZE.x(), 0, SIZE.z()))) {
            if (at.x() != BRIDGE.x()) {
                level().put(corner.plus(at), WOOL);
                built.merge(WOOL, 1, Integer::sum);
            }
            if (at.x() == 0 || at.x() == SIZE.x()) {
                String gold = "barrel{gold" + built.size() + "}";
                level().put(corner.plus(at).beside(Side.UP), gold);
                built.put(gold, 1);
            }
        }
        level().put(corner.plus(BRIDGE), "oak_planks");
    }

    /** A hut that is on the disk. */
    Yard withHut() {
        hut(CORNER);
        game.server().saveAndFlush();
        pause();
        return this;
    }

    /** The same, as a group. */
    Yard withShip() {
        withHut();
        assertEquals("", assemble());
        settle();
        return this;
    }

    /** Leaves nothing unwritten. */
    void settle() {
        game.tick(3);
        game.server().saveAndFlush();
    }

    /** Returns the refusal, or the empty string. */
    String assemble() {
        return assemble(level(), CORNER, CORNER.plus(SIZE));
    }

    static String assemble(Level level, Pos from, Pos to) {
        Console console = new Console(level);
        return console.commands().assemble(from, to) > 0 ? "" : console.chat.getLast();
    }

    /** Returns the refusal, or the empty string. */
    static String disassemble(ServerGroup group) {
        Console console = new Console(GroupEntity.of(group).level());
        console.position = Puppet.above(group);
        console.look = new Vec3(0, -1, 0);
        return console.commands().disassemble() > 0 ? "" : console.chat.getLast();
    }

    static void shift(ServerGroup group, double x, double z) {
        group.teleport(new Pose(
                group.pose().origin().plus(new Vec3(x, 0, z)), group.pose().rotation()));
    }

    List<ServerGroup> groups() {
        return game.server().levels().stream()
                .flatMap(level -> level.groupEntities().stream())
                .map(GroupEntity::group)
                .toList();
    }

    ServerGroup only() {
        assertEquals(1, groups().size(), "groups");
        return groups().getFirst();
    }

    /** What each entry of strays in the overworld's journal holds, newest first. */
    List<Integer> strays() {
        Journal journal = level().groups().journal();
        try {
            List<Integer> sizes = new ArrayList<>();
            for (Journal.Entry entry : journal.entries()) {
                if (entry.cause() == Journal.Cause.STRAY) {
                    sizes.add(journal.read(entry).size());
                }
            }
            return sizes;
        } catch (Refusal refusal) {
            throw new AssertionError(refusal);
        }
    }

    /** Whether the server dies in an action, right after that many writes. It must then be crashed. */
    boolean dies(int writes, Runnable action) {
        disk.killAfter(writes);
        try {
            action.run();
            disk.killAfter(0);
            return false;
        } catch (Disk.Killed killed) {
            return true;
        }
    }

    /** Kills the server, starts it, and runs it until recovery has had time to end. */
    void crash() {
        crash(() -> {});
    }

    void crash(Runnable meanwhile) {
        game.crash(meanwhile);
        pause();
        game.tick(12);
    }

    /** The wool and the barrels in all dimensions, in the world and in loaded groups. */
    Map<String, Integer> census() {
        Map<String, Integer> found = new TreeMap<>();
        for (Level level : game.server().levels()) {
            List<String> blocks = new ArrayList<>(level.snapshot().values());
            level.groupEntities()
                    .forEach(entity ->
                            blocks.addAll(level.contents(entity.group()).values()));
            blocks.stream()
                    .filter(block -> block.equals(WOOL) || block.startsWith("barrel"))
                    .forEach(block -> found.merge(block, 1, Integer::sum));
        }
        return found;
    }

    void assertWhole() {
        assertEquals(built, census());
    }

    static void delete(Path path) {
        try {
            if (Files.exists(path)) {
                Folders.delete(path);
            }
        } catch (IOException failure) {
            throw new UncheckedIOException(failure);
        }
    }

    @Override
    public void close() {
        game.close();
    }
}
