package dev.zarith.core.server.storage;

import dev.zarith.core.files.AtomicFiles;
import dev.zarith.core.server.port.LevelPort;
import dev.zarith.core.text.Log;
import dev.zarith.core.text.Refusal;
import dev.zarith.core.text.Text;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** Copies of one level's builds from just before they were put at risk.  */
public final class Journal {
    private static final Pattern FILE =
            Pattern.compile("([1-9]\\d{0,17})-(assembled|cleared|damaged|killed|void|stray)(-restored)?\\.zip");

    private final Path folder;
    private final Eviction eviction = new Eviction();

    public Journal(LevelPort level) {
        this("journal", level);
    }

    /** One apart from the level's own, which no command reads. */
    public Journal(String kind, LevelPort level) {
        folder = pathOf(kind, level);
    }

    /** Where a level's files of one kind go. */
    public static Path pathOf(String kind, LevelPort level) {
        // A dimension's name may hold slashes and dots.
        String dimension = level.name().replaceAll("[^a-z0-9_-]", "+");
        return level.worldFolder().resolve("zarith").resolve(kind).resolve(dimension);
    }

    /** As {@link #keep}, for blocks that are no known group's. */
    public String add(Cause cause, List<byte[]> saves) throws Refusal {
        return keep(cause, saves.stream().map(save -> new Copy(save, null)).toList());
    }

    /** Returns the new entry's name, once it is on the disk. */
    public String keep(Cause cause, List<Copy> copies) throws Refusal {
        try {
            List<Entry> older = list();
            Entry entry = new Entry(older.isEmpty() ? 1 : older.getFirst().number() + 1, cause, false);
            AtomicFiles.write(folder.resolve(entry.file()), EntryFile.pack(copies));
            if (cause != Cause.STRAY) {
                prune(entry, older);
            }
            return entry.name();
        } catch (IOException failure) {
            throw Text.JOURNAL_UNWRITABLE.refusal(failure);
        }
    }

    /** Replaces what an entry holds that has just been kept. */
    public void amend(String name, List<Copy> copies) {
        try {
            AtomicFiles.write(folder.resolve(name + ".zip"), EntryFile.pack(copies));
        } catch (IOException failure) {
            Log.warn("Cannot bring " + name + " up to date", failure);
        }
    }

    /** Deletes all entries. */
    public void erase() throws Refusal {
        try {
            for (Entry entry : list()) {
                Files.delete(folder.resolve(entry.file()));
            }
        } catch (IOException failure) {
            throw Text.JOURNAL_UNWRITABLE.refusal(failure);
        }
    }

    /** Newest first. */
    public List<Entry> entries() throws Refusal {
        try {
            return list();
        } catch (IOException failure) {
            throw Text.JOURNAL_UNREADABLE.refusal(failure);
        }
    }

    public List<Copy> read(Entry entry) throws Refusal {
        return open(entry, true);
    }

    /** As {@link #read}, but it leaves the saves empty. */
    public List<Copy> skim(Entry entry) throws Refusal {
        return open(entry, false);
    }

    /** The entry stays, since the restored groups are not on the disk yet. */
    public void markRestored(Entry entry) {
        try {
            Files.move(
                    folder.resolve(entry.file()),
                    folder.resolve(new Entry(entry.number(), entry.cause(), true).file()));
        } catch (IOException failure) {
            Log.warn("Cannot mark " + entry.name() + " as restored", failure);
        }
    }

    private List<Copy> open(Entry entry, boolean unpacks) throws Refusal {
        try {
            return EntryFile.read(folder.resolve(entry.file()), unpacks);
        } catch (IOException failure) {
            throw Text.JOURNAL_UNREADABLE.refusal(entry.file() + ": " + failure.getMessage());
        }
    }

    private List<Entry> list() throws IOException {
        if (!Files.isDirectory(folder)) {
            return List.of();
        }
        try (Stream<Path> files = Files.list(folder)) {
            return files.map(file -> FILE.matcher(file.getFileName().toString()))
                    .filter(Matcher::matches)
                    .map(name -> new Entry(
                            Long.parseLong(name.group(1)),
                            Cause.valueOf(name.group(2).toUpperCase(Locale.ROOT)),
                            name.group(3) != null))
                    .sorted(Comparator.comparingLong(Entry::number).reversed())
                    .toList();
        }
    }

    private void prune(Entry newest, List<Entry> older) {
        try {
            eviction.prune(Stream.concat(Stream.of(newest), older.stream())
                    .filter(entry -> entry.cause() == newest.cause())
                    .map(entry -> folder.resolve(entry.file()))
                    .toList());
        } catch (IOException failure) {
            Log.warn("Cannot drop old entries from " + folder, failure);
        }
    }

    public enum Cause {
        ASSEMBLED,
        CLEARED,
        DAMAGED,
        KILLED,
        VOID,
        /** What the store had no place for. It is never evicted. */
        STRAY
    }

    public record Entry(long number, Cause cause, boolean restored) {
        public String name() {
            return number + "-" + cause.name().toLowerCase(Locale.ROOT);
        }

        private String file() {
            return name() + (restored ? "-restored.zip" : ".zip");
        }
    }
}
