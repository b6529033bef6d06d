package dev.zarith.core.server.storage;

import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;
import static org.junit.jupiter.api.Assertions.fail;

import dev.zarith.core.bridge.generated.BodiesCalls.Velocity;
import dev.zarith.core.client.ClientConfig;
import dev.zarith.core.math.Pos;
import dev.zarith.core.math.Pose;
import dev.zarith.core.math.Rotation;
import dev.zarith.core.math.Vec3;
import dev.zarith.core.server.PhysicsFixture;
import dev.zarith.core.server.group.ServerGroup;
import dev.zarith.core.server.vehicle.ServerVehicle;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.UUID;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

/** Files of the first release, laid out from the docs and not by our encoders. They never change. */
class GoldenWorldTest extends PhysicsFixture {
    private static final Path GOLDEN = Path.of(System.getProperty("zarith.root"), "tests/src/test/resources/golden-v1");
    private static final Map<Pos, String> CART = Map.of(
            at(0, 0, 0), "oak_planks",
            at(1, 0, 0), "oak_planks",
            at(2, 0, 0), "oak_planks",
            at(4, 0, 0), "oak_planks",
            at(0, 1, 0), "chest[facing=east]",
            at(1, 1, 0), "magenta_concrete");

    @BeforeEach
    void copyTheWorld() throws IOException {
        try (Stream<Path> files = Files.walk(GOLDEN)) {
            for (Path file : files.filter(Files::isRegularFile).toList()) {
                Path copy = folder.resolve(GOLDEN.relativize(file));
                Files.createDirectories(copy.getParent());
                Files.copy(file, copy);
            }
        }
    }

    @Test
    void anEntitysSaveWithEverySectionOpensWhole() throws IOException {
        // The file is of a game whose chests cannot hold water.
        level.states().absentProperties.add("waterlogged");
        byte[] save = Files.readAllBytes(folder.resolve("entity.bin"));
        UUID uuid = UUID.fromString("00112233-4455-4677-8899-aabbccddeeff");
        ServerGroup cart = load(new Vec3(1.5, 101, -2.5), save.clone(), uuid);
        assertEquals(CART, level.contents(cart));
        assertHasItsData(cart);
        assertEquals(new Pose(new Vec3(4, 100, -2), new Rotation(0, 1, 0, 0)), cart.pose());
        assertEquals(0b111, level.groups().server().describe(cart.id()).flags());
        assertEquals(
                UUID.fromString("f0e1d2c3-b4a5-4697-8879-6a5b4c3d2e1f"),
                cart.body().owner());
        assertEquals(
                new Velocity(new Vec3(1, 2, -3), new Vec3(0, 0.5, 0)),
                cart.body().velocity());
        assertEquals(List.of(at(2, 1, 0)), level.groups().server().fire().spots(cart.id()));
        assertEquals(new Vec3(0.5, 2, 0.5), new ServerVehicle(cart).seat());
        assertArrayEquals(save, cart.save(), "what no getter shows is saved back too");

        game.tick(3);
        assertEquals(
                List.of(5, 1),
                level.groups().all().stream().map(ServerGroup::blockCount).toList(),
                "the saved cut is checked");
    }

    @Test
    void everyKindOfJournalEntryIsRestored() {
        List<String> names = List.of("4-void", "3-killed", "2-cleared", "1-assembled");
        assertEquals(names, level.suggestions().journalEntries());
        assertEquals(
                List.of(1, 1, 2, 0),
                Stream.generate(() -> player.commands().restore()).limit(4).toList());
        assertEquals(1, player.commands().restore("1-assembled"));
        assertEquals(
                List.of(one("sand"), one("glass"), one("dirt"), CART, one("stone")),
                level.groups().all().stream().map(level::contents).toList());
        assertHasItsData(level.groups().all().get(3));
    }

    @Test
    void theBerthsAreWhereTheyAreSought() throws IOException {
        assertTrue(Files.size(Journal.pathOf("berths", level.port())) > 0);
    }

    @Test
    void theClientsSettingsAreRead() {
        ClientConfig config = ClientConfig.load(folder.resolve(ClientConfig.FILE_NAME), problem -> fail(problem));
        assertEquals(List.of(false, 250), List.of(config.retainedBuffers(), config.drawDistancePercent()));
    }

    private static void assertHasItsData(ServerGroup cart) {
        assertArrayEquals(nbt("minecraft:chest"), cart.block(at(0, 1, 0)).data());
        assertArrayEquals(nbt("pirates:cannon"), cart.block(at(1, 1, 0)).data());
    }

    private static Map<Pos, String> one(String block) {
        return Map.of(Pos.ZERO, block);
    }
}
