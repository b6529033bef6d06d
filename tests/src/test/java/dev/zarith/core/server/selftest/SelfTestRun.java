package dev.zarith.core.server.selftest;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.zarith.core.math.Pos;
import dev.zarith.core.math.Pose;
import dev.zarith.core.server.level.LevelGroups;
import dev.zarith.core.server.port.LevelPort;
import dev.zarith.core.server.port.StagePort;
import dev.zarith.standin.Game;
import dev.zarith.standin.entity.Entity;
import dev.zarith.standin.server.Console;
import dev.zarith.standin.server.Entities;
import dev.zarith.standin.server.GroupEntity;
import dev.zarith.standin.server.ServerPlayer;
import dev.zarith.standin.server.StageAdapter;
import dev.zarith.standin.world.Landscape;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;

/** An empty dedicated server that has paused, with a house and a player's group below the sky. */
final class SelfTestRun implements AutoCloseable {
    /** Where the case stands if the sky over the spawn is free. */
    static final Pos CORNER = new Pos(2, 306, 2);

    private static final Pose BOAT = Pose.at(9, 70, 9);

    final Game game;
    final Console console;
    private Map<Pos, String> blocks = Map.of();
    private List<String> entities = List.of();

    /** {@code plant} may put faults between Zarith and the level. */
    SelfTestRun(Path folder, UnaryOperator<LevelPort> plant) {
        game = new Game(folder, Landscape.flat());
        game.setup.pausesAfterEmptyTicks = 20;
        game.setup.hasPlots = true;

        game.setup.opener = (level, store) ->
                new LevelGroups(plant.apply(level.port()), level.states(), store, GroupEntity::groupOf);
        console = new Console(game.level());
        game.level().fill(new Pos(3, 64, 3), new Pos(8, 66, 8), "oak_planks");
        game.level().put(new Pos(5, 67, 5), "chest{gold}");
        game.level().spawn(BOAT, Map.of(Pos.ZERO, "glass"));
        game.tick(30);
    }

    int start() {
        return start(new StageAdapter(game.level()));
    }

    int start(StagePort stage) {
        remember();
        return console.commands().selftest(stage);
    }

    /** Takes the world as it is for the one to be left. */
    void remember() {
        blocks = game.level().snapshot();
        entities = entities();
    }

    void tickUntil(String line) {
        tickUntil(console.chat, line);
    }

    void tickUntil(List<String> chat, String line) {
        for (int tick = 0; chat.stream().noneMatch(said -> said.contains(line)); tick++) {
            assertTrue(tick < 2000, () -> "nobody said '" + line + "':\n" + String.join("\n", chat));
            game.tick(1);
        }
    }

    void finish() {
        tickUntil("step(s) passed");
    }

    /** The steps with that verdict. */
    static List<String> steps(List<String> chat, String verdict) {
        return chat.stream()
                .filter(line -> line.startsWith(verdict + ", "))
                .map(line -> line.substring(verdict.length() + 2, line.indexOf(':')))
                .toList();
    }

    List<String> failures() {
        return console.chat.stream().filter(line -> line.startsWith("!")).toList();
    }

    /** It restarts the game, so that it judges what is on the disk. */
    void assertNoTrace() {
        game.restart();
        assertEquals(blocks, game.level().snapshot());
        assertEquals(entities, entities());
        assertEquals(List.of(), game.level().suggestions().journalEntries());
        try (Stream<Path> files = Files.walk(game.setup.folder)) {
            assertEquals(
                    List.of(),
                    files.filter(file -> file.toString().endsWith(".zip")).toList());
        } catch (IOException e) {
            throw new AssertionError(e);
        }
    }

    /** Loaded or not, but for players. */
    private List<String> entities() {
        Entities all = game.level().entities;
        return Stream.concat(
                        all.all().stream()
                                .filter(one -> !(one instanceof ServerPlayer))
                                .map(Entity::save),
                        all.unloaded().stream())
                .map(saved -> saved.type() + " " + saved.uuid())
                .sorted()
                .toList();
    }

    @Override
    public void close() {
        game.close();
    }
}
