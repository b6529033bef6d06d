package dev.zarith.game.server;

import dev.zarith.api.BlockGroupEntity;
import dev.zarith.core.server.port.Column;
import dev.zarith.core.server.port.EntityPort;
import dev.zarith.core.server.port.StoragePort;
import dev.zarith.game.Zarith;
import dev.zarith.game.mixin.ChunkMapAccess;
import dev.zarith.game.mixin.EntityManagerAccess;
import dev.zarith.game.mixin.EntityStorageAccess;
import dev.zarith.game.mixin.ServerLevelAccess;
import java.util.Collection;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.atomic.AtomicLong;
import net.minecraft.server.level.ChunkMap;
import net.minecraft.server.level.ServerLevel;
import net.minecraft.server.level.TicketType;
import net.minecraft.world.entity.Entity;
import net.minecraft.world.entity.EntitySpawnReason;
import net.minecraft.world.entity.EntityType;
import net.minecraft.world.level.ChunkPos;
import net.minecraft.world.level.chunk.LevelChunk;

/** How the game keeps a level's chunks and entities. */
public record StorageAdapter(ServerLevel level) implements StoragePort {
    /** It is never saved, so it needs no name. */
    private static final TicketType UNCONFIRMED = new TicketType(60, TicketType.FLAG_LOADING);

    private static final AtomicLong FAILURES = new AtomicLong();

    /** For each chunk that the game fails to write, on any thread. */
    public static void noteFailure() {
        FAILURES.incrementAndGet();
    }

    @Override
    public boolean isSavingOff() {
        return level.noSave();
    }

    @Override
    public boolean areEntitiesLoaded(Column chunk) {
        return level.areEntitiesLoaded(ChunkPos.pack(chunk.x(), chunk.z()));
    }

    @Override
    public void load(Column chunk) {
        request(chunk);
        level.getChunk(chunk.x(), chunk.z());
    }

    @Override
    public void request(Column chunk) {
        level.getChunkSource().addTicketWithRadius(UNCONFIRMED, new ChunkPos(chunk.x(), chunk.z()), 0);
    }

    @Override
    public CompletableFuture<Boolean> save(Collection<Column> chunks) {
        // The game's own wait misses a write that has failed before it begins.
        long failures = FAILURES.get();
        ChunkMap map = level.getChunkSource().chunkMap;
        for (Column place : chunks) {
            LevelChunk chunk = level.getChunk(place.x(), place.z());
            chunk.markUnsaved();
            if (!((ChunkMapAccess) map).zarith$save(chunk)) {
                return CompletableFuture.completedFuture(false);
            }
        }
        return map.synchronize(true).handle((_, failure) -> failure == null && FAILURES.get() == failures);
    }

    @Override
    public CompletableFuture<Boolean> saveEntities(Collection<Column> chunks) {
        long failures = FAILURES.get();
        try {
            EntityManagerAccess manager =
                    (EntityManagerAccess) (Object) ((ServerLevelAccess) level).zarith$entityManager();
            for (Column place : chunks) {
                if (!manager.zarith$store(ChunkPos.pack(place.x(), place.z()), _ -> {})) {
                    return CompletableFuture.completedFuture(false);
                }
            }
            return ((EntityStorageAccess) manager.zarith$storage())
                    .zarith$files()
                    .synchronize(true)
                    .handle((_, failure) -> failure == null && FAILURES.get() == failures);
        } catch (RuntimeException | LinkageError replaced) {
            Zarith.LOG.warn(
                    "Another mod saves the entities, so item frames may wait for an autosave: {}", replaced.toString());
            return CompletableFuture.completedFuture(true);
        }
    }

    @Override
    public boolean hasEntityType(String type) {
        return EntityType.byString(type).isPresent();
    }

    @Override
    public EntityPort newEntity(String type) {
        Entity made = EntityType.byString(type)
                .<Entity>map(known -> known.create(level, EntitySpawnReason.LOAD))
                .orElse(null);
        return EntityAdapter.of(
                made instanceof BlockGroupEntity group ? group : new BlockGroupEntity(Zarith.groupType(), level));
    }
}
