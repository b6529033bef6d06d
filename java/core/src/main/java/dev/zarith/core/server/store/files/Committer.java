package dev.zarith.core.server.store.files;

import dev.zarith.core.bytes.ByteReader;
import dev.zarith.core.server.port.DiskPort;
import dev.zarith.core.text.Log;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.SequencedMap;
import java.util.Set;
import java.util.function.BiConsumer;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/**
 * The writing thread's side of the store. A snapshot is safe once its commit file is written. The files that it changes
 * follow one at a time, so that a later snapshot never waits for them, and then the commit file goes.
 */
final class Committer {
    private static final Pattern KEY = Pattern.compile("id|[a-z]+/[\\w%-]+");
    private static final Pattern NUMBER = Pattern.compile("[1-9]\\d{0,17}");

    private final Path folder;
    private final Path commitFolder;
    private final DiskPort disk;
    private final BiConsumer<String, Change> onWritten;

    /** Handed over, and in no commit file yet. */
    private final Map<String, Change> uncommitted = new LinkedHashMap<>();

    /** By ascending commit. */
    private final SequencedMap<String, Committed> unwritten = new LinkedHashMap<>();

    private final Deque<Long> commits = new ArrayDeque<>();
    private final Set<Path> unsynced = new HashSet<>();
    private long lastCommit;
    private boolean isTidying;
    private volatile boolean isFailing;

    Committer(Path folder, DiskPort disk, BiConsumer<String, Change> onWritten) {
        this.folder = folder;
        this.disk = disk;
        this.onWritten = onWritten;
        commitFolder = folder.resolve("commits");
    }

    /** The names in a folder, which need not exist. */
    static List<String> list(Path folder) throws IOException {
        try (Stream<Path> files = Files.list(folder)) {
            return files.map(file -> file.getFileName().toString()).toList();
        } catch (NoSuchFileException none) {
            return List.of();
        } catch (UncheckedIOException failure) {
            throw new IOException(failure);
        }
    }

    /** Reads the commit files that the last run has left, before any task runs. Returns what they change. */
    Map<String, Change> replay() throws IOException {
        List<Long> numbers = list(commitFolder).stream()
                .filter(NUMBER.asMatchPredicate())
                .map(Long::valueOf)
                .sorted()
                .toList();
        Map<String, Change> all = new HashMap<>();
        for (long number : numbers) {
            try (InputStream file = Files.newInputStream(commitFile(number))) {
                Map<String, Change> changes = read(file);
                all.putAll(changes);
                note(number, changes);
            } catch (IOException failure) {
                throw new IOException("commits/" + number + ": " + failure.getMessage(), failure);
            }
        }
        return all;
    }

    /** Whether the last write failed, so that there is work to try again. Any thread may ask. */
    boolean isFailing() {
        return isFailing;
    }

    /** Returns whether these changes and all before them are safe. Those that are not join the next commit. */
    boolean commit(Map<String, Change> changes) {
        uncommitted.putAll(changes);
        if (!uncommitted.isEmpty() && !attempt(this::writeCommit)) {
            return false;
        }
        tidyLater();
        return true;
    }

    /** Writes every file now. Returns whether no commit file is left. */
    boolean finish() {
        boolean isWell = true;
        while (isWell && !commits.isEmpty()) {
            isWell = attempt(this::tidyOne);
        }
        return isWell;
    }

    private static Map<String, Change> read(InputStream file) throws IOException {
        Map<String, Change> changes = new LinkedHashMap<>();
        for (Map.Entry<String, Integer> length : Frame.COMMIT
                .read(file, in -> in.map(ByteReader::string, ByteReader::i32))
                .entrySet()) {
            if (!KEY.matcher(length.getKey()).matches()) {
                throw new IOException("it names a file outside the store");
            }
            changes.put(
                    length.getKey(), new Change(length.getValue() < 0 ? null : Frame.take(file, length.getValue())));
        }
        return changes;
    }

    private void writeCommit() throws IOException {
        List<byte[]> contents = uncommitted.values().stream()
                .flatMap(change -> Stream.ofNullable(change.bytes))
                .toList();
        byte[] file = Frame.COMMIT.write(
                out -> out.list(uncommitted.entrySet(), (entry, to) -> {
                    byte[] bytes = entry.getValue().bytes;
                    to.string(entry.getKey()).i32(bytes == null ? -1 : bytes.length);
                }),
                contents);
        disk.replace(commitFile(lastCommit + 1), file);
        disk.sync(commitFolder);
        note(lastCommit + 1, uncommitted);
        uncommitted.clear();
    }

    private void note(long number, Map<String, Change> changes) {
        lastCommit = number;
        commits.add(number);
        changes.forEach((key, change) -> unwritten.putLast(key, new Committed(number, change)));
    }

    private void tidyLater() {
        if (!isTidying && !commits.isEmpty()) {
            isTidying = true;
            disk.later(() -> {
                isTidying = false;
                if (!commits.isEmpty() && attempt(this::tidyOne)) {
                    tidyLater();
                }
            });
        }
    }

    /** Writes a file of the oldest commit, or else deletes that commit. */
    private void tidyOne() throws IOException {
        Map.Entry<String, Committed> next = unwritten.firstEntry();
        if (next == null || next.getValue().number() > commits.getFirst()) {
            unsynced.forEach(disk::sync);
            unsynced.clear();
            disk.delete(commitFile(commits.getFirst()));
            // If it outlasted a later one, a start would replay it over newer files.
            disk.sync(commitFolder);
            commits.removeFirst();
            return;
        }
        Path file = folder.resolve(next.getKey());
        Change change = next.getValue().change();
        if (change.bytes == null) {
            disk.delete(file);
        } else {
            disk.replace(file, change.bytes);
        }
        unsynced.add(file.getParent());
        unwritten.pollFirstEntry();
        onWritten.accept(next.getKey(), change);
    }

    private boolean attempt(Write write) {
        try {
            write.run();
            if (isFailing && uncommitted.isEmpty() && commits.isEmpty()) {
                isFailing = false;
                Log.info("Groups are being saved again");
            }
            return true;
        } catch (IOException | RuntimeException failure) {
            if (!isFailing) {
                Log.error("Cannot save groups in " + folder + ". Zarith keeps trying", failure);
            }
            isFailing = true;
            return false;
        }
    }

    private Path commitFile(long number) {
        return commitFolder.resolve(Long.toString(number));
    }

    private interface Write {
        void run() throws IOException;
    }

    private record Committed(long number, Change change) {}
}
