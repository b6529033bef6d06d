package dev.zarith.core.bridge;

import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.IOException;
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
import org.junit.jupiter.api.io.TempDir;

class LoadingTest {
    private static final byte[] BYTES = "abc".getBytes(StandardCharsets.US_ASCII);

    @TempDir
    Path folder;

    /** Loads as a mod does, and says how that went. */
    public static void main(String[] args) {
        NativeLibrary.Failure failure = NativeLibrary.load(Path.of(System.getProperty("folder")));
        try (NativeObject _ = new NativeObject(BridgeOp.NEW_SERVER)) {
            System.out.print("handles: " + NativeLibrary.openHandles());
        } catch (IllegalStateException unusable) {
            assertEquals(failure.message(), unusable.getMessage());
            System.out.print(failure.message());
        }
    }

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
                "/natives/windows-x86_64/zarith_bridge.dll",
                Platform.of("Windows 11", "amd64", false).resource());
        assertEquals(
                "/natives/macos-aarch64/libzarith_bridge.dylib",
                Platform.of("Mac OS X", "aarch64", false).resource());
        assertEquals(
                "/natives/linux-musl-x86_64/libzarith_bridge.so",
                Platform.of("Linux", "amd64", true).resource());
        assertEquals("linux-aarch64", Platform.of("Linux", "arm64", false).toString());
        assertEquals("freebsd-riscv64", Platform.of("FreeBSD", "riscv64", false).toString());
    }

    @Test
    void theBundledLibraryLoadsOverADamagedCopy() throws IOException, InterruptedException {
        byte[] library = Files.readAllBytes(Fixtures.LIBRARY);
        Path game = folder.resolve("my game");
        Path copy = Extraction.extract(library, game, Platform.current().fileName());
        Files.write(copy, new byte[library.length]);
        assertEquals("handles: 1", start(library, game));
        assertEquals(-1, Files.mismatch(copy, Fixtures.LIBRARY));
    }

    @Test
    void aFolderThatCannotBeWrittenGivesWayToATemporaryOne() throws IOException, InterruptedException {
        Path blocked = Files.createFile(folder.resolve("a file")).resolve("natives");
        assertEquals("handles: 1", start(Files.readAllBytes(Fixtures.LIBRARY), blocked));
    }

    @Test
    void aJarWithoutThisPlatformSaysSo() throws IOException, InterruptedException {
        Platform platform = Platform.current();
        assertEquals(
                "Zarith has no usable native library for " + platform + ": this jar has no " + platform.resource(),
                Fixtures.runJava(LoadingTest.class, "", "-Dfolder=" + folder));
    }

    @Test
    void aLibraryThatTheSystemRejectsIsAFailureAndNoCrash() throws IOException, InterruptedException {
        String output = start(BYTES, folder);
        assertTrue(output.contains("no usable native library") && output.contains("UnsatisfiedLinkError"), output);
    }

    private String start(byte[] bundled, Path game) throws IOException, InterruptedException {
        Path jar = folder.resolve("jar");
        Path entry = jar.resolve(Platform.current().resource().substring(1));
        Files.createDirectories(entry.getParent());
        Files.write(entry, bundled);
        return Fixtures.runJava(LoadingTest.class, jar.toString(), "-Dfolder=" + game, "-Djava.io.tmpdir=" + folder);
    }
}
