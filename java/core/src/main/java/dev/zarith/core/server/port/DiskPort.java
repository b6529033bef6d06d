package dev.zarith.core.server.port;

import java.io.IOException;
import java.nio.file.Path;
import java.time.Duration;
import java.util.concurrent.CompletableFuture;

/** The store's own thread, and each of its writes. A test stands in for it, to stop the server after any of them. */
public interface DiskPort {
    /** Runs a task on the writing thread, after those before it. */
    void later(Runnable task);

    /** The file is whole or as it was, whenever the power goes. */
    void replace(Path file, byte[] bytes) throws IOException;

    /** The file need not exist. */
    void delete(Path file) throws IOException;

    /** Makes the replacements and deletions in a folder outlast a loss of power. */
    void sync(Path folder);

    /** Blocks the server's thread. Returns whether the outcome came in time, and was true. */
    boolean await(CompletableFuture<Boolean> outcome, Duration limit);

    /** Drops the tasks that have not run. */
    void close();
}
