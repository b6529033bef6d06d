package dev.zarith.core.server.store.files;

import dev.zarith.core.files.AtomicFiles;
import dev.zarith.core.server.port.DiskPort;
import java.io.IOException;
import java.nio.channels.FileChannel;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.time.Duration;
import java.util.Objects;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.LinkedBlockingQueue;
import java.util.concurrent.ThreadPoolExecutor;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.TimeoutException;

/** The real disk. Its thread never keeps the game from exiting. */
public final class WriterThread implements DiskPort {
    private final ThreadPoolExecutor thread = new ThreadPoolExecutor(
            1,
            1,
            0,
            TimeUnit.SECONDS,
            new LinkedBlockingQueue<>(),
            Thread.ofPlatform().name("Zarith store").daemon().factory(),
            new ThreadPoolExecutor.DiscardPolicy());

    @Override
    public void later(Runnable task) {
        thread.execute(task);
    }

    @Override
    public void replace(Path file, byte[] bytes) throws IOException {
        create(Objects.requireNonNull(file.getParent()));
        AtomicFiles.write(file, bytes);
    }

    @Override
    public void delete(Path file) throws IOException {
        Files.deleteIfExists(file);
    }

    @Override
    public void sync(Path folder) {
        try (FileChannel entries = FileChannel.open(folder, StandardOpenOption.READ)) {
            entries.force(true);
        } catch (IOException unsupported) {
            // Windows opens no folder, and keeps its changes of names in order by itself.
        }
    }

    @Override
    public boolean await(CompletableFuture<Boolean> outcome, Duration limit) {
        try {
            return outcome.get(limit.toNanos(), TimeUnit.NANOSECONDS);
        } catch (InterruptedException interrupted) {
            Thread.currentThread().interrupt();
            return false;
        } catch (ExecutionException | TimeoutException failed) {
            return false;
        }
    }

    @Override
    public void close() {
        thread.shutdownNow();
    }

    private void create(Path folder) throws IOException {
        Path parent = folder.toAbsolutePath().getParent();
        if (parent != null && !Files.isDirectory(folder)) {
            create(parent);
            Files.createDirectories(folder);
            sync(parent);
        }
    }
}
