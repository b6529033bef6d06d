package dev.zarith.core.riding;

import dev.zarith.core.files.AtomicFiles;
import dev.zarith.core.math.Vec3;
import dev.zarith.core.text.Log;
import dev.zarith.core.text.PlainText;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.UUID;

/**
 * A line for each player: their UUID, the group's, the three points of the {@link Berth}, and a word if the group has
 * docked, apart by spaces.
 */
final class BerthFile {
    private static final int FIELDS = 11;
    private static final String DOCKED = "docked";

    private final Path path;
    private Map<UUID, Berth> stored = Map.of();

    BerthFile(Path path) {
        this.path = path;
    }

    /** Lines that cannot be read are logged and left out. */
    Map<UUID, Berth> read() {
        Map<UUID, Berth> berths = new HashMap<>();
        try {
            String text = new String(Files.readAllBytes(path), StandardCharsets.UTF_8).replace("\uFEFF", "");
            text.lines().filter(line -> !line.isBlank()).forEach(line -> parse(line, berths));
        } catch (NoSuchFileException none) {
            return berths;
        } catch (IOException unreadable) {
            Log.error("Cannot read " + path + ": " + unreadable, null);
        }
        stored = Map.copyOf(berths);
        return berths;
    }

    /** Does nothing if the file holds them already. */
    void write(Map<UUID, Berth> berths) {
        if (berths.equals(stored)) {
            return;
        }
        StringBuilder text = new StringBuilder();
        new TreeMap<>(berths).forEach((player, berth) -> {
            text.append(player).append(' ').append(berth.group());
            for (Vec3 point : List.of(berth.spot(), berth.place(), berth.seenAt())) {
                text.append(" " + point.x() + " " + point.y() + " " + point.z());
            }
            text.append(berth.isDocked() ? " " + DOCKED : "").append('\n');
        });
        try {
            byte[] bytes = text.toString().getBytes(StandardCharsets.UTF_8);
            AtomicFiles.write(path, bytes);
            stored = Map.copyOf(berths);
        } catch (IOException unwritable) {
            Log.error("Cannot write " + path + ": " + unwritable, null);
        }
    }

    private void parse(String line, Map<UUID, Berth> berths) {
        String[] fields = line.strip().split("\\s+", -1);
        try {
            boolean isDocked = fields.length == FIELDS + 1 && fields[FIELDS].equals(DOCKED);
            if (fields.length != FIELDS && !isDocked) {
                throw new IllegalArgumentException("it has " + fields.length + " fields, not " + FIELDS);
            }
            Berth berth = new Berth(
                    UUID.fromString(fields[1]), point(fields, 2), point(fields, 5), point(fields, 8), isDocked);
            berths.put(UUID.fromString(fields[0]), berth);
        } catch (IllegalArgumentException damaged) {
            Log.warn("Ignoring a line of " + path + ": " + PlainText.excerpt(String.valueOf(damaged.getMessage())));
        }
    }

    private static Vec3 point(String[] fields, int first) {
        return new Vec3(
                        Double.parseDouble(fields[first]),
                        Double.parseDouble(fields[first + 1]),
                        Double.parseDouble(fields[first + 2]))
                .requireInWorld();
    }
}
