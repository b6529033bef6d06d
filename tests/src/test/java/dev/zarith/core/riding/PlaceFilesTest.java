package dev.zarith.core.riding;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.zarith.core.bytes.Mutations;
import dev.zarith.core.math.Vec3;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.Map;
import java.util.UUID;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** The files that say where players log in: golden, and damaged. */
class PlaceFilesTest {
    private static final UUID ANN = UUID.fromString("f0e1d2c3-b4a5-4697-8879-6a5b4c3d2e1f");
    private static final UUID BOB = UUID.fromString("b0b0b0b0-0000-4000-8000-000000000003");
    private static final Vec3 FAR = new Vec3(29_000_000.5, 102, -1.75);
    private static final byte[] ASHORE = Mutations.golden("files/berths.ashore");
    private static final byte[] BERTHS = Mutations.golden("files/berths");

    @TempDir
    Path folder;

    @Test
    void theGoldenFilesAreRead() throws IOException {
        assertEquals(Map.of(ANN, FAR, BOB, new Vec3(-0.5, -63, 8.25)), new Shore(file(ASHORE)).read());
        Berth docked = new Berth(
                UUID.fromString("00112233-4455-4677-8899-aabbccddeeff"),
                new Vec3(0.5, 2, -0.25),
                new Vec3(10.5, 64.001, -1.75),
                new Vec3(29_000_000, 64, 8.5),
                true);
        assertEquals(Map.of(ANN, docked), new BerthFile(file(BERTHS)).read());
    }

    @Test
    void aShoreThatIsCutShortKeepsThePlacesBeforeTheCut() throws IOException {
        assertEquals(Map.of(ANN, FAR), new Shore(file(Arrays.copyOf(ASHORE, ASHORE.length - 1))).read());
    }

    @Test
    void mutationsSendNobodyOutOfTheWorld() throws Exception {
        Mutations.of(ASHORE, bytes -> new Shore(file(bytes)).read().values().forEach(PlaceFilesTest::assertInWorld));
        Mutations.of(BERTHS, bytes -> {
            for (Berth berth : new BerthFile(file(bytes)).read().values()) {
                assertInWorld(berth.place());
                assertInWorld(berth.spot());
            }
        });
    }

    private Path file(byte[] bytes) throws IOException {
        return Files.write(folder.resolve("file"), bytes);
    }

    private static void assertInWorld(Vec3 place) {
        assertTrue(place.length() < 6e7, place::toString);
    }
}
