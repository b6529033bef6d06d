package dev.zarith.core.server;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.zarith.core.math.Pos;
import dev.zarith.core.math.Rotation;
import dev.zarith.core.math.Vec3;
import java.nio.file.Path;
import java.util.HexFormat;
import java.util.List;
import java.util.Set;
import java.util.function.IntSupplier;
import java.util.stream.IntStream;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.io.TempDir;

/** A fresh level with one player for each test. Its physics is paused, so that groups stay where they are put. */
abstract class LevelFixture {
    @TempDir
    Path folder;

    MemoryLevel level;
    MemoryPlayer player;

    @BeforeEach
    void open() {
        start(new MemoryLevel(folder, new MemoryStates(0)));
    }

    @AfterEach
    void close() {
        level.close();
    }

    /** Stops the server, and starts another game on the same folder. */
    void restart(MemoryStates states) {
        level.close();
        start(new MemoryLevel(folder, states));
    }

    void start(MemoryLevel next) {
        level = next;
        level.groups.simulation().setPaused(true);
        player = level.join();
    }

    static Pos at(int x, int y, int z) {
        return new Pos(x, y, z);
    }

    /** Clockwise as seen from above. */
    static Rotation heading(double degrees) {
        return Rotation.about(new Vec3(0, -1, 0), Math.toRadians(degrees));
    }

    /** Whatever the index says. No test makes this many entities. */
    long groupsInTheLibrary() {
        return IntStream.range(0, 10_000)
                .filter(id -> level.groups.server().describe(id) != null)
                .count();
    }

    void assertSaid(String words) {
        assertTrue(player.said().contains(words), () -> "'" + player.said() + "' lacks '" + words + "'");
    }

    /** The command fails with {@code words}, and the world, the groups and the journal stay as they were. */
    void assertRefused(String words, IntSupplier command) {
        List<Object> before = everything();
        assertEquals(0, command.getAsInt());
        assertTrue(player.said().startsWith("!"), player.said());
        assertSaid(words);
        assertEquals(before, everything());
    }

    List<Object> everything() {
        List<String> saves = level.groups.all().stream()
                .map(group -> HexFormat.of().formatHex(group.save()))
                .toList();
        return List.of(
                level.snapshot(),
                saves,
                Set.copyOf(level.entities.keySet()),
                List.copyOf(level.effects),
                player.commands().journalNames(),
                player.consumed);
    }
}
