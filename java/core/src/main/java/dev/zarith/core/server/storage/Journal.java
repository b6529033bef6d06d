package dev.zarith.core.server.storage;

import dev.zarith.core.files.AtomicFiles;
import dev.zarith.core.server.port.LevelPort;
import dev.zarith.core.text.Log;
import dev.zarith.core.text.Refusal;
import dev.zarith.core.text.Text;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import java.util.zip.ZipEntry;
import java.util.zip.ZipFile;
import java.util.zip.ZipOutputStream;

/** Copies of one level's builds from just before they were put at risk. An entry is a zip of saves. */
public final class Journal {
    /** Both bounds hold for each cause apart, so that debris in the void never pushes out a house. */
    private static final int ENTRIES = 64;

    private static final long BYTES = 64 << 20;
    /** Of all the saves in one entry. */
    private static final int UNPACKED_MIB = 512;

    private static final Pattern FILE =
            Pattern.compile("([1-9]\\d{0,17})-(assembled|cleared|killed|void|stray)(-restored)?\\.zip");

    private final Path folder;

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

    /** Returns the new entry's name, once it is on the disk. */
    public String add(Cause cause, List<byte[]> saves) throws Refusal {
        try {
            List<Entry> older = list();
            Entry entry = new Entry(older.isEmpty() ? 1 : older.getFirst().number() + 1, cause, false);
            AtomicFiles.write(folder, entry.file(), zip(saves));
            if (cause != Cause.STRAY) {
                prune(entry, older);
            }
            return entry.name();
        } catch (IOException failure) {
            throw Text.JOURNAL_UNWRITABLE.refusal(failure);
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

    public List<byte[]> read(Entry entry) throws Refusal {
        List<byte[]> saves = new ArrayList<>();
        try (ZipFile zip = new ZipFile(folder.resolve(entry.file()).toFile())) {
            for (ZipEntry member : members(zip)) {
                try (InputStream save = zip.getInputStream(member)) {
                    saves.add(save.readNBytes((int) member.getSize()));
                }
            }
        } catch (IOException failure) {
            throw Text.JOURNAL_UNREADABLE.refusal(entry.file() + ": " + failure.getMessage());
        }
        return saves;
    }

    /** The entry stays, since the restored groups are not on the disk until the next save. */
    public void markRestored(Entry entry) {
        try {
            Files.move(
                    folder.resolve(entry.file()),
                    folder.resolve(new Entry(entry.number(), entry.cause(), true).file()));
        } catch (IOException failure) {
            Log.warn("Cannot mark " + entry.name() + " as restored", failure);
        }
    }

    private static List<? extends ZipEntry> members(ZipFile zip) throws IOException {
        List<? extends ZipEntry> members = Collections.list(zip.entries());
        if (members.isEmpty()) {
            throw new IOException("it holds no group");
        }
        if (members.stream().mapToDouble(ZipEntry::getSize).sum() > UNPACKED_MIB << 20) {
            throw new IOException("it unpacks to over the limit of " + UNPACKED_MIB + " MiB");
        }
        return members;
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
            long bytes = Files.size(folder.resolve(newest.file()));
            int count = 1;
            for (Entry entry :
                    older.stream().filter(old -> old.cause() == newest.cause()).toList()) {
                Path file = folder.resolve(entry.file());
                bytes += Files.size(file);
                count++;
                if (count > ENTRIES || bytes > BYTES) {
                    Files.delete(file);
                }
            }
        } catch (IOException failure) {
            Log.warn("Cannot drop old entries from " + folder, failure);
        }
    }

    private static byte[] zip(List<byte[]> saves) throws IOException {
        ByteArrayOutputStream bytes = new ByteArrayOutputStream();
        try (ZipOutputStream zip = new ZipOutputStream(bytes)) {
            for (int i = 0; i < saves.size(); i++) {
                zip.putNextEntry(new ZipEntry(i + ".zgroup"));
                zip.write(saves.get(i));
            }
        }
        return bytes.toByteArray();
    }

    public enum Cause {
        ASSEMBLED,
        CLEARED,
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
