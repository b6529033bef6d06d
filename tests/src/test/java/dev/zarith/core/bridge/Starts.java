package dev.zarith.core.bridge;

import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;

import dev.zarith.core.bridge.loading.Extraction;
import dev.zarith.core.bridge.loading.Platform;
import java.io.IOException;
import java.net.URLEncoder;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** How a {@link StartingGame} gets its library, on any platform. */
abstract class Starts {
    static final String FROM_GAME_FOLDER = "logged, caught, 24 quads, temporary copies: 0";
    static final String FROM_TEMPORARY_FOLDER = "logged, caught, 24 quads, temporary copies: 1";

    @TempDir
    Path folder;

    /** The command that starts a JVM whose class path holds {@link #library}, up to the main class. */
    abstract List<String> java() throws IOException;

    abstract Platform platform();

    abstract byte[] library() throws IOException;

    @Test
    void aCutOrDamagedCopyIsReplaced() throws IOException, InterruptedException {
        byte[] library = library();
        Path copy = extracted();
        byte[] flipped = library.clone();
        flipped[library.length / 2] ^= 1;
        for (byte[] damaged : List.of(Arrays.copyOf(library, library.length / 2), flipped)) {
            Files.write(copy, damaged);
            assertEquals(FROM_GAME_FOLDER, play("game"));
            assertArrayEquals(library, Files.readAllBytes(copy));
        }
    }

    @Test
    void aFileInTheFoldersPlaceGivesWayToTheTemporaryFolder() throws IOException, InterruptedException {
        Files.createFile(folder.resolve("game"));
        assertEquals(FROM_TEMPORARY_FOLDER, play("game"));
    }

    @Test
    void spacesAndAccentsAreNoObstacle() throws IOException, InterruptedException {
        assertEquals(FROM_GAME_FOLDER, play("Zoë's game (1)"));
    }

    @Test
    void aUsersNameInAnyScriptIsNoObstacle() throws IOException, InterruptedException {
        assertEquals(
                platform().os().equals("windows") ? FROM_TEMPORARY_FOLDER : FROM_GAME_FOLDER,
                outcome(launch(java(), "Иван 世界 🚢/game", "Иван 世界 🚢/temp")));
    }

    @Test
    void gamesThatStartTogetherAllPlayAndLeaveOneFile() throws IOException, InterruptedException {
        List<Process> games = new ArrayList<>();
        for (int game = 0; game < 3; game++) {
            games.add(launch(java(), "game", "temp" + game));
        }
        for (Process game : games) {
            game.getOutputStream().close();
        }
        for (Process game : games) {
            // Windows may refuse to load a file in the moment of its renaming.
            assertEquals(FROM_GAME_FOLDER, outcome(game).replace(FROM_TEMPORARY_FOLDER, FROM_GAME_FOLDER));
        }
        Path home = folder.resolve("game").toFile().listFiles()[0].toPath();
        assertArrayEquals(new String[] {platform().fileName()}, home.toFile().list());
        assertArrayEquals(library(), Files.readAllBytes(home.resolve(platform().fileName())));
    }

    /** Puts a good copy into the folder "game". */
    Path extracted() throws IOException {
        return Extraction.extract(library(), folder.resolve("game"), platform().fileName());
    }

    String play(String game) throws IOException, InterruptedException {
        return outcome(launch(java(), game, "temp"));
    }

    /** Returns a game that is about to load the library, and does so once its input is closed. */
    Process launch(List<String> java, String game, String temporary) throws IOException {
        List<String> command = new ArrayList<>(java);
        command.add(StartingGame.class.getName());
        command.add(URLEncoder.encode(game, StandardCharsets.UTF_8));
        command.add(URLEncoder.encode(temporary, StandardCharsets.UTF_8));
        ProcessBuilder builder = new ProcessBuilder(command).directory(folder.toFile());
        builder.environment().put("LC_ALL", "C.UTF-8");
        Process process = builder.redirectErrorStream(true).start();
        assertEquals("ready", new String(process.getInputStream().readNBytes(5), StandardCharsets.UTF_8));
        return process;
    }

    static String outcome(Process game) throws IOException, InterruptedException {
        game.getOutputStream().close();
        return Fixtures.outputOf(game);
    }
}
