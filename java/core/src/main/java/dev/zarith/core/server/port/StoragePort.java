package dev.zarith.core.server.port;

import java.util.Collection;
import java.util.concurrent.CompletableFuture;

/** How the game keeps one level's chunks and entities. */
public interface StoragePort {
    /** Whether {@code /save-off} holds for the level. */
    boolean isSavingOff();

    /** Whether the chunk's saved entities have been added to the level. Asking loads nothing. */
    boolean areEntitiesLoaded(Column chunk);

    /** Loads a chunk's blocks now, and keeps them loaded for the next three seconds. */
    void load(Column chunk);

    /** As {@link #load}, but it does not wait for the chunk. */
    void request(Column chunk);

    /**
     * Has loaded chunks written as they are now, changed or not. The outcome says whether all are on the disk, and may
     * never come. It throws if a mod has replaced the game's way of saving chunks.
     */
    CompletableFuture<Boolean> save(Collection<Column> chunks);

    /** The same for chunks' entities, which the game would keep waiting for up to five minutes. It does not throw. */
    CompletableFuture<Boolean> saveEntities(Collection<Column> chunks);

    boolean hasEntityType(String type);

    /** Makes an entity that is not in the level yet: of this type if that is a group's, or else of Zarith's own. */
    EntityPort newEntity(String type);
}
