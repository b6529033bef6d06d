package dev.zarith.core.server.store.files;

import dev.zarith.core.server.port.DiskPort;
import dev.zarith.core.text.Log;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.time.Duration;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Set;
import java.util.TreeSet;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ConcurrentHashMap;
import org.jspecify.annotations.Nullable;

/** The store's files, which change together and in order. Reads see each change at once, committed or not. */
public final class StoreFiles {
    private final Path folder;
    private final DiskPort disk;

    /** The changes that their files do not hold yet. The writing thread takes them out. */
    private final Map<String, Change> ahead = new ConcurrentHashMap<>();

    private final Committer committer;
    private Map<String, Change> staged = new LinkedHashMap<>();

    /** What the last wait that ran out was for, and its limit. */
    private CompletableFuture<Boolean> overdue = CompletableFuture.completedFuture(true);

    private Duration waited = Duration.ZERO;

    public StoreFiles(Path folder, DiskPort disk) {
        this.folder = folder;
        this.disk = disk;
        committer = new Committer(folder, disk, ahead::remove);
    }

    public void replay() throws IOException {
        ahead.putAll(committer.replay());
    }

    /** The names of the files in a subfolder. */
    public Set<String> names(String subfolder) throws IOException {
        Map<String, Change> early = Map.copyOf(ahead);
        Set<String> names = new TreeSet<>(Committer.list(folder.resolve(subfolder)));
        early.forEach((key, change) -> {
            if (key.startsWith(subfolder + "/")) {
                String name = key.substring(subfolder.length() + 1);
                if (change.bytes == null) {
                    names.remove(name);
                } else {
                    names.add(name);
                }
            }
        });
        return names;
    }

    /** Null if there is no such file. */
    public <T> @Nullable T read(String key, Parser<T> parser) throws IOException {
        Change change = ahead.get(key);
        if (change != null && change.bytes == null) {
            return null;
        }
        try (InputStream file =
                change == null ? Files.newInputStream(folder.resolve(key)) : new ByteArrayInputStream(change.bytes)) {
            return parser.parse(file);
        } catch (NoSuchFileException none) {
            return null;
        } catch (IOException failure) {
            throw new IOException(key + ": " + failure.getMessage(), failure);
        }
    }

    /** It reaches the disk with the next commit. Null deletes the file. */
    public void put(String key, byte @Nullable [] bytes) {
        Change change = new Change(bytes);
        staged.put(key, change);
        ahead.put(key, change);
    }

    /** Moves a file that makes no sense to where nothing reads or replaces it. One that gives no bytes stays. */
    public void setAside(String key) {
        try {
            byte[] bytes = read(key, InputStream::readAllBytes);
            if (bytes != null) {
                put("damaged/" + key.replace('/', '-') + "-" + Long.toHexString(Frame.digestOf(bytes)), bytes);
                put(key, null);
            }
        } catch (IOException failure) {
            Log.warn("Cannot set aside a file of " + folder, failure);
        }
    }

    public boolean hasWork() {
        return !staged.isEmpty() || committer.isFailing();
    }

    /** The outcome says whether all that has been put so far would outlast a crash. */
    public CompletableFuture<Boolean> commit() {
        return submit(false);
    }

    /** As {@link #commit}, but the outcome waits for every file, after which the folder can be copied. */
    public CompletableFuture<Boolean> flush() {
        return submit(true);
    }

    /** A disk that hangs costs each limit once, and not at every call. */
    public boolean await(CompletableFuture<Boolean> outcome, Duration limit) {
        if (!overdue.isDone() && waited.compareTo(limit) >= 0) {
            return false;
        }
        boolean isWell = disk.await(outcome, limit);
        if (!outcome.isDone()) {
            overdue = outcome;
            waited = limit;
        }
        return isWell;
    }

    private CompletableFuture<Boolean> submit(boolean finishes) {
        Map<String, Change> changes = staged;
        staged = new LinkedHashMap<>();
        CompletableFuture<Boolean> outcome = new CompletableFuture<>();
        disk.later(() -> outcome.complete(committer.commit(changes) && (!finishes || committer.finish())));
        return outcome;
    }

    public interface Parser<T> {
        T parse(InputStream file) throws IOException;
    }
}
