package dev.zarith.standin.entity;

import dev.zarith.core.math.WorldBox;
import dev.zarith.core.riding.Rider;
import dev.zarith.core.riding.RidingPort;
import java.util.List;
import java.util.Map;
import java.util.UUID;
import java.util.function.Predicate;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * The entities of a level on either side, in the order of their ids.
 *
 * @param isPlayer on a server, whether it is any player; on a client, whether it is the local one
 */
public record Crowd(Map<Integer, Entity> entities, Predicate<Entity> isPlayer) implements RidingPort {
    public Stream<Entity> in(WorldBox region) {
        return entities.values().stream().filter(entity -> entity.box().intersects(region));
    }

    @Override
    public List<Rider> ridersIn(WorldBox region) {
        return in(region).map(Entity::rider).toList();
    }

    @Override
    public List<Rider> players() {
        return entities.values().stream().filter(isPlayer).map(Entity::rider).toList();
    }

    @Override
    public @Nullable Rider rider(int id) {
        Entity entity = entities.get(id);
        return entity == null ? null : entity.rider();
    }

    @Override
    public @Nullable UUID uuidOf(int id) {
        Entity entity = entities.get(id);
        return entity == null ? null : entity.uuid();
    }

    @Override
    public @Nullable Integer idOf(UUID uuid) {
        return entities.values().stream()
                .filter(entity -> entity.uuid().equals(uuid))
                .map(Entity::id)
                .findAny()
                .orElse(null);
    }
}
