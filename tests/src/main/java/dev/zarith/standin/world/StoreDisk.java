package dev.zarith.standin.world;

import dev.zarith.core.server.port.DiskPort;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.Objects;
import java.util.Queue;
import java.util.concurrent.CompletableFuture;

/** Zarith's writing thread as a queue of the {@link Disk}. Its files are real, and each write may be the last. */
record StoreDisk(Disk disk, Queue<Runnable> tasks) implements DiskPort {
    @Override
    public void later(Runnable task) {
        tasks.add(task);
    }

    @Override
    public void replace(Path file, byte[] bytes) throws IOException {
        write(() -> {
            Files.createDirectories(Objects.requireNonNull(file.getParent()));
            Files.write(file, bytes);
        });
    }

    @Override
    public void delete(Path file) throws IOException {
        write(() -> Files.deleteIfExists(file));
    }

    /** A kill loses nothing that has been written. */
    @Override
    public void sync(Path folder) {}

    @Override
    public boolean await(CompletableFuture<Boolean> outcome, Duration limit) {
        return disk.await(outcome, limit);
    }

    @Override
    public void close() {
        tasks.clear();
    }

    private void write(Change change) throws IOException {
        boolean isWritten = disk.write(() -> {
            try {
                change.make();
            } catch (IOException failure) {
                throw new UncheckedIOException(failure);
            }
        });
        if (!isWritten) {
            throw new IOException("No space left on device");
        }
    }

    private interface Change {
        void make() throws IOException;
    }
}
