package dev.zarith.core.server.beds;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.zarith.core.bytes.Mutations;
import dev.zarith.core.math.Pos;
import dev.zarith.core.server.beds.Home.Place;
import dev.zarith.core.server.port.BedPort.Point;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.UUID;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class HomeFilesTest {
    private static final UUID ANN = new UUID(1, 2);
    private static final UUID BOB = new UUID(3, 4);
    private static final List<Home> GOLDEN = List.of(
            new Home(
                    new Point(new Pos(10, 64, -3), 90, -12.5f),
                    new Pos(200, 70, -8),
                    List.of(
                            new Place(UUID.fromString("00112233-4455-4677-8899-aabbccddeeff"), new Pos(1, 2, -3)),
                            new Place(UUID.fromString("aaaaaaaa-0000-4000-8000-000000000004"), new Pos(4, 5, 6)))),
            Home.at(new Point(new Pos(0, -60, 0), 0, 0)));

    @Test
    void mutationsSendNobodyOutOfTheWorldAndSpareTheGoldenFileBesideThem(@TempDir Path folder) throws Exception {
        byte[] golden = Mutations.golden("files/beds");
        Files.write(folder.resolve(ANN.toString()), golden);
        Mutations.of(golden, bytes -> {
            Files.write(folder.resolve(BOB.toString()), bytes);
            Map<UUID, List<Home>> homes = new HomeFiles(folder).read();
            assertEquals(GOLDEN, homes.get(ANN));
            for (Home home : homes.getOrDefault(BOB, List.of())) {
                assertTrue(home.inWorld().corner().length() < 6e7, home::toString);
            }
        });
    }
}
