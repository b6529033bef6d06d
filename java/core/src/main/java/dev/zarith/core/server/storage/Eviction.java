package dev.zarith.core.server.storage;

import dev.zarith.core.server.storage.Copy.Label;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.zip.ZipException;

/** Bounds the journal. Only builds of about its own size push an entry out, so debris never takes a house's place. */
final class Eviction {
    private static final int ENTRIES = 64;
    private static final long BYTES = 64 << 20;

    /** In place of a number of blocks. */
    private static final int UNKNOWN = 0;

    private static final int DAMAGED = -1;

    /** An entry never changes, so each is opened once. */
    private final Map<Path, Size> sizes = new HashMap<>();

    /** Deletes the surplus of one cause's entries, which are given newest first. */
    void prune(List<Path> files) throws IOException {
        List<Size> newer = new ArrayList<>();
        for (Path file : files) {
            Size size = sizes.containsKey(file) ? sizes.get(file) : measure(file);
            List<Size> rivals = newer.stream().filter(size::yieldsTo).toList();
            long bytes = size.bytes() + rivals.stream().mapToLong(Size::bytes).sum();
            if (rivals.size() >= ENTRIES || (!rivals.isEmpty() && bytes > BYTES)) {
                sizes.remove(file);
                Files.delete(file);
            } else {
                sizes.put(file, size);
                newer.add(size);
            }
        }
    }

    private static Size measure(Path file) throws IOException {
        int largest = UNKNOWN;
        try {
            for (Copy copy : EntryFile.read(file, false)) {
                Label label = copy.label();
                if (label == null || label.blocks() == UNKNOWN) {
                    return new Size(UNKNOWN, Files.size(file));
                }
                largest = Math.max(largest, label.blocks());
            }
        } catch (ZipException damaged) {
            largest = DAMAGED;
        }
        return new Size(largest, Files.size(file));
    }

    /** {@code blocks} is of the entry's largest group. */
    private record Size(int blocks, long bytes) {
        boolean yieldsTo(Size newer) {
            return blocks == UNKNOWN ? newer.blocks == UNKNOWN : 2L * newer.blocks >= blocks;
        }
    }
}
