package dev.zarith.core.server.attached;

import dev.zarith.core.bridge.generated.AttachedCalls.Attached;
import dev.zarith.core.bridge.generated.AttachedCalls.KeptEntity;
import dev.zarith.core.math.Pos;
import dev.zarith.core.math.Side;
import dev.zarith.core.math.Vec3;
import dev.zarith.core.server.group.GroupHost;
import dev.zarith.core.server.group.ServerGroup;
import dev.zarith.core.server.port.AttachedPort;
import dev.zarith.core.server.port.Column;
import dev.zarith.core.server.port.Placement;
import dev.zarith.core.server.store.Belongings;
import dev.zarith.core.text.Log;
import dev.zarith.core.text.Refusal;
import dev.zarith.core.text.Text;
import java.util.ArrayList;
import java.util.List;
import java.util.UUID;
import org.jspecify.annotations.Nullable;

/** The entities that wait in groups. */
public record KeptEntities(GroupHost host) {
    /** Keeps a painting's box off the blocks that it only touches. */
    private static final Vec3 MARGIN = new Vec3(0.01, 0.01, 0.01);

    public int count(ServerGroup group) {
        return host.server().attached().attachedTo(group.id()).entities().size();
    }

    /** Gives a new group what its file has besides blocks. Returns how many of the entities it has kept. */
    public int adopt(ServerGroup group, Attached listed) {
        List<KeptEntity> entities = new ArrayList<>();
        for (KeptEntity entity : listed.entities()) {
            Revived revived = revive(entity);
            if (revived != null) {
                entities.add(current(entity.place(), wall(revived.shape()), revived.data()));
            }
        }
        return host.server().attached().attach(group.id(), new Attached(listed.ticks(), entities));
    }

    /** A group's, as a file takes them. One of a missing mod is as it was saved. */
    public List<KeptEntity> forFile(ServerGroup group) {
        return host.server().attached().attachedTo(group.id()).entities().stream()
                .map(entity -> {
                    Revived revived = revive(entity);
                    return revived == null ? entity : current(entity.place(), entity.holders(), revived.data());
                })
                .toList();
    }

    /** The block that held it has gone, and so has the entity from its group. Its place is in the world. */
    public void detached(int groupId, KeptEntity entity) {
        ServerGroup group = host.index().find(groupId);
        if (group != null) {
            group.edited();
        }
        release(entity);
    }

    /** Does again what a crash has undone of a transfer. */
    public void settle(Belongings belongings) {
        try {
            belongings.leaving().forEach(entity -> host.level().attached().takeDown(entity.uuid()));
            for (Belongings.Arriving entity : belongings.arriving()) {
                Revived revived = host.level().riding().idOf(entity.uuid()) == null ? revive(entity.entity()) : null;
                if (revived != null) {
                    admit(entity, revived.data());
                }
            }
        } catch (RuntimeException thrown) {
            // Other mods hear of each entity, and may throw anything.
            Log.error(
                    "Cannot move all that belongs to a build in " + host.level().name(), thrown);
        }
    }

    void requireLoaded(Pos cell) throws Refusal {
        if (!host.level().storage().areEntitiesLoaded(Column.of(cell))) {
            throw Text.NOT_LOADED.refusal(cell);
        }
    }

    /** One that a mod keeps out drops. */
    void admit(Belongings.Arriving entity, byte[] data) {
        Vec3 place = entity.entity().place();
        if (!host.level().attached().add(data, new Placement(place, entity.quarterTurns()), entity.uuid())) {
            release(current(place, List.of(), data));
        }
    }

    /** What hung drops, and the rest is set free. */
    void release(KeptEntity entity) {
        Revived revived = revive(entity);
        AttachedPort port = host.level().attached();
        if (revived != null && revived.shape().facing() != null) {
            port.shatter(revived.data(), entity.place());
        } else if (revived == null || !port.add(revived.data(), new Placement(entity.place(), 0), UUID.randomUUID())) {
            Log.warn("The game did not take the entity that came off a group at " + Pos.containing(entity.place()));
        }
    }

    KeptEntity current(Vec3 place, List<Pos> holders, byte[] data) {
        return new KeptEntity(place, holders, host.states().game().dataVersion(), false, data);
    }

    /** Null if this game cannot make it. */
    @Nullable
    Revived revive(KeptEntity entity) {
        AttachedPort port = host.level().attached();
        try {
            boolean isOld = entity.dataVersion() < host.states().game().dataVersion();
            byte[] data = isOld ? port.upgrade(entity.data(), entity.dataVersion()) : entity.data();
            data = entity.isMirrored() ? port.mirror(data) : data;
            AttachedPort.Shape shape = port.shape(data, entity.place());
            return shape == null ? null : new Revived(data, shape);
        } catch (RuntimeException thrown) {
            // The data fixers and the entities of other mods may throw anything.
            Log.warn("An entity of a group is unreadable", thrown);
            return null;
        }
    }

    /** The cells that it hangs on. */
    static List<Pos> wall(AttachedPort.Shape shape) {
        Side facing = shape.facing();
        if (facing == null) {
            return List.of();
        }
        Vec3 back = facing.step().corner().times(-0.5);
        Pos min = Pos.containing(shape.box().min().plus(back).plus(MARGIN));
        Pos max = Pos.containing(shape.box().max().plus(back).minus(MARGIN));
        List<Pos> wall = new ArrayList<>();
        for (int y = min.y(); y <= max.y(); y++) {
            for (int z = min.z(); z <= max.z(); z++) {
                for (int x = min.x(); x <= max.x(); x++) {
                    wall.add(new Pos(x, y, z));
                }
            }
        }
        return wall;
    }

    @SuppressWarnings("ArrayRecordComponent")
    record Revived(byte[] data, AttachedPort.Shape shape) {}
}
