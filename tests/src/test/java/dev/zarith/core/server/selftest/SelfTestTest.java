package dev.zarith.core.server.selftest;

import static dev.zarith.core.server.selftest.SelfTestRun.CORNER;
import static dev.zarith.core.server.selftest.SelfTestRun.steps;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.zarith.core.math.Pos;
import dev.zarith.core.math.Pose;
import dev.zarith.core.math.Vec3;
import dev.zarith.core.server.level.LevelGroups;
import dev.zarith.standin.Game;
import dev.zarith.standin.Player;
import dev.zarith.standin.server.Console;
import dev.zarith.standin.server.GroupEntity;
import dev.zarith.standin.server.ServerPlayer;
import dev.zarith.standin.server.StageAdapter;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.function.UnaryOperator;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class SelfTestTest {
    private static final List<String> STEPS =
            List.of(("library hooks states site build assemble fall float save disassemble compare"
                            + " store terrain split joint explosion rider seat arrow snowball fire aim frame furniture"
                            + " spill helm player furnace button")
                    .split(" "));
    private static final List<String> FOR_PLAYERS = List.of("connection", "channel", "mesh");

    private SelfTestRun run;
    private Game game;
    private List<String> chat;

    @BeforeEach
    void start(@TempDir Path folder) {
        run = new SelfTestRun(folder, UnaryOperator.identity());
        game = run.game;
        chat = run.console.chat;
    }

    @AfterEach
    void stop() {
        run.close();
    }

    @Test
    void itWakesAnEmptyServerPassesAndLeavesNoTrace() {
        long paused = game.level().gameTime();
        game.tick(5);
        assertEquals(paused, game.level().gameTime());
        assertFalse(game.level().port().isLoaded(CORNER));

        assertEquals(1, run.start());
        run.finish();
        assertEquals(List.of(), run.failures());
        assertEquals(String.join(" ", STEPS) + " clean up", String.join(" ", steps(chat, "Passed")));
        assertEquals(FOR_PLAYERS, steps(chat, "Not tried"));
        assertTrue(chat.contains("Passed, site: a glass case from 2 306 2 to 13 319 13"), chat::toString);
        assertTrue(
                chat.getLast().startsWith(STEPS.size() + 1 + " step(s) passed, 0 failed and 3 not tried"),
                chat::getLast);
        game.tick(30);
        paused = game.level().gameTime();
        game.tick(5);
        assertEquals(paused, game.level().gameTime(), "the server pauses again");
        run.assertNoTrace();
    }

    @Test
    void forAPlayerItReachesTheClientsMesh() {
        Player ann = game.join("Ann");
        ann.teleport(new Vec3(-4.5, 64, -4.5));
        game.tick(5);
        run.remember();
        List<String> said = ann.onServer().chat;
        assertEquals(1, ann.onServer().commands().selftest(new StageAdapter(game.level())));
        for (int tick = 0; tick < 10; tick++) {
            game.tick(1);
            ann.client().frame();
        }
        run.tickUntil(said, "step(s) passed");
        assertTrue(said.getLast().contains("passed, 0 failed and 0 not tried"), said::toString);
        // Five sides of the stone and its top, which shows through the glass, and the five that the stone leaves of
        // that.
        assertTrue(said.contains("Passed, mesh: 11 quads"), said::toString);
        run.assertNoTrace();
    }

    @Test
    void aSilentClientFailsOnlyTheChannel() {
        ServerPlayer ann = game.joinWithoutClient("Ann");
        ann.commands().selftest(new StageAdapter(game.level()));
        run.tickUntil(ann.chat, "step(s) passed");
        assertEquals(List.of("channel"), steps(ann.chat, "!FAILED"));
        assertTrue(ann.chat.stream().anyMatch(line -> line.endsWith("Suspect Payload, BlockGroupRenderer")));
        assertEquals(List.of("mesh"), steps(ann.chat, "Not tried"));
        assertEquals(1, game.level().groupEntities().size());
    }

    @Test
    void withoutALibraryItSaysWhyAndBuildsNothing() {
        game.restart(() -> game.setup.opener = (level, store) ->
                new LevelGroups(level.port(), level.states(), store, GroupEntity::groupOf, _ -> {
                    throw new IllegalStateException("no library for this toaster");
                }));
        run.remember();
        Console console = new Console(game.level());
        assertEquals(0, console.commands().selftest(new StageAdapter(game.level())));
        assertTrue(
                console.chat.get(1).matches("!FAILED, library.*toaster.*Suspect NativeLibrary"),
                console.chat::toString);
        assertEquals(List.of("hooks", "states", "clean up"), steps(console.chat, "Passed"));
        run.assertNoTrace();
    }

    @ParameterizedTest
    @ValueSource(strings = {"states", "assemble", "fall", "compare", "terrain", "split", "joint", "explosion", "seat"})
    void aServerThatStopsMeanwhileSavesNothingOfIt(String step) {
        run.start();
        run.tickUntil("Passed, " + step);
        game.tick(1);
        game.server().saveAndFlush();
        run.assertNoTrace();
        assertEquals(List.of(), run.failures());
        assertTrue(chat.contains("Not tried, player: the server stops"), chat::toString);
    }

    @Test
    void itKeepsClearOfBuildsAndGroupsAtTheTopOfTheWorld() {
        game.level().put(CORNER.plus(new Pos(6, 9, 6)), "chest{gold}");
        game.level().spawn(Pose.at(8, 310, -8), Map.of(Pos.ZERO, "glass"));
        run.start();
        run.finish();
        assertEquals(List.of(), run.failures());
        assertEquals(FOR_PLAYERS, steps(chat, "Not tried"));
        String site = chat.stream()
                .filter(line -> line.startsWith("Passed, site"))
                .findAny()
                .orElseThrow();
        assertFalse(site.matches(".*from 2 306 (2|-14) .*"), site);
        run.assertNoTrace();
    }

    @Test
    void underARoofItBuildsNothing() {
        game.level().fill(new Pos(-16, 319, -16), new Pos(31, 319, 31), "glass");
        run.start();
        run.finish();
        assertTrue(
                chat.stream().anyMatch(line -> line.startsWith("Not tried, site: the top of the world is not free")));
        run.assertNoTrace();
    }

    @Test
    void whatAPlayerPutsIntoTheCaseEndsTheTestAndStays() {
        Map<Pos, String> expected = game.level().snapshot();
        run.start();
        run.tickUntil("Passed, split");
        Map<Pos, String> theirs = Map.of(CORNER.plus(new Pos(3, 8, 5)), "white_wool", CORNER, "chest{gold}");
        theirs.forEach(game.level()::put);
        run.finish();
        assertTrue(chat.contains("Not tried, explosion: something else has come into the site"), chat::toString);
        expected.putAll(theirs);
        assertEquals(expected, game.level().snapshot());
    }

    @Test
    void aFreezeIsNoFault() {
        run.start();
        run.tickUntil("Passed, assemble");
        game.server().isFrozen = true;
        run.finish();
        assertEquals(List.of(), run.failures());
        assertTrue(chat.contains("Not tried, fall: the game is frozen, or Zarith's physics paused"), chat::toString);
        run.assertNoTrace();
    }

    @Test
    void withPhysicsPausedItStillChecksTheEntityAndSaving() {
        run.console.commands().pause();
        run.start();
        run.finish();
        assertEquals(List.of(), run.failures());
        assertTrue(steps(chat, "Passed").containsAll(List.of("assemble", "save", "compare")), chat::toString);
        assertTrue(steps(chat, "Not tried").contains("fall"), chat::toString);
        run.assertNoTrace();
    }

    @Test
    void aSecondOneIsRefusedUntilTheFirstIsOver() {
        run.start();
        assertEquals(0, run.start());
        assertEquals(List.of("!A self test is under way in this dimension"), run.failures());
        run.finish();
        assertEquals(1, run.start());
    }
}
