package dev.zarith.core.bridge;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.security.MessageDigest;
import java.security.NoSuchAlgorithmException;
import java.util.Arrays;
import java.util.HexFormat;

/** Puts the library's bytes in a file that the system can load. */
final class Extraction {
    private static final int HASH_BYTES = 8;

    private Extraction() {}

    /** Returns {@code folder/HASH/name}, after reading back that it holds exactly {@code library}. */
    static Path extract(byte[] library, Path folder, String name) throws IOException {
        Path home = folder.toAbsolutePath().resolve(hash(library));
        Path file = home.resolve(name);
        if (holds(file, library)) {
            return file;
        }
        Path draft = Files.createTempFile(Files.createDirectories(home), name, ".part");
        try {
            Files.move(Files.write(draft, library), file, StandardCopyOption.ATOMIC_MOVE);
        } catch (IOException failure) {
            // Windows cannot replace a file that a second game has just written and loaded.
            if (!holds(file, library)) {
                throw failure;
            }
        } finally {
            Files.deleteIfExists(draft);
        }
        if (!holds(file, library)) {
            throw new IOException(file + " does not read back as it was written");
        }
        return file;
    }

    private static boolean holds(Path file, byte[] library) {
        try {
            return Files.size(file) == library.length && Arrays.equals(Files.readAllBytes(file), library);
        } catch (IOException absentOrUnreadable) {
            return false;
        }
    }

    private static String hash(byte[] library) {
        try {
            return HexFormat.of().formatHex(MessageDigest.getInstance("SHA-256").digest(library), 0, HASH_BYTES);
        } catch (NoSuchAlgorithmException impossible) {
            throw new AssertionError("every Java runtime has SHA-256", impossible);
        }
    }
}
