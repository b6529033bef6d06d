package dev.zarith.core.riding;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.zarith.core.bytes.Damage;
import dev.zarith.core.math.Vec3;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.UUID;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class BerthFileTest {
    private static final Berth BERTH =
            new Berth(new UUID(2, 2), new Vec3(0.5, 1, -2e-9), new Vec3(2.9e7, 64, -7.25), new Vec3(3, 4, 5));
    private static final Map<UUID, Berth> CREW =
            IntStream.range(0, 8).boxed().collect(Collectors.toMap(player -> new UUID(-1, player), _ -> BERTH));

    @TempDir
    Path folder;

    @Test
    void aByteOrderMarkAndWindowsLineEndsChangeNothing() throws IOException {
        Path file = written();
        Files.writeString(file, "\ufeff" + Files.readString(file).replace("\n", "\r\n\r\n"));
        assertEquals(CREW, new BerthFile(file).read());
    }

    @Test
    void damageCostsOnlyItsLinesAndPutsNobodyOutsideTheWorld() throws IOException {
        Path file = written();
        for (byte[] damaged : Damage.of(Files.readAllBytes(file), 100)) {
            Map<UUID, Berth> read = new BerthFile(Files.write(file, damaged)).read();
            // Each of up to three changes can join two lines.
            assertTrue(read.values().stream().filter(BERTH::equals).count() >= CREW.size() - 6, read::toString);
            for (Berth berth : read.values()) {
                for (Vec3 point : List.of(berth.spot(), berth.place(), berth.seenAt())) {
                    assertTrue(point.length() < 6e7, berth::toString);
                }
            }
        }
    }

    private Path written() {
        Path file = folder.resolve("sea");
        new BerthFile(file).write(CREW);
        return file;
    }
}
