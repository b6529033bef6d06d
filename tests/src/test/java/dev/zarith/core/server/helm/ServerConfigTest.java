package dev.zarith.core.server.helm;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.zarith.core.server.ServerConfig;
import dev.zarith.core.settings.SettingsFile;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class ServerConfigTest {
    private final List<String> problems = new ArrayList<>();

    @TempDir
    Path folder;

    @Test
    void aNewFileHoldsTheDefaultsAndReadsBackClean() throws IOException {
        ServerConfig.load(folder, problems::add);
        assertEquals(List.of(true, 32_768, true), read());
        assertTrue(Files.readString(file()).contains("\nmax_launch_blocks = 32768\n"));
        assertEquals(List.of(), problems);
    }

    @Test
    void aFileFromAnotherEditorReadsTheSame() throws IOException {
        write("\ufeffPlayers_May_Launch: OFF\r\n\r\n\tmax_launch_blocks=\"500\" # small boats\r\ntrim_ships\u00a0= no");
        assertEquals(List.of(false, 500, false), read());
        assertEquals(List.of(), problems);
    }

    @Test
    void eachMistakeNamesItsKeyAndLineAndKeepsTheDefault() throws IOException {
        write("trim_ships = false\nmax_launch_blocks = 5.000\nplayers_may_lunch = no\ntrim_ships = true");
        assertEquals(List.of(true, 32_768, false), read());
        assertEquals(
                List.of(
                        "line 2: max_launch_blocks must be a whole number from 1 to 262144, not '5.000'; using 32768",
                        "line 3: there is no key 'players_may_lunch', only players_may_launch, ...; ignored",
                        "line 4: trim_ships is already set on line 1; ignored"),
                problems.stream()
                        .map(problem -> problem.replace(file() + ", ", ""))
                        .map(problem -> problem.replaceFirst("(only \\w+, ).*trim_ships.*;", "$1...;"))
                        .toList());
    }

    private List<Object> read() {
        SettingsFile values = ServerConfig.load(folder, problems::add);
        return List.of(
                values.get(ServerConfig.PLAYERS_MAY_LAUNCH),
                values.get(ServerConfig.MAX_LAUNCH_BLOCKS),
                values.get(ServerConfig.TRIM_SHIPS));
    }

    private void write(String text) throws IOException {
        Files.createDirectories(file().getParent());
        Files.writeString(file(), text);
    }

    private Path file() {
        return folder.resolve("config/zarith-server.properties");
    }
}
