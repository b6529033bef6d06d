package dev.zarith.core.server.store;

import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.zarith.standin.Game;
import dev.zarith.standin.world.Disk;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HexFormat;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.io.TempDir;

/** A yard whose chunks are all loaded, for each test. */
abstract class YardFixture {
    Yard yard;
    Game game;
    Disk disk;

    @BeforeEach
    void open(@TempDir Path folder) {
        yard = new Yard(folder, true);
        game = yard.game;
        disk = yard.disk;
    }

    @AfterEach
    void close() {
        yard.close();
    }

    void restart(Runnable meanwhile) {
        game.restart(meanwhile);
        yard.pause();
        game.tick(4);
    }

    /** Each of the store's files with its bytes. */
    Map<Path, String> storeFiles() {
        Map<Path, String> files = new TreeMap<>();
        try (Stream<Path> all = Files.walk(yard.file(""))) {
            for (Path file : all.filter(Files::isRegularFile).toList()) {
                files.put(file, HexFormat.of().formatHex(Files.readAllBytes(file)));
            }
        } catch (IOException failure) {
            throw new UncheckedIOException(failure);
        }
        return files;
    }

    /** Changes a bit, counted from the end if negative. */
    static void flip(Path file, int offset) {
        try {
            byte[] bytes = Files.readAllBytes(file);
            bytes[Math.floorMod(offset, bytes.length)] ^= 1;
            Files.write(file, bytes);
        } catch (IOException failure) {
            throw new UncheckedIOException(failure);
        }
    }

    static void assertContains(String words, Object said) {
        assertTrue(String.valueOf(said).contains(words), () -> "'" + said + "' lacks '" + words + "'");
    }
}
