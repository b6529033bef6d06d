package dev.zarith.core.server.storage;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertNull;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.zarith.core.bytes.Mutations;
import dev.zarith.core.server.LevelFixture;
import dev.zarith.core.text.Refusal;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.UUID;
import org.junit.jupiter.api.Test;

/** An entry with a label and fields, and the list of restored groups: golden, and damaged. */
class JournalFilesTest extends LevelFixture {
    private static final UUID SHIP = UUID.fromString("00112233-4455-4677-8899-aabbccddeeff");
    private static final byte[] ENTRY = Mutations.golden("files/1-killed.zip");
    private static final byte[] RESTORED = Mutations.golden("files/restored.properties");
    private static final byte[] FIELDS = "\n\0\0\b\0\nCustomName\0\4Gull\0".getBytes(ISO_8859_1);

    @Test
    void theGoldenFilesAreRead() throws IOException, Refusal {
        List<Copy> copies = read(ENTRY);
        assertEquals(2, copies.size());
        assertArrayEquals(Mutations.golden("files/ship.bin"), copies.getFirst().save());
        assertEquals(
                new Copy.Label(SHIP, "lifts:lift", 17, at(5, 100, -1)),
                copies.getFirst().label());
        assertArrayEquals(FIELDS, copies.getFirst().fields());
        assertNull(copies.getLast().label());
        assertEquals(0, copies.getLast().fields().length);
        assertEquals(
                UUID.fromString("bbbbbbbb-0000-4000-8000-000000000005"),
                successors(RESTORED).latest(SHIP));
    }

    @Test
    void damagedFieldsCostNoBlocksAndReachNoMod() throws IOException, Refusal {
        int start = new String(ENTRY, ISO_8859_1).indexOf("0.fields") + "0.fields".length();
        for (int at = start; at < start + 16; at++) {
            byte[] damaged = ENTRY.clone();
            damaged[at] ^= 6;
            Copy ship = read(damaged).getFirst();
            assertArrayEquals(Mutations.golden("files/ship.bin"), ship.save());
            assertEquals(0, ship.fields().length);
        }
    }

    @Test
    void mutationsAreRefusedByNameOrGiveTheRightFieldsOrNone() throws Exception {
        Mutations.of(ENTRY, bytes -> {
            try {
                for (Copy copy : read(bytes)) {
                    assertTrue(copy.fields().length == 0 || Arrays.equals(FIELDS, copy.fields()));
                }
            } catch (Refusal refusal) {
                assertTrue(refusal.reason().toString().contains("1-killed.zip"));
            }
        });
        Mutations.of(RESTORED, bytes -> {
            try {
                var _ = successors(bytes).latest(SHIP);
            } catch (Refusal refusal) {
                assertTrue(refusal.reason().toString().contains("restored.properties"));
            }
        });
    }

    private List<Copy> read(byte[] bytes) throws IOException, Refusal {
        Files.write(journal().resolve("1-killed.zip"), bytes);
        return level.groups().journal().read(new Journal.Entry(1, Journal.Cause.KILLED, false));
    }

    private Successors successors(byte[] bytes) throws IOException, Refusal {
        Files.write(journal().resolveSibling("restored.properties"), bytes);
        return new Successors(level.port());
    }

    private Path journal() throws IOException {
        return Files.createDirectories(Journal.pathOf("journal", level.port()));
    }
}
