package dev.zarith.core.riding;

import static org.junit.jupiter.api.Assertions.assertEquals;

import dev.zarith.core.math.Vec3;
import java.nio.file.Path;
import java.util.Map;
import java.util.UUID;
import org.junit.jupiter.api.Test;

class GoldenBerthsTest {
    @Test
    void theFileOfTheFirstReleaseIsRead() {
        Path world = Path.of(System.getProperty("zarith.root"), "tests/src/test/resources/golden-v1/world");
        Berth berth = new Berth(
                UUID.fromString("00112233-4455-4677-8899-aabbccddeeff"),
                new Vec3(0.5, 2, -0.25),
                new Vec3(29_000_000, 102, -1.75),
                new Vec3(29_000_003, 64, 8.5));
        assertEquals(
                Map.of(UUID.fromString("f0e1d2c3-b4a5-4697-8879-6a5b4c3d2e1f"), berth),
                new BerthFile(world.resolve("zarith/berths/minecraft+overworld")).read());
    }
}
