package dev.zarith.standin.world;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.util.stream.Stream;

/** Whole folders of real files. */
public final class Folders {
    private Folders() {}

    /** Undoes whatever an action writes in a folder. */
    public static void restoreAfter(Path folder, Runnable action) {
        Path copy = folder.resolveSibling(folder.getFileName() + ".before");
        try {
            Files.createDirectories(folder);
            copy(folder, copy);
            action.run();
            delete(folder);
            Files.move(copy, folder);
        } catch (IOException failure) {
            throw new UncheckedIOException(failure);
        }
    }

    /** {@code to} must not exist, or be empty. */
    public static void copy(Path from, Path to) throws IOException {
        try (Stream<Path> all = Files.walk(from)) {
            for (Path path : all.toList()) {
                Files.copy(
                        path,
                        to.resolve(from.relativize(path)),
                        StandardCopyOption.COPY_ATTRIBUTES,
                        StandardCopyOption.REPLACE_EXISTING);
            }
        }
    }

    /** It follows no link. */
    public static void delete(Path folder) throws IOException {
        try (Stream<Path> all = Files.walk(folder)) {
            for (Path path : all.toList().reversed()) {
                Files.delete(path);
            }
        }
    }
}
