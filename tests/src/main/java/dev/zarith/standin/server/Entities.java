package dev.zarith.standin.server;

import dev.zarith.standin.entity.Crowd;
import dev.zarith.standin.entity.Entity;
import dev.zarith.standin.world.ChunkPos;
import dev.zarith.standin.world.Landscape;
import dev.zarith.standin.world.SavedEntity;
import dev.zarith.standin.world.WriteQueue;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.function.Function;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** A level's entities, and their way to and from the disk. Each chunk has one list of them. */
public final class Entities {
    /** How long after its blocks a chunk's entities arrive. */
    private static final int LOADING_TICKS = 2;

    private static final int VOID_DEPTH = 64;

    /** As a mod does that cancels the loader's event. */
    public boolean isVetoing;

    final Crowd crowd = new Crowd(new TreeMap<>(), ServerPlayer.class::isInstance);

    private final Level level;
    private final WriteQueue<List<SavedEntity>> disk;

    /** The chunks whose lists are in memory, and the tick in which each of the others arrives. */
    private final Set<ChunkPos> read = new HashSet<>();

    private final Map<ChunkPos, Long> arriving = new LinkedHashMap<>();

    Entities(Level level) {
        this.level = level;
        disk = level.server.setup.disk.entities(level.dimension);
    }

    public @Nullable Entity find(int id) {
        return crowd.entities().get(id);
    }

    /** By ascending id. */
    public List<Entity> all() {
        return List.copyOf(crowd.entities().values());
    }

    public <T> List<T> all(Class<T> type) {
        return crowd.entities().values().stream()
                .filter(type::isInstance)
                .map(type::cast)
                .toList();
    }

    /** Those on the disk that are not in the level. */
    public List<SavedEntity> unloaded() {
        return disk.readAll().entrySet().stream()
                .filter(chunk -> !read.contains(chunk.getKey()))
                .flatMap(chunk -> chunk.getValue().stream())
                .toList();
    }

    public boolean areLoadedIn(ChunkPos chunk) {
        return level.chunks.isLoaded(chunk) && !arriving.containsKey(chunk);
    }

    /** False if it is vetoed, Zarith refuses it, or the level has an entity with its UUID. */
    public boolean add(Entity entity) {
        if ((isVetoing && !(entity instanceof ServerPlayer))
                || level.server.setup.takenOut.contains(entity.uuid())
                || (entity instanceof GroupEntity group
                        && !group.group().membership().join())
                || crowd.idOf(entity.uuid()) != null) {
            return false;
        }
        crowd.entities().put(entity.id(), entity);
        level.tracker.add(entity);
        return true;
    }

    /** Makes an entity again, under a new id. Null if its type is unknown or it cannot be added. */
    public @Nullable Entity load(SavedEntity saved) {
        Function<Level, Entity> type = level.server.setup.entityTypes.get(saved.type());
        if (type == null) {
            return null;
        }
        Entity entity = type.apply(level);
        entity.load(saved);
        level.server.setup.takenOut.remove(saved.uuid());
        return add(entity) ? entity : null;
    }

    /** Takes one entity out as its chunk's unloading would, and returns what the chunk would hold. */
    public SavedEntity unload(Entity entity) {
        SavedEntity saved = entity.save();
        remove(entity, false);
        level.server.setup.takenOut.add(entity.uuid());
        return saved;
    }

    /** {@code isDestroyed} is as for {@code /kill}. */
    public void remove(Entity entity, boolean isDestroyed) {
        if (!entity.isRemoved()) {
            entity.ejectPassengers();
            forget(entity);
            entity.removed(isDestroyed);
        }
    }

    void forget(Entity entity) {
        crowd.entities().remove(entity.id());
        level.tracker.remove(entity);
    }

    void start() {
        disk.readAll().keySet().stream().filter(level.chunks::isLoaded).forEach(this::read);
    }

    void startLoading(ChunkPos chunk) {
        arriving.put(chunk, level.server.ticks() + LOADING_TICKS);
    }

    void finishLoading() {
        List.copyOf(arriving.keySet()).forEach(this::read);
    }

    void unload(ChunkPos chunk) {
        arriving.remove(chunk);
        if (read.contains(chunk) || !in(chunk).isEmpty()) {
            store(chunk).forEach(entity -> remove(entity, false));
            read.remove(chunk);
        }
    }

    void saveAll() {
        Set<ChunkPos> chunks = new TreeSet<>(disk.readAll().keySet());
        chunks.retainAll(read);
        savable().forEach(entity -> chunks.add(ChunkPos.of(entity.feet())));
        chunks.forEach(this::store);
    }

    void tick() {
        for (Entity entity : all()) {
            if (!entity.isRemoved() && entity.mount() == null && ticks(entity)) {
                entity.tickWithPassengers();
                if (entity.feet().y() < Landscape.MIN_Y - VOID_DEPTH
                        && !(entity instanceof ServerPlayer || entity instanceof GroupEntity)) {
                    remove(entity, true);
                }
            }
        }
        arriving.keySet().stream()
                .filter(chunk -> arriving.getOrDefault(chunk, 0L) <= level.server.ticks())
                .toList()
                .forEach(this::read);
        savable()
                .map(entity -> ChunkPos.of(entity.feet()))
                .filter(chunk -> !level.chunks.isLoaded(chunk))
                .distinct()
                .toList()
                .forEach(this::unload);
    }

    /** A freeze spares players and what they ride. */
    private boolean ticks(Entity entity) {
        return entity instanceof ServerPlayer
                || (level.chunks.isTicking(ChunkPos.of(entity.feet()))
                        && (!level.server.isFrozen
                                || entity.riders().stream().anyMatch(ServerPlayer.class::isInstance)));
    }

    private void read(ChunkPos chunk) {
        arriving.remove(chunk);
        if (read.add(chunk)) {
            Objects.requireNonNullElse(disk.read(chunk), List.<SavedEntity>of()).forEach(this::load);
        }
    }

    /** Queues a chunk's whole list, which is read first if it has not been. */
    List<Entity> store(ChunkPos chunk) {
        read(chunk);
        List<Entity> inside = in(chunk);
        if (!inside.isEmpty()
                || !Objects.requireNonNullElse(disk.read(chunk), List.of()).isEmpty()) {
            disk.put(
                    chunk,
                    inside.stream()
                            .filter(entity -> !(entity instanceof GroupEntity group) || group.isSaved())
                            .map(Entity::save)
                            .toList());
        }
        return inside;
    }

    private List<Entity> in(ChunkPos chunk) {
        return savable()
                .filter(entity -> ChunkPos.of(entity.feet()).equals(chunk))
                .toList();
    }

    private Stream<Entity> savable() {
        return crowd.entities().values().stream().filter(entity -> !(entity instanceof ServerPlayer));
    }
}
