package dev.zarith.core.client;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.zarith.core.bytes.Damage;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class ClientConfigTest {
    private static final ClientConfig CHANGED = new ClientConfig(false, true, 250);

    @TempDir
    Path folder;

    private final List<String> problems = new ArrayList<>();

    @Test
    void aMissingFileIsWrittenWithTheDefaults() throws IOException {
        Path file = folder.resolve("config/new.properties");
        assertEquals(ClientConfig.DEFAULT, ClientConfig.load(file, problems::add));
        assertEquals(
                CHANGED,
                load(Files.readString(file)
                        .replace("buffers = true", "buffers = false")
                        .replace("= 100", "= 250")));
        assertEquals(List.of(), problems);
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "\ufeffretained_buffers=false\r\ndraw_distance_percent=250\r\n",
                "retained_buffers=false\rdraw_distance_percent=250",
                "\n  Retained_Buffers : FALSE # it flickers\n! old\n\tdraw_distance_percent\u00a0= 250 %\n\n",
                "retained_buffers = \"off\"\ndraw_distance_percent = '250'"
            })
    void aFileAsPeopleSaveItReadsLikeACleanOne(String text) throws IOException {
        assertEquals(CHANGED, load(text));
        assertEquals(List.of(), problems);
    }

    @Test
    void aCommentMayBeInAnyCodePageButWideTextIsRefused() throws IOException {
        String text = "# größer\nretained_buffers=false\ndraw_distance_percent=250";
        assertEquals(CHANGED, load(text.getBytes(StandardCharsets.ISO_8859_1)));
        assertEquals(ClientConfig.DEFAULT, load(text.getBytes(StandardCharsets.UTF_16)));
        assertEquals(List.of(file() + " must be saved as UTF-8 text; using the defaults"), problems);
    }

    @Test
    void damageGivesSettingsInRangeAndComplaintsOfOnePlainLine() throws IOException {
        byte[] clean = "retained_buffers = false\r\ndraw_distance_percent = 250\r\n".getBytes(StandardCharsets.UTF_8);
        for (byte[] damaged : Damage.of(clean, 1000)) {
            int percent = load(damaged).drawDistancePercent();
            assertTrue(percent >= 10 && percent <= 1000);
        }
        assertTrue(problems.size() > 500);
        for (String problem : problems) {
            String words = problem.substring(file().toString().length());
            assertTrue(words.matches("(, line \\d: | must be saved)[^\\p{Cc}§]+"), problem);
        }
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '"', textBlock = """
        draw_distance_percent = 1,000 | draw_distance_percent must be a whole number from 10 to 1000, not '1,000'
        draw_distance_percent = 9 | not '9'; using 100
        draw_distance_percent = 99999999999 | not '99999999999'; using 100
        draw_distance_percent = | not ''; using 100
        draw_distance = 50 | there is no key 'draw_distance'
        draw_distance_percent 50 | 'draw_distance_percent 50' is not of the form key = value
        retained_buffers = true | retained_buffers is already set on line 2
        """)
    void aWrongLineIsNamedAndTheRestHolds(String line, String words) throws IOException {
        String text = "# mine\nretained_buffers = false\n" + line + "\n";
        assertEquals(new ClientConfig(false, true, 100), load(text));
        assertEquals(1, problems.size());
        assertTrue(problems.getFirst().startsWith(file() + ", line 3: "), problems::toString);
        assertTrue(problems.getFirst().contains(words), problems::toString);
        assertEquals(text, Files.readString(file()));
    }

    @Test
    void aWrongTruthValueKeepsItsDefault() throws IOException {
        assertEquals(ClientConfig.DEFAULT, load("retained_buffers = flase"));
        assertEquals(
                List.of(file() + ", line 1: retained_buffers must be true or false, not 'flase'; using true"),
                problems);
    }

    @Test
    void aFolderOrAHugeFileGivesTheDefaults() throws IOException {
        assertEquals(ClientConfig.DEFAULT, ClientConfig.load(folder, problems::add));
        assertEquals(ClientConfig.DEFAULT, load("retained_buffers = false" + "\n".repeat(70_000)));
        assertTrue(problems.get(0).startsWith(folder + " cannot be used"), problems::toString);
        assertEquals(file() + " is over 64 KiB; using the defaults", problems.get(1));
    }

    private Path file() {
        return folder.resolve(ClientConfig.FILE_NAME);
    }

    private ClientConfig load(String text) throws IOException {
        return load(text.getBytes(StandardCharsets.UTF_8));
    }

    private ClientConfig load(byte[] bytes) throws IOException {
        return ClientConfig.load(Files.write(file(), bytes), problems::add);
    }
}
