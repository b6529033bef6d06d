package dev.zarith.standin.world;

import dev.zarith.core.math.Vec3;
import java.util.Map;
import java.util.Objects;
import java.util.UUID;

/**
 * An entity as its chunk or a player's file keeps it.
 *
 * @param fields what its type adds. The values never change
 */
public record SavedEntity(String type, UUID uuid, Vec3 feet, Vec3 velocity, double yaw, Map<String, Object> fields) {
    /** The same entity with another type and fields. */
    public SavedEntity as(String otherType, Map<String, Object> otherFields) {
        return new SavedEntity(otherType, uuid, feet, velocity, yaw, Map.copyOf(otherFields));
    }

    public <T> T field(String name, Class<T> kind) {
        return kind.cast(Objects.requireNonNull(fields.get(name), name));
    }
}
