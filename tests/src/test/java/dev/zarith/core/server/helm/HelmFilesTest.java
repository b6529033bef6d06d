package dev.zarith.core.server.helm;

import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.zarith.core.bytes.Mutations;
import dev.zarith.core.math.Pos;
import dev.zarith.core.server.LevelFixture;
import dev.zarith.core.server.ServerConfig;
import dev.zarith.core.server.storage.Journal;
import dev.zarith.core.settings.SettingsFile;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.UUID;
import org.junit.jupiter.api.Assertions;
import org.junit.jupiter.api.Test;

/** A docked ship's papers and the server's settings: golden, and damaged. */
class HelmFilesTest extends LevelFixture {
    private static final UUID ANN = UUID.fromString("f0e1d2c3-b4a5-4697-8879-6a5b4c3d2e1f");
    private static final UUID BOB = UUID.fromString("b0b0b0b0-0000-4000-8000-000000000003");
    private static final byte[] PAPERS = Mutations.golden("files/docked");
    private static final byte[] SETTINGS = Mutations.golden("files/zarith-server.properties");

    @Test
    void theGoldenFilesAreRead() throws IOException {
        assertEquals(new Papers(ANN, List.of(BOB), true, "Möwe"), papersForBob(PAPERS));
        settingsFile(SETTINGS);
        SettingsFile values = ServerConfig.load(folder, Assertions::fail);
        assertEquals(
                List.of(false, 500, 250, false),
                List.of(
                        values.get(ServerConfig.PLAYERS_MAY_LAUNCH),
                        values.get(ServerConfig.MAX_LAUNCH_BLOCKS),
                        values.get(ServerConfig.PHYSICS_BUDGET),
                        values.get(ServerConfig.LOCKS)));
    }

    @Test
    void mutationsOfPapersNeverLockOutWhoLaunches() throws Exception {
        Mutations.of(PAPERS, bytes -> {
            Papers papers = papersForBob(bytes);
            assertTrue(papers.owner().equals(BOB) || papers.crew().contains(BOB));
        });
    }

    @Test
    void mutationsOfSettingsGiveValuesInRangeAndLeaveTheFileAlone() throws Exception {
        Mutations.of(SETTINGS, bytes -> {
            Path file = settingsFile(bytes);
            SettingsFile values = ServerConfig.load(folder, problem -> assertTrue(problem.startsWith(file.toString())));
            int blocks = values.get(ServerConfig.MAX_LAUNCH_BLOCKS);
            int budget = values.get(ServerConfig.PHYSICS_BUDGET);
            assertTrue(blocks >= 1 && blocks <= 262_144 && budget >= 1 && budget <= 10_000);
            assertArrayEquals(bytes, Files.readAllBytes(file));
        });
    }

    private Papers papersForBob(byte[] bytes) throws IOException {
        Files.write(
                Files.createDirectories(Journal.pathOf("docked", level.port())).resolve("4_-5_6"), bytes);
        return Papers.forLaunch(level.port(), new Pos(4, -5, 6), BOB);
    }

    private Path settingsFile(byte[] bytes) throws IOException {
        return Files.write(
                Files.createDirectories(folder.resolve("config")).resolve("zarith-server.properties"), bytes);
    }
}
