package dev.zarith.core.server.store;

import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.zarith.core.server.store.files.Frame;
import dev.zarith.core.server.store.files.StoreFiles;
import dev.zarith.core.server.store.files.WriterThread;
import dev.zarith.standin.world.Disk;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.Map;
import java.util.Random;
import java.util.TreeMap;
import java.util.concurrent.CompletableFuture;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** The store with its own thread and synced files. */
class RealDiskTest {
    @TempDir
    Path folder;

    @Test
    void readsSeeEachChangeWhileTheThreadWritesAndAFlushLeavesOnlyPlainFiles() throws IOException {
        WriterThread disk = new WriterThread();
        StoreFiles files = new StoreFiles(folder.resolve("zarith/store"), disk);
        Map<String, Integer> expected = new TreeMap<>();
        Random random = new Random(1);
        for (int step = 0; step < 300; step++) {
            String name = "group" + random.nextInt(8);
            Integer value = random.nextInt(4) == 0 ? null : step % 100;
            expected.compute(name, (_, _) -> value);
            files.put("records/" + name, value == null ? null : new byte[] {value.byteValue()});
            if (step % 10 == 0) {
                assertTrue(files.await(files.commit(), Duration.ofMinutes(1)));
            }
            String asked = "group" + random.nextInt(8);
            assertEquals(expected.get(asked), files.read("records/" + asked, InputStream::read));
        }
        assertTrue(files.await(files.flush(), Duration.ofMinutes(1)));
        disk.close();
        Map<String, Integer> found = new TreeMap<>();
        try (Stream<Path> all = Files.walk(folder)) {
            for (Path file : all.filter(Files::isRegularFile).toList()) {
                found.put(file.getFileName().toString(), (int) Files.readAllBytes(file)[0]);
            }
        }
        assertEquals(expected, found);
    }

    @Test
    void aFolderThatCannotBeMadeFailsTheCommitAndTheNextOneCatchesUp() throws IOException {
        WriterThread disk = new WriterThread();
        Path store = Files.createFile(folder.resolve("store"));
        StoreFiles files = new StoreFiles(store, disk);
        files.put("id", new byte[] {7});
        assertFalse(files.await(files.commit(), Duration.ofMinutes(1)));
        Files.delete(store);
        assertTrue(files.await(files.flush(), Duration.ofMinutes(1)));
        disk.close();
        assertArrayEquals(new byte[] {7}, Files.readAllBytes(store.resolve("id")));
    }

    @Test
    void aWaitRunsOut() {
        WriterThread disk = new WriterThread();
        assertFalse(disk.await(new CompletableFuture<>(), Duration.ofMillis(1)));
        disk.close();
    }

    @Test
    void aCommitFileOfADownloadedWorldCannotNameAFileElsewhere() throws IOException {
        Files.createDirectories(folder.resolve("commits"));
        Files.write(
                folder.resolve("commits/1"),
                Frame.COMMIT.write(
                        out -> out.varint(1).string("records/../../level.dat").i32(-1)));
        IOException refusal = assertThrows(IOException.class, new StoreFiles(folder, new Disk().store())::replay);
        assertEquals("commits/1: it names a file outside the store", refusal.getMessage());
    }
}
