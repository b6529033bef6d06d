package dev.zarith.core.server.beds;

import dev.zarith.core.bytes.ByteReader;
import dev.zarith.core.bytes.ByteWriter;
import dev.zarith.core.files.AtomicFiles;
import dev.zarith.core.text.Log;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.UUID;
import java.util.stream.Stream;

/** A file of homes for each player, named by their UUID. */
record HomeFiles(Path folder) {
    private static final int FORMAT = 1;

    /** A file that cannot be read is logged and left out. */
    Map<UUID, List<Home>> read() {
        Map<UUID, List<Home>> homes = new HashMap<>();
        if (Files.isDirectory(folder)) {
            try (Stream<Path> files = Files.list(folder)) {
                files.filter(file -> !file.getFileName().toString().startsWith("."))
                        .forEach(file -> read(file, homes));
            } catch (IOException unreadable) {
                Log.error("Cannot read " + folder + ": " + unreadable, null);
            }
        }
        return homes;
    }

    /** Returns false if it has failed. */
    boolean write(UUID player, List<Home> homes) {
        try {
            AtomicFiles.write(
                    folder.resolve(player.toString()),
                    new ByteWriter().u8(FORMAT).list(homes, Home::write).toArray());
            return true;
        } catch (IOException unwritable) {
            Log.error("Cannot write to " + folder + ": " + unwritable, null);
            return false;
        }
    }

    private static void read(Path file, Map<UUID, List<Home>> homes) {
        try {
            UUID player = UUID.fromString(file.getFileName().toString());
            ByteReader in = new ByteReader(Files.readAllBytes(file));
            int format = in.u8();
            if (format != FORMAT) {
                throw new IOException("it has format " + format + ", and this version reads " + FORMAT);
            }
            homes.put(player, new ArrayList<>(in.list(Home::read)));
        } catch (IOException | RuntimeException unreadable) {
            Log.warn("Ignoring " + file + ", so that player's respawn point stays where it was set: " + unreadable);
        }
    }
}
