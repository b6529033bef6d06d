package dev.zarith.standin.server;

import dev.zarith.core.server.port.Column;
import dev.zarith.core.server.port.EntityPort;
import dev.zarith.core.server.port.StoragePort;
import dev.zarith.standin.entity.Entity;
import dev.zarith.standin.world.ChunkPos;
import java.util.Collection;
import java.util.concurrent.CompletableFuture;

/** How a level's chunks and entities are kept, as Zarith meets it. */
record StorageAdapter(Level level) implements StoragePort {
    @Override
    public boolean isSavingOff() {
        return level.server.isSavingOff;
    }

    @Override
    public boolean areEntitiesLoaded(Column chunk) {
        return level.entities.areLoadedIn(new ChunkPos(chunk.x(), chunk.z()));
    }

    @Override
    public void load(Column chunk) {
        level.chunks.loadBlocks(new ChunkPos(chunk.x(), chunk.z()), 60);
    }

    @Override
    public void request(Column chunk) {
        level.chunks.keepLoaded(new ChunkPos(chunk.x(), chunk.z()), 60);
    }

    @Override
    public CompletableFuture<Boolean> save(Collection<Column> chunks) {
        if (level.server.setup.hasOtherChunkSystem) {
            throw new UnsupportedOperationException("a mod has replaced the chunk system");
        }
        chunks.forEach(chunk -> level.blocks.saveEvenIfClean(new ChunkPos(chunk.x(), chunk.z())));
        return level.server.setup.disk.blocks(level.dimension).synchronize();
    }

    @Override
    public CompletableFuture<Boolean> saveEntities(Collection<Column> chunks) {
        if (!chunks.stream().allMatch(this::areEntitiesLoaded)) {
            return CompletableFuture.completedFuture(false);
        }
        chunks.forEach(chunk -> level.entities.store(new ChunkPos(chunk.x(), chunk.z())));
        return level.server.setup.disk.entities(level.dimension).synchronize();
    }

    @Override
    public boolean hasEntityType(String type) {
        return level.server.setup.entityTypes.containsKey(type);
    }

    @Override
    public EntityPort newEntity(String type) {
        Entity made = level.server
                .setup
                .entityTypes
                .getOrDefault(type, GroupEntity::new)
                .apply(level);
        return made instanceof GroupEntity group ? group : new GroupEntity(level);
    }
}
