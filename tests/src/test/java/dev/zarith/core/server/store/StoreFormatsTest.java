package dev.zarith.core.server.store;

import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.zarith.core.bridge.generated.AttachedCalls.Tick;
import dev.zarith.core.bytes.ByteReader;
import dev.zarith.core.bytes.Mutations;
import dev.zarith.core.math.Vec3;
import dev.zarith.core.server.LevelFixture;
import dev.zarith.core.server.port.Column;
import dev.zarith.core.server.store.files.Frame;
import dev.zarith.core.server.store.files.StoreFiles;
import dev.zarith.core.server.store.files.WriterThread;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.UUID;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Each kind of the store's files: golden, and damaged. */
class StoreFormatsTest extends LevelFixture {
    private static final int HEAD_BYTES = 10;

    @Test
    void aPendingListHasItsTicksAndEntities() throws IOException {
        PendingList list =
                PendingList.read(golden("files/pending"), level.groups().states());
        PendingList.Cell cell = list.chunks().get(new Column(-2, 2)).getFirst();
        assertEquals(at(-20, -5, 35), cell.position());
        assertArrayEquals(nbt("minecraft:barrel"), cell.after().data());
        Belongings moved = list.belongings();
        assertEquals(
                List.of(new Tick(at(-20, -5, 35), false, 40, -1), new Tick(at(-19, -5, 35), true, 5, 0)),
                moved.ticks());
        UUID taken = UUID.fromString("aaaaaaaa-0000-4000-8000-000000000004");
        assertEquals(List.of(new Belongings.Leaving(taken, new Vec3(1.5, 64.25, -2.5))), moved.leaving());
        Belongings.Arriving frame = moved.arriving().getFirst();
        assertEquals(
                List.of("bbbbbbbb-0000-4000-8000-000000000005", new Vec3(-19.5, -4.5, 35.03125), 4790, 3),
                List.of(
                        frame.uuid().toString(),
                        frame.entity().place(),
                        frame.entity().dataVersion(),
                        frame.quarterTurns()));
        assertArrayEquals(nbt("minecraft:item_frame"), frame.entity().data());
    }

    @Test
    void aShipsRecordHasItsCrew() throws IOException {
        GroupRecord record = Head.read(golden("files/record")).record();
        assertEquals(List.of(UUID.fromString("b0b0b0b0-0000-4000-8000-000000000003")), record.crew());
        assertTrue(record.isShip() && record.hasHadSeat());
        assertArrayEquals(nbt("zarith:block_group"), Head.readTag(golden("files/record")));
    }

    @ParameterizedTest
    @CsvSource({
        "ID, world/zarith/store/id",
        "RECORD, files/record",
        "TOMBSTONE, world/zarith/store/ended/eeeeeeee-0000-4000-8000-000000000002",
        "PENDING, files/pending",
        "COMMIT, world/zarith/store/commits/9"
    })
    void mutationsAreRefusedAndWithARightChecksumCrashNothing(Frame kind, String name) throws Exception {
        byte[] file = Mutations.golden(name);
        assertTrue(opens(kind, file));
        int bodyEnd = HEAD_BYTES
                + ByteBuffer.wrap(file).order(ByteOrder.LITTLE_ENDIAN).getInt(HEAD_BYTES - 4);
        // The files in a commit have frames of their own.
        int checked = kind == Frame.COMMIT ? bodyEnd + 4 : file.length;
        Mutations.of(file, bytes -> {
            boolean isHit = bytes.length < checked || !Arrays.equals(file, 0, checked, bytes, 0, checked);
            assertFalse(opens(kind, bytes) && isHit);
        });
        byte[] tail = Arrays.copyOfRange(file, bodyEnd + 4, file.length);
        Mutations.of(
                Arrays.copyOfRange(file, HEAD_BYTES, bodyEnd),
                body -> opens(kind, kind.write(out -> out.bytes(body), List.of(tail))));
    }

    private boolean opens(Frame kind, byte[] bytes) {
        InputStream file = new ByteArrayInputStream(bytes);
        try {
            var _ = switch (kind) {
                case ID -> kind.read(file, ByteReader::uuid);
                case RECORD -> Head.readTag(file);
                case TOMBSTONE -> Tombstone.read(file);
                case PENDING -> PendingList.read(file, level.groups().states());
                case COMMIT -> replay(bytes);
            };
            return true;
        } catch (IOException stated) {
            return false;
        }
    }

    private StoreFiles replay(byte[] commit) throws IOException {
        Path store = folder.resolve("apart");
        Files.write(Files.createDirectories(store.resolve("commits")).resolve("1"), commit);
        StoreFiles files = new StoreFiles(store, new WriterThread());
        files.replay();
        return files;
    }

    private static InputStream golden(String name) {
        return new ByteArrayInputStream(Mutations.golden(name));
    }
}
