package dev.zarith.core.bridge;

import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.zarith.core.bridge.loading.Extraction;
import dev.zarith.core.bridge.loading.Platform;
import java.io.IOException;
import java.io.InputStream;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.FileTime;
import java.util.Collections;
import java.util.List;
import java.util.Random;
import java.util.concurrent.Callable;
import java.util.concurrent.CyclicBarrier;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;

/** Naming and writing the library's file. {@link StartingTest} loads it. */
class LoadingTest {
    private static final byte[] BYTES = "abc".getBytes(StandardCharsets.US_ASCII);

    @TempDir
    Path folder;

    @Test
    void theFolderIsNamedByTheContent() throws IOException {
        // The start of the SHA-256 of "abc", from the standard's examples.
        assertEquals(folder.resolve("ba7816bf8f01cfea/lib"), Extraction.extract(BYTES, folder, "lib"));
    }

    @Test
    void aGoodCopyIsLeftAlone() throws IOException {
        Path file = Extraction.extract(BYTES, folder, "lib");
        FileTime longAgo = FileTime.fromMillis(0);
        Files.setLastModifiedTime(file, longAgo);
        assertEquals(longAgo, Files.getLastModifiedTime(Extraction.extract(BYTES, folder, "lib")));
    }

    @Test
    void aDamagedCopyIsReplaced() throws IOException {
        Path file = Extraction.extract(BYTES, folder, "lib");
        for (String damage : List.of("", "ab", "abd", "abcd")) {
            Files.writeString(file, damage);
            assertArrayEquals(BYTES, Files.readAllBytes(Extraction.extract(BYTES, folder, "lib")));
        }
        assertArrayEquals(new String[] {"lib"}, file.getParent().toFile().list());
    }

    @Test
    @DisabledOnOs(OS.WINDOWS)
    void aDamagedCopyIsNotRewrittenUnderAGameThatHasItOpen() throws IOException {
        Path file = Files.writeString(Extraction.extract(BYTES, folder, "lib"), "abd");
        try (InputStream running = Files.newInputStream(file)) {
            Extraction.extract(BYTES, folder, "lib");
            assertEquals("abd", new String(running.readAllBytes(), StandardCharsets.US_ASCII));
        }
    }

    @Test
    void onlyOurOwnOldCopiesAreClearedAway() throws IOException {
        Path old = Extraction.extractForThisRun(BYTES, folder, "lib");
        Path fresh = Extraction.extractForThisRun(BYTES, folder, "lib");
        Path foreign = Files.createFile(folder.resolve("zarith-notes"));
        Files.setLastModifiedTime(old, FileTime.fromMillis(0));
        Files.setLastModifiedTime(foreign, FileTime.fromMillis(0));
        Extraction.extractForThisRun(BYTES, folder, "lib");
        assertFalse(Files.exists(old));
        assertTrue(Files.exists(fresh) && Files.exists(foreign));
    }

    @Test
    void gamesThatStartTogetherAllGetAWholeCopy() throws InterruptedException, ExecutionException {
        byte[] library = new byte[1 << 20];
        new Random(1).nextBytes(library);
        CyclicBarrier start = new CyclicBarrier(8);
        Callable<byte[]> game = () -> {
            start.await();
            return Files.readAllBytes(Extraction.extract(library, folder, "lib"));
        };
        try (ExecutorService games = Executors.newFixedThreadPool(8)) {
            for (Future<byte[]> copy : games.invokeAll(Collections.nCopies(8, game))) {
                assertArrayEquals(library, copy.get());
            }
        }
    }

    @Test
    void platformsAreNamedAsTheJarsFolders() {
        assertEquals(
                "/natives/windows-x86_64/zarith_bridge.dll.xz",
                Platform.of("Windows 11", "amd64", false).resource());
        assertEquals(
                "/natives/macos-aarch64/libzarith_bridge.dylib.xz",
                Platform.of("Mac OS X", "aarch64", false).resource());
        assertEquals(
                "/natives/linux-musl-x86_64/libzarith_bridge.so.xz",
                Platform.of("Linux", "amd64", true).resource());
        assertEquals("linux-aarch64", Platform.of("Linux", "arm64", false).toString());
        assertEquals("freebsd-riscv64", Platform.of("FreeBSD", "riscv64", false).toString());
    }

    @Test
    void muslIsToldFromGlibcByTheFilesThatAreMapped() {
        String mapping = "7f3c1a200000-7f3c1a214000 r--p 00000000 fe:00 1311    %s\n";
        for (String musl : List.of("/lib/ld-musl-x86_64.so.1", "/usr/lib/x86_64-linux-musl/libc.so")) {
            assertTrue(Platform.isMusl(mapping.formatted(musl)), musl);
        }
        for (String other : List.of("/usr/lib/libc.so.6", "/lib64/libc-2.17.so", "/home/musl/libjvm.so")) {
            assertFalse(Platform.isMusl(mapping.formatted(other)), other);
        }
    }
}
