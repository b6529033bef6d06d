package dev.zarith.scene;

import dev.zarith.standin.block.BlockSet;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import java.util.function.Consumer;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * What a scene is played with.
 *
 * @param structures the files that {@code /zarith load} finds, by name. The game gets copies
 * @param folder where the files that steps name are written
 * @param onReport is given each report as it is made
 */
public record Settings(BlockSet blocks, Map<String, Path> structures, Path folder, Consumer<Report> onReport) {
    private static final Pattern STRUCTURE = Pattern.compile("(?i)\\.(schem|schematic|litematic|nbt)$");
    private static final int DEPTH = 8;

    /** The structure files in a folder and below it. */
    public static Map<String, Path> structuresIn(Path folder) throws IOException {
        if (!Files.isDirectory(folder)) {
            throw new IOException(folder + " is not a folder");
        }
        Path root = folder.toRealPath();
        try (Stream<Path> all = Files.walk(root, DEPTH)) {
            return all.filter(file -> STRUCTURE.matcher(file.toString()).find() && Files.isRegularFile(file))
                    .collect(Collectors.toMap(file -> root.relativize(file).toString(), file -> file));
        }
    }
}
