package dev.zarith.standin.server;

import dev.zarith.core.math.Pos;
import dev.zarith.core.math.Vec3;
import dev.zarith.standin.entity.Entity;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Consumer;
import java.util.stream.Stream;

/** Pairs a level's entities with the players who see them, and tells those what changes. */
final class Tracker {
    /** A position is sent this often even if it has not changed. */
    private static final int REMINDER_TICKS = 60;

    private static final double LEAST_MOVE = 0.00276;

    private final Level level;
    private final Map<Entity, Tracked> all = new LinkedHashMap<>();
    private final Set<Pos> changedSections = new LinkedHashSet<>();

    Tracker(Level level) {
        this.level = level;
    }

    List<ServerPlayer> watchers(Entity entity) {
        Tracked tracked = all.get(entity);
        return tracked == null ? List.of() : List.copyOf(tracked.watchers);
    }

    void add(Entity entity) {
        all.put(entity, new Tracked(entity));
        level.players().forEach(player -> review(entity, player));
        if (entity instanceof ServerPlayer player) {
            reviewAll(player);
        }
    }

    void remove(Entity entity) {
        if (entity instanceof ServerPlayer player) {
            List.copyOf(all.values()).forEach(tracked -> tracked.unpair(player));
        }
        Tracked tracked = all.remove(entity);
        if (tracked != null) {
            List.copyOf(tracked.watchers).forEach(tracked::unpair);
        }
    }

    /** For when a player has moved. */
    void reviewAll(ServerPlayer player) {
        List.copyOf(all.keySet()).forEach(entity -> review(entity, player));
    }

    void review(Entity entity, ServerPlayer player) {
        Tracked tracked = all.get(entity);
        if (tracked == null || entity.equals(player)) {
            return;
        }
        Vec3 way = entity.feet().minus(player.feet());
        boolean sees = entity instanceof GroupEntity group
                ? group.group().isShownTo(player.port())
                : Math.hypot(way.x(), way.z()) <= 16 * Math.min(entity.kind.trackingChunks(), player.viewDistance());
        if (sees) {
            tracked.pair(player);
        } else {
            tracked.unpair(player);
        }
    }

    void blockChanged(Pos position) {
        changedSections.add(sectionOf(position));
    }

    void tick() {
        List<ServerPlayer> players = level.players();
        for (Pos section : changedSections) {
            players.forEach(player -> player.send(client -> client.sectionChanged(section)));
        }
        changedSections.clear();
        for (Tracked tracked : List.copyOf(all.values())) {
            Pos section = sectionOf(Pos.containing(tracked.entity.feet()));
            if (!section.equals(tracked.section)) {
                tracked.section = section;
                players.forEach(player -> review(tracked.entity, player));
            }
            tracked.sendChanges();
        }
    }

    static Consumer<ClientListener> passengersOf(Entity vehicle) {
        List<Integer> ids = vehicle.riders().stream().map(Entity::id).toList();
        return client -> client.setPassengers(vehicle.id(), ids);
    }

    private static Pos sectionOf(Pos position) {
        return new Pos(position.x() >> 4, position.y() >> 4, position.z() >> 4);
    }

    private static final class Tracked {
        final Entity entity;
        final Set<ServerPlayer> watchers = new LinkedHashSet<>();
        Pos section;
        Vec3 sentFeet;
        List<Entity> sentPassengers = List.of();
        int ticks;

        Tracked(Entity entity) {
            this.entity = entity;
            sentFeet = entity.feet();
            section = sectionOf(Pos.containing(sentFeet));
        }

        void pair(ServerPlayer player) {
            if (watchers.add(player)) {
                Vec3 feet = entity.feet();
                player.send(client -> client.addEntity(entity.id(), entity.uuid(), entity.kind, feet));
                Stream.of(entity, entity.rootVehicle())
                        .filter(vehicle -> !vehicle.riders().isEmpty())
                        .forEach(vehicle -> player.send(passengersOf(vehicle)));
                if (entity instanceof GroupEntity group) {
                    group.group().startTracking(player.port());
                }
            }
        }

        void unpair(ServerPlayer player) {
            if (watchers.remove(player)) {
                if (entity instanceof GroupEntity group) {
                    group.group().stopTracking(player.port());
                }
                player.send(client -> client.removeEntity(entity.id()));
            }
        }

        void sendChanges() {
            if (!entity.riders().equals(sentPassengers)) {
                sentPassengers = List.copyOf(entity.riders());
                broadcast(passengersOf(entity));
            }
            Vec3 feet = entity.feet();
            boolean isNews = feet.minus(sentFeet).length() >= LEAST_MOVE || ticks % REMINDER_TICKS == 0;
            if (ticks++ % entity.kind.updateTicks() == 0 && isNews && entity.mount() == null) {
                sentFeet = feet;
                broadcast(client -> client.moveEntity(entity.id(), feet));
            }
        }

        private void broadcast(Consumer<ClientListener> packet) {
            watchers.forEach(player -> player.send(packet));
        }
    }
}
