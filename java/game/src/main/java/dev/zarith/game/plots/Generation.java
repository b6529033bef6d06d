package dev.zarith.game.plots;

import java.util.concurrent.CompletableFuture;
import java.util.concurrent.atomic.AtomicReference;
import java.util.function.Supplier;
import net.minecraft.server.level.ServerLevel;
import net.minecraft.world.level.chunk.ChunkAccess;
import net.minecraft.world.level.chunk.LevelChunk;
import net.minecraft.world.level.chunk.status.ChunkStatus;
import net.minecraft.world.level.chunk.status.ChunkStep;
import org.jspecify.annotations.Nullable;

/** Takes what the making of the hidden level's chunks throws, on any thread, to that level's next tick. */
public final class Generation {
    private final ServerLevel level;
    private final AtomicReference<@Nullable Throwable> failure = new AtomicReference<>();

    Generation(ServerLevel level) {
        this.level = level;
    }

    /** A step that fails still gives a chunk, as the server's thread may be waiting for it. */
    public CompletableFuture<ChunkAccess> guard(
            ChunkStep step, ChunkAccess chunk, Supplier<CompletableFuture<ChunkAccess>> work) {
        return CompletableFuture.completedFuture(chunk)
                .thenCompose(_ -> work.get())
                .exceptionally(thrown -> {
                    failure.compareAndSet(null, thrown);
                    return step.targetStatus() == ChunkStatus.FULL ? new LevelChunk(level, chunk.getPos()) : chunk;
                });
    }

    /** Throws once a step has failed. */
    public void check() {
        Throwable thrown = failure.get();
        if (thrown != null) {
            throw new IllegalStateException("the game cannot make a chunk of the hidden level", thrown);
        }
    }
}
