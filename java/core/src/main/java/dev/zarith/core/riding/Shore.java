package dev.zarith.core.riding;

import dev.zarith.core.bytes.ByteReader;
import dev.zarith.core.bytes.ByteWriter;
import dev.zarith.core.files.AtomicFiles;
import dev.zarith.core.math.Vec3;
import dev.zarith.core.text.Log;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.Map;
import java.util.UUID;

/** The file of where each player will log in. What they stand on there may be launched while they are away. */
final class Shore {
    private static final int FORMAT = 1;

    private final Path path;
    private Map<UUID, Vec3> stored = Map.of();

    Shore(Path path) {
        this.path = path;
    }

    /** What cannot be read is logged and left out. The places before it count. */
    Map<UUID, Vec3> read() {
        Map<UUID, Vec3> feet = new HashMap<>();
        try {
            ByteReader in = new ByteReader(Files.readAllBytes(path));
            int format = in.u8();
            if (format != FORMAT) {
                throw new IOException("it has format " + format + ", and this version reads " + FORMAT);
            }
            for (int left = in.varint(); left != 0; left--) {
                feet.put(in.uuid(), Vec3.read(in));
            }
        } catch (NoSuchFileException none) {
            // Nobody has been saved in this level yet.
        } catch (IOException | IllegalArgumentException unreadable) {
            Log.warn("Cannot read all of " + path + ": " + unreadable);
        }
        if (feet.values().removeIf(place -> !place.isInWorld())) {
            Log.warn("Ignoring places of " + path + " that are outside the world");
        }
        stored = Map.copyOf(feet);
        return feet;
    }

    /** Does nothing if the file holds them already. */
    void write(Map<UUID, Vec3> feet) {
        if (feet.equals(stored)) {
            return;
        }
        ByteWriter out = new ByteWriter().u8(FORMAT);
        out.list(feet.entrySet(), (one, _) -> one.getValue().write(out.uuid(one.getKey())));
        try {
            AtomicFiles.write(path, out.toArray());
            stored = Map.copyOf(feet);
        } catch (IOException unwritable) {
            Log.error("Cannot write " + path + ": " + unwritable, null);
        }
    }
}
