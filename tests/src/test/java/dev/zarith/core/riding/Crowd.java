package dev.zarith.core.riding;

import dev.zarith.core.math.Vec3;
import dev.zarith.core.math.WorldBox;
import dev.zarith.core.riding.BodyPort.Role;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.UUID;

/** The entities of a level in memory. */
public final class Crowd implements RidingPort {
    final List<Walker> walkers = new ArrayList<>();
    /** The groups' entities. */
    public final Map<Integer, UUID> groups = new HashMap<>();

    public Walker add(int id, Role role, Vec3 feet) {
        Walker walker = new Walker(id, role, feet);
        walkers.add(walker);
        return walker;
    }

    @Override
    public List<Rider> ridersIn(WorldBox region) {
        return walkers.stream()
                .map(walker -> walker.rider)
                .filter(rider -> rider.surroundings(0).intersects(region))
                .toList();
    }

    @Override
    public List<Rider> players() {
        return walkers.stream()
                .filter(walker -> walker.isPlayer)
                .map(walker -> walker.rider)
                .toList();
    }

    @Override
    public Rider rider(int entity) {
        return walkers.stream()
                .filter(walker -> walker.id() == entity)
                .map(walker -> walker.rider)
                .findAny()
                .orElse(null);
    }

    @Override
    public UUID uuidOf(int entity) {
        return groups.get(entity);
    }

    @Override
    public Integer idOf(UUID entity) {
        return groups.keySet().stream()
                .filter(id -> groups.get(id).equals(entity))
                .findAny()
                .orElse(null);
    }
}
