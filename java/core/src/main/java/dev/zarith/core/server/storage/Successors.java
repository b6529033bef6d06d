package dev.zarith.core.server.storage;

import dev.zarith.core.files.AtomicFiles;
import dev.zarith.core.server.port.LevelPort;
import dev.zarith.core.text.Log;
import dev.zarith.core.text.Refusal;
import dev.zarith.core.text.Text;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Properties;
import java.util.UUID;
import java.util.stream.Collectors;

/**
 * Which new group each restored one has become, in all dimensions. Its other copies are then no longer of a lost build.
 */
public final class Successors {
    private static final String FILE = "restored.properties";

    private final Path folder;
    private final Map<UUID, UUID> next = new LinkedHashMap<>();

    public Successors(LevelPort level) throws Refusal {
        folder = level.worldFolder().resolve("zarith").resolve("journal");
        if (Files.exists(folder.resolve(FILE))) {
            try (var in = Files.newInputStream(folder.resolve(FILE))) {
                Properties lines = new Properties();
                lines.load(in);
                lines.forEach((old, now) -> next.put(UUID.fromString((String) old), UUID.fromString((String) now)));
            } catch (IOException | IllegalArgumentException failure) {
                throw Text.JOURNAL_UNREADABLE.refusal(FILE + ": " + failure.getMessage());
            }
        }
    }

    /** The last group that this one has become, which may be itself. */
    public UUID latest(UUID group) {
        UUID latest = group;
        // The count ends a circle in a damaged file.
        for (int left = next.size(); left > 0 && next.containsKey(latest); left--) {
            latest = next.get(latest);
        }
        return latest;
    }

    public void add(UUID gone, UUID restored) {
        next.put(latest(gone), restored);
    }

    public void write() {
        String text = next.entrySet().stream()
                .map(pair -> pair.getKey() + "=" + pair.getValue() + "\n")
                .collect(Collectors.joining());
        try {
            AtomicFiles.write(folder.resolve(FILE), text.getBytes(StandardCharsets.UTF_8));
        } catch (IOException failure) {
            Log.warn("Cannot note in " + folder + " which groups were restored", failure);
        }
    }
}
