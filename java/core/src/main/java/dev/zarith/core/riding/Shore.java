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
import java.util.HashSet;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.UUID;

/** Where each player was last seen in a level. What they stood on may be launched while they are away. */
final class Shore {
    private static final int FORMAT = 1;

    /** The least time between two writes. */
    private static final int PAUSE_TICKS = 100;

    private final Path path;
    private final Map<UUID, Vec3> feet = new HashMap<>();

    /** Those of the last tick, and of this one so far. */
    private Set<UUID> present = new HashSet<>();

    private Set<UUID> seen = new HashSet<>();
    private boolean hasAnyoneLeft;
    private int pause;

    Shore(Path path) {
        this.path = path;
        try {
            ByteReader in = new ByteReader(Files.readAllBytes(path));
            int format = in.u8();
            if (format != FORMAT) {
                throw new IOException("it has format " + format + ", and this version reads " + FORMAT);
            }
            in.list(_ -> Map.entry(in.uuid(), Vec3.read(in))).forEach(one -> feet.put(one.getKey(), one.getValue()));
        } catch (NoSuchFileException none) {
            // Nobody has left this level yet.
        } catch (IOException | IllegalArgumentException unreadable) {
            Log.warn("Ignoring " + path + ": " + unreadable);
        }
    }

    void see(UUID player, Vec3 place) {
        feet.put(player, place);
        seen.add(player);
    }

    /** Those who are not among {@code players}. */
    Map<UUID, Vec3> absent(Iterable<Rider> players) {
        Map<UUID, Vec3> absent = new HashMap<>(feet);
        players.forEach(player -> absent.remove(player.body().uuid()));
        return absent;
    }

    /** Call it after {@link #see}. */
    void tick() {
        hasAnyoneLeft |= !seen.containsAll(present);
        Set<UUID> spare = present;
        present = seen;
        seen = spare;
        seen.clear();
        pause = Math.max(0, pause - 1);
        if (hasAnyoneLeft && pause == 0) {
            save();
        }
    }

    void close() {
        if (hasAnyoneLeft || !present.isEmpty()) {
            save();
        }
    }

    private void save() {
        hasAnyoneLeft = false;
        pause = PAUSE_TICKS;
        ByteWriter out = new ByteWriter().u8(FORMAT);
        out.list(
                feet.entrySet(),
                (one, _) -> out.uuid(one.getKey())
                        .f64(one.getValue().x())
                        .f64(one.getValue().y())
                        .f64(one.getValue().z()));
        try {
            AtomicFiles.write(
                    Objects.requireNonNull(path.getParent()), path.getFileName().toString(), out.toArray());
        } catch (IOException unwritable) {
            Log.error("Cannot write " + path + ": " + unwritable, null);
        }
    }
}
