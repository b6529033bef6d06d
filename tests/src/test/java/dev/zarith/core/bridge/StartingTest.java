package dev.zarith.core.bridge;

import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.zarith.core.bridge.loading.Platform;
import dev.zarith.xz.LZMA2Options;
import dev.zarith.xz.XZOutputStream;
import java.io.ByteArrayOutputStream;
import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFilePermissions;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.OS;

class StartingTest extends Starts {
    private static byte[] packed;

    private Path bundled;

    @BeforeAll
    static void packOnce() throws IOException {
        packed = pack(Files.readAllBytes(Fixtures.LIBRARY));
    }

    private static byte[] pack(byte[] library) throws IOException {
        ByteArrayOutputStream bytes = new ByteArrayOutputStream();
        LZMA2Options quickest = new LZMA2Options();
        quickest.setMode(LZMA2Options.MODE_UNCOMPRESSED);
        try (XZOutputStream xz = new XZOutputStream(bytes, quickest)) {
            xz.write(library);
        }
        return bytes.toByteArray();
    }

    @BeforeEach
    void bundle() throws IOException {
        bundled = folder.resolve("jar" + platform().resource());
        Files.createDirectories(bundled.getParent());
        Files.write(bundled, packed);
    }

    @Override
    List<String> java() {
        String classPath = System.getProperty("java.class.path") + File.pathSeparator + folder.resolve("jar");
        return Fixtures.java(List.of(Fixtures.JAVA), classPath);
    }

    @Override
    Platform platform() {
        return Platform.current();
    }

    @Override
    byte[] library() throws IOException {
        return Files.readAllBytes(Fixtures.LIBRARY);
    }

    @Test
    @DisabledOnOs(OS.WINDOWS)
    void aDamagedCopyInAReadOnlyFolderIsPassedOver() throws IOException, InterruptedException {
        byte[] damaged = library();
        damaged[damaged.length / 2] ^= 1;
        Path copy = Files.write(extracted(), damaged);
        Files.setPosixFilePermissions(copy.getParent(), PosixFilePermissions.fromString("r-x------"));
        List<String> java = new ArrayList<>(java());
        if (Files.isWritable(copy.getParent())) {
            // Root writes anywhere, unless it gives that right up.
            java.addAll(0, List.of("setpriv", "--bounding-set=-dac_override", "--inh-caps=-dac_override"));
        }
        assertEquals(FROM_TEMPORARY_FOLDER, outcome(launch(java, "game", "temp")));
        assertArrayEquals(damaged, Files.readAllBytes(copy));
        assertArrayEquals(new String[0], folder.resolve("temp").toFile().list());
    }

    @Test
    void aJarWithoutThisPlatformSaysSo() throws IOException, InterruptedException {
        Files.delete(bundled);
        assertEquals(
                "Zarith has no usable native library for " + platform() + ": this jar has no "
                        + platform().resource(),
                play("game"));
    }

    @Test
    void aDamagedJarSaysSo() throws IOException, InterruptedException {
        byte[] flipped = packed.clone();
        flipped[flipped.length / 2] ^= 1;
        for (byte[] damaged : List.of(flipped, Arrays.copyOf(packed, packed.length / 2))) {
            Files.write(bundled, damaged);
            String output = play("game");
            assertTrue(output.contains("this jar is damaged"), output);
        }
    }

    @Test
    void deniedNativeAccessNamesOnceTheOptionsThatGrantIt() throws IOException, InterruptedException {
        List<String> denied = new ArrayList<>(java());
        denied.removeIf(option -> option.startsWith("--enable-native-access"));
        denied.add("--illegal-native-access=deny");
        String message = outcome(launch(denied, "game", "unused"));
        List<String> advice = Stream.of(message.split("[ ;]"))
                .filter(word -> word.startsWith("--"))
                .toList();
        assertEquals(List.of("--enable-native-access=ALL-UNNAMED", "--illegal-native-access=allow"), advice, message);
        for (String option : advice) {
            List<String> granted = new ArrayList<>(denied);
            granted.add(option);
            assertEquals(FROM_GAME_FOLDER, outcome(launch(granted, "game", "temp")));
        }
    }

    @Test
    void aLibraryThatTheSystemRejectsIsAFailureAndNoCrash() throws IOException, InterruptedException {
        Files.write(bundled, pack(new byte[] {1, 2, 3}));
        String output = play("game");
        assertTrue(output.contains("no usable native library") && output.contains("UnsatisfiedLinkError"), output);
    }
}
