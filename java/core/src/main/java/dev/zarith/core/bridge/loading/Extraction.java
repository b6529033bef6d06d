package dev.zarith.core.bridge.loading;

import java.io.IOException;
import java.nio.file.DirectoryStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.security.MessageDigest;
import java.security.NoSuchAlgorithmException;
import java.time.Duration;
import java.util.Arrays;
import java.util.HexFormat;
import java.util.Objects;

/** Puts the library's bytes in a file that the system can load. */
public final class Extraction {
    private static final int HASH_BYTES = 8;
    /** Far longer than another game takes from writing a file to loading it. */
    private static final Duration LEFTOVER_AGE = Duration.ofHours(1);

    private Extraction() {}

    /** Returns {@code folder/HASH/name}, after reading back that it holds exactly {@code library}. */
    public static Path extract(byte[] library, Path folder, String name) throws IOException {
        Path file = folder.toAbsolutePath().resolve(hash(library)).resolve(name);
        if (!holds(file, library)) {
            replace(file, library);
        }
        return verified(file, library);
    }

    /** Returns a copy that no one else uses or can change, in a folder that other users may share. */
    public static Path extractForThisRun(byte[] library, Path folder, String name) throws IOException {
        Path file = newFile(folder, "-" + name);
        file.toFile().deleteOnExit();
        return verified(Files.write(file, library), library);
    }

    /** No reader ever sees a part of the file, and a game that has loaded the old one keeps that. */
    public static void replace(Path file, byte[] library) throws IOException {
        Path draft = newFile(Files.createDirectories(Objects.requireNonNull(file.getParent())), ".part");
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
    }

    /** First clears away earlier ones: a killed game deletes nothing, and Windows never deletes a loaded library. */
    private static Path newFile(Path folder, String suffix) throws IOException {
        long longAgo = System.currentTimeMillis() - LEFTOVER_AGE.toMillis();
        try (DirectoryStream<Path> earlier = Files.newDirectoryStream(folder, "zarith-*" + suffix)) {
            for (Path path : earlier) {
                if (path.toFile().lastModified() < longAgo) {
                    // It fails, harmlessly, on a file that is in use or is another user's.
                    path.toFile().delete();
                }
            }
        }
        return Files.createTempFile(folder, "zarith-", suffix);
    }

    private static Path verified(Path file, byte[] library) throws IOException {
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
