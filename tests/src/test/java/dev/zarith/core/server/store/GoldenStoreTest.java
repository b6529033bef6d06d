package dev.zarith.core.server.store;

import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertNull;

import dev.zarith.core.math.Pos;
import dev.zarith.core.math.Vec3;
import dev.zarith.core.math.WorldBox;
import dev.zarith.core.server.group.ServerGroup;
import dev.zarith.standin.entity.Kind;
import dev.zarith.standin.server.GroupEntity;
import dev.zarith.standin.server.Setup;
import dev.zarith.standin.world.ChunkPos;
import dev.zarith.standin.world.Folders;
import dev.zarith.standin.world.SavedEntity;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.UUID;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** A store of format 1 as a crash left it, laid out from the docs and not by our encoders. It never changes. */
class GoldenStoreTest {
    private static final Path GOLDEN = Path.of(System.getProperty("zarith.root"), "tests/src/test/resources");
    private static final UUID CART = UUID.fromString("00112233-4455-4677-8899-aabbccddeeff");
    private static final UUID DOCKED = UUID.fromString("dddddddd-0000-4000-8000-000000000001");
    private static final UUID ENDED = UUID.fromString("eeeeeeee-0000-4000-8000-000000000002");
    private static final UUID OWNER = UUID.fromString("f0e1d2c3-b4a5-4697-8879-6a5b4c3d2e1f");
    private static final Vec3 PLACE = new Vec3(1.5, 101, -2.5);

    @TempDir
    Path folder;

    @Test
    void itOpensWhole() throws IOException {
        Folders.copy(GOLDEN.resolve("golden-v2"), folder);
        try (Yard yard = new Yard(folder, true)) {
            assertEquals(
                    Map.of(new Pos(-20, 64, 35), "chest[facing=east]{gold}", new Pos(-20, 65, 35), "oak_planks"),
                    yard.level().snapshot());
            assertEquals(
                    List.of(new GroupRecord(
                            CART,
                            Setup.OVERWORLD,
                            PLACE,
                            new WorldBox(new Vec3(-1, 100, -3), new Vec3(4, 102, -2)),
                            OWNER,
                            "Kärren",
                            6,
                            "lifts:lift",
                            5,
                            List.of(),
                            false,
                            false)),
                    yard.store().records());
            assertEquals(
                    List.of(Fate.ALIVE, Fate.DISASSEMBLED, Fate.GONE),
                    Stream.of(CART, DOCKED, ENDED).map(yard.store()::fate).toList());

            yard.game.setup.entityTypes.put("lifts:lift", JoiningTest.Lift::new);
            byte[] save = Files.readAllBytes(GOLDEN.resolve("golden-v1/entity.bin"));
            byte[] mark = Files.readAllBytes(folder.resolve("mark.bin"));
            assertNull(yard.level().entities.load(entity(ENDED, Map.of(GroupEntity.SAVE, save))), "it has a tombstone");
            yard.game.tick(1);
            JoiningTest.Lift cart = (JoiningTest.Lift) GroupEntity.of(yard.only());
            assertEquals(List.of(3, "Kärren"), List.of(cart.floor, cart.name));
            assertArrayEquals(save, cart.group().save());
            assertArrayEquals(mark, cart.save().field(GroupEntity.MARK, byte[].class));
        }
    }

    @Test
    void aWorldOfTheFirstReleaseIsAdoptedWhereverTheServerIsKilled() throws IOException {
        byte[] save = Files.readAllBytes(GOLDEN.resolve("golden-v1/entity.bin"));
        boolean hasDied = true;
        for (int write = 1; hasDied; write++) {
            Path run = folder.resolve("run" + write);
            Folders.copy(GOLDEN.resolve("golden-v1"), run);
            try (Yard yard = new Yard(run, true)) {
                yard.crash(() -> {
                    yard.disk
                            .entities(Setup.OVERWORLD)
                            .put(ChunkPos.of(PLACE), List.of(entity(CART, Map.of(GroupEntity.SAVE, save))));
                    yard.disk.flush();
                    yard.disk.storeHangs = true;
                });
                yard.disk.storeHangs = false;
                hasDied = yard.dies(write, () -> {
                    yard.game.server().autosave();
                    yard.game.tick(5);
                    yard.settle();
                });
                yard.crash();
                assertEquals(
                        List.of(5, 1),
                        yard.groups().stream()
                                .map(ServerGroup::blockCount)
                                .sorted(Comparator.reverseOrder())
                                .toList(),
                        "write " + write);
                assertEquals(OWNER, yard.groups().getFirst().body().owner());
            }
        }
    }

    private static SavedEntity entity(UUID uuid, Map<String, Object> fields) {
        return new SavedEntity(Kind.GROUP.id(), uuid, PLACE, Vec3.ZERO, 0, fields);
    }
}
