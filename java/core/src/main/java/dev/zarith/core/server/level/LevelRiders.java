package dev.zarith.core.server.level;

import dev.zarith.core.math.Vec3;
import dev.zarith.core.math.WorldBox;
import dev.zarith.core.riding.AbsentDecks;
import dev.zarith.core.riding.Rider;
import dev.zarith.core.riding.ServerRiders;
import dev.zarith.core.riding.Whereabouts;
import dev.zarith.core.server.group.Actor;
import dev.zarith.core.server.physics.Surface;
import dev.zarith.core.server.port.PeoplePort;
import dev.zarith.core.server.storage.Journal;
import dev.zarith.core.server.store.GroupRecord;
import java.util.UUID;
import org.jspecify.annotations.Nullable;

/** Gives the riders what they need of a level's groups. */
record LevelRiders(LevelGroups groups) implements Whereabouts {
    static ServerRiders open(LevelGroups groups, AbsentDecks absent) {
        return new ServerRiders(
                groups.server(),
                groups.level().riding(),
                groups.index()::passengers,
                Journal.pathOf("berths", groups.level()),
                absent,
                new LevelRiders(groups));
    }

    @Override
    public boolean isOnline(UUID player) {
        PeoplePort people = groups.level().people();
        return player.equals(people.online(people.nameOf(player)));
    }

    @Override
    public boolean exists(UUID group) {
        return groups.store().record(group) != null;
    }

    @Override
    public @Nullable WorldBox boundsOf(UUID group) {
        GroupRecord record = groups.store().record(group);
        return record != null && isHere(record) ? record.bounds() : null;
    }

    @Override
    public void sendAfter(UUID player, UUID group, Vec3 spot) {
        GroupRecord record = groups.store().record(group);
        LevelGroups there =
                record == null || isHere(record) ? null : groups.shared().level(record.dimension());
        if (record == null || there == null) {
            return;
        }
        Actor traveller = Actor.of(groups.level(), player);
        ServerRiders riders = there.riders();
        if (traveller.isPresent() && riders != null) {
            there.level().receive(traveller.player(), record.bounds().top());
            // Another mod may keep them from travelling.
            Rider arrived = there.level().riding().rider(traveller.player().id());
            if (arrived != null) {
                riders.embark(arrived.body(), group, spot);
            }
        }
    }

    @Override
    public @Nullable Vec3 groundNear(Vec3 feet) {
        return new Surface(groups).safeNear(feet);
    }

    @Override
    public void rescue(UUID player) {
        Actor castaway = Actor.of(groups.level(), player);
        if (castaway.isPresent()) {
            groups.level().beds().bringToSpawn(castaway.player());
        }
    }

    private boolean isHere(GroupRecord record) {
        return record.dimension().equals(groups.level().name());
    }
}
