package dev.zarith.core.server.command;

import dev.zarith.core.math.Vec3;
import dev.zarith.core.server.group.ServerGroup;
import dev.zarith.core.server.level.LevelGroups;
import dev.zarith.core.server.store.GroupRecord;
import java.util.UUID;
import org.jspecify.annotations.Nullable;

/**
 * A group of any dimension, as commands and other mods see it.
 *
 * @param name empty if it has none
 * @param loaded null if its blocks are not loaded
 */
public record KnownGroup(
        UUID uuid,
        String dimension,
        Vec3 place,
        @Nullable UUID owner,
        String name,
        int blocks,
        boolean isShip,
        @Nullable ServerGroup loaded) {
    private static final int SHORT_UUID = 8;

    static KnownGroup of(GroupRecord record) {
        return new KnownGroup(
                record.uuid(),
                record.dimension(),
                record.place(),
                record.owner(),
                record.name(),
                record.blocks(),
                record.isShip(),
                null);
    }

    static KnownGroup of(LevelGroups level, ServerGroup group) {
        boolean isActive = group.isActive();
        return new KnownGroup(
                group.entity().uuid(),
                level.level().name(),
                group.bounds().centre(),
                isActive ? group.body().owner() : null,
                group.entity().customName(),
                group.blockCount(),
                isActive && group.membership().title().isShip(),
                group);
    }

    /** Its entity's number, which lasts only while it is loaded, or else the start of its UUID. */
    String id() {
        return loaded == null ? shortUuid() : Integer.toString(loaded.id());
    }

    boolean hasId(String text) {
        return text.equals(id()) || text.equalsIgnoreCase(shortUuid()) || text.equalsIgnoreCase(uuid.toString());
    }

    /** Its id, and its name if it has one. */
    String label() {
        return name.isEmpty() ? id() : id() + " \"" + name + "\"";
    }

    private String shortUuid() {
        return uuid.toString().substring(0, SHORT_UUID);
    }
}
