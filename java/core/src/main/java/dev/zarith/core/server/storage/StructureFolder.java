package dev.zarith.core.server.storage;

import dev.zarith.core.files.AtomicFiles;
import dev.zarith.core.server.port.LevelPort;
import dev.zarith.core.text.Log;
import dev.zarith.core.text.PlainText;
import dev.zarith.core.text.Refusal;
import dev.zarith.core.text.Text;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.FileVisitResult;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.nio.file.SimpleFileVisitor;
import java.nio.file.attribute.BasicFileAttributes;
import java.text.Normalizer;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** The one folder that {@code load} and {@code save} use. A name to load is only looked up in its listing. */
public final class StructureFolder {
    private static final String DEMO = "demo_ship.schem";
    private static final int DEPTH = 8;
    private static final int FILE_MIB = 256;
    private static final int NAME_LENGTH = 64;
    private static final Pattern EXTENSION = Pattern.compile("(?i)\\.(schem|schematic|litematic|nbt)$");
    private static final Pattern PLAIN_NAME = Pattern.compile("[\\p{L}\\p{N}_][\\p{L}\\p{M}\\p{N}_ .-]*");
    private static final Pattern WINDOWS_DEVICE = Pattern.compile("(?i)(con|prn|aux|nul|(com|lpt)\\p{N}) *(\\..*)?");
    private static final String SHOWN = "zarith/structures";

    private final Path folder;

    public StructureFolder(LevelPort level) {
        folder = level.gameFolder().resolve(SHOWN);
    }

    /** Without those that chat could neither show nor take. */
    public List<String> names() {
        return Stream.concat(files().keySet().stream(), Stream.of(DEMO))
                .filter(name -> PlainText.line(name).equals(name))
                .distinct()
                .sorted()
                .toList();
    }

    /** The extension and the case may be left out. */
    public byte[] read(String typed) throws Refusal {
        String wanted = spelling(typed.strip());
        Map<String, Path> files = files();
        String name = files.containsKey(wanted)
                ? wanted
                : Stream.concat(files.keySet().stream(), Stream.of(DEMO))
                        .filter(file ->
                                file.equalsIgnoreCase(wanted) || stem(file).equalsIgnoreCase(wanted))
                        .findFirst()
                        .orElseThrow(() -> Text.NO_SUCH_FILE.refusal(typed, SHOWN));
        Path file = files.get(name);
        try {
            if (file == null) {
                return demo();
            }
            if (Files.size(file) > FILE_MIB << 20) {
                throw Text.FILE_TOO_LARGE.refusal(name, FILE_MIB);
            }
            return Files.readAllBytes(file);
        } catch (IOException failure) {
            throw Text.FILE_UNREADABLE.refusal(name, failure);
        }
    }

    /** Never replaces a file. Returns where it went. */
    public String write(String typed, byte[] sponge) throws Refusal {
        String stem = stem(typed.strip());
        if (stem.length() > NAME_LENGTH
                || !PLAIN_NAME.matcher(stem).matches()
                || WINDOWS_DEVICE.matcher(stem).matches()) {
            throw Text.BAD_FILE_NAME.refusal(typed, NAME_LENGTH);
        }
        String name = stem + ".schem";
        try {
            if (Files.exists(folder.resolve(name), LinkOption.NOFOLLOW_LINKS)) {
                throw Text.FILE_EXISTS.refusal(name);
            }
            AtomicFiles.write(folder.resolve(name), sponge);
        } catch (IOException | InvalidPathException failure) {
            throw Text.FILE_UNWRITABLE.refusal(name, failure);
        }
        return SHOWN + "/" + name;
    }

    /** The folder itself may be a link, but no link in it is followed. */
    private Map<String, Path> files() {
        Map<String, Path> files = new TreeMap<>();
        try {
            Path root = (Files.isDirectory(folder) ? folder : Files.createDirectories(folder)).toRealPath();
            Files.walkFileTree(root, Set.of(), DEPTH, new SimpleFileVisitor<>() {
                @Override
                public FileVisitResult visitFile(Path file, BasicFileAttributes attributes) {
                    String name = spelling(root.relativize(file).toString());
                    if (attributes.isRegularFile() && EXTENSION.matcher(name).find()) {
                        files.put(name, file);
                    }
                    return FileVisitResult.CONTINUE;
                }

                @Override
                public FileVisitResult visitFileFailed(Path file, IOException failure) {
                    return FileVisitResult.CONTINUE;
                }
            });
        } catch (IOException failure) {
            Log.warn("Cannot list " + folder + ": " + failure);
        }
        return files;
    }

    /** Whether a file is the ship that comes with the mod. */
    public static boolean isDemo(byte[] file) {
        try {
            return Arrays.equals(file, demo());
        } catch (IOException missing) {
            return false;
        }
    }

    private static byte[] demo() throws IOException {
        try (InputStream file = StructureFolder.class.getResourceAsStream("/dev/zarith/structures/" + DEMO)) {
            if (file == null) {
                throw new IOException("it is missing from the jar");
            }
            return file.readAllBytes();
        }
    }

    /** As a player can type it. macOS stores a letter and its accent apart. */
    private static String spelling(String name) {
        return Normalizer.normalize(name, Normalizer.Form.NFC).replace('\\', '/');
    }

    private static String stem(String name) {
        return EXTENSION.matcher(name).replaceFirst("");
    }
}
