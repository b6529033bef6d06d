package dev.zarith.core.server.command;

import dev.zarith.core.server.group.ServerGroup;
import dev.zarith.core.server.level.LevelGroups;
import dev.zarith.core.server.level.Shared;
import dev.zarith.core.server.port.EntityPort;
import dev.zarith.core.server.store.Fate;
import dev.zarith.core.server.store.GroupRecord;
import dev.zarith.core.text.Refusal;
import dev.zarith.core.text.Text;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.UUID;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** All of a server's groups, loaded or not. Asking loads none. */
public record Fleet(Shared shared) {
    private static final int NAMED = 8;

    /** What {@link #find} takes: the names, and the ids of the groups that have none. */
    public List<String> handles() {
        return all().stream()
                .map(group -> group.name().isEmpty() ? group.id() : group.name())
                .distinct()
                .toList();
    }

    /** The names of the players who own a group. */
    public List<String> owners() {
        return all().stream()
                .flatMap(group -> Stream.ofNullable(group.owner()))
                .distinct()
                .map(this::nameOf)
                .toList();
    }

    /** Null unless it is alive. It takes no longer for more groups. */
    public @Nullable KnownGroup withUuid(UUID uuid) {
        for (LevelGroups level : shared.levels()) {
            ServerGroup group = loadedIn(level, uuid);
            if (group != null) {
                return KnownGroup.of(level, group);
            }
        }
        GroupRecord record = shared.store().record(uuid);
        return record == null ? null : KnownGroup.of(record);
    }

    /** Those that cannot be loaded too. */
    public List<KnownGroup> ownedBy(UUID owner) {
        Stream<UUID> recorded = shared.store().records().stream()
                .filter(record -> owner.equals(record.owner()))
                .map(GroupRecord::uuid);
        Stream<UUID> loaded = shared.levels().stream()
                .flatMap(level -> level.all().stream())
                .filter(group -> owner.equals(group.membership().title().owner()))
                .map(group -> group.entity().uuid());
        return Stream.concat(recorded, loaded)
                .distinct()
                .flatMap(uuid -> Stream.ofNullable(withUuid(uuid)))
                .filter(group -> owner.equals(group.owner()))
                .toList();
    }

    List<KnownGroup> all() {
        Map<UUID, KnownGroup> all = new LinkedHashMap<>();
        for (GroupRecord record : shared.store().records()) {
            if (shared.store().fate(record.uuid()) == Fate.ALIVE) {
                all.put(record.uuid(), KnownGroup.of(record));
            }
        }
        shared.levels()
                .forEach(level -> level.all().stream()
                        .map(group -> KnownGroup.of(level, group))
                        .forEach(group -> all.put(group.uuid(), group)));
        return List.copyOf(all.values());
    }

    /** Ids come first, so that no player can stand in for another's group by a choice of name. */
    KnownGroup find(String text) throws Refusal {
        String wanted = text.strip();
        List<KnownGroup> all = all();
        List<KnownGroup> found =
                all.stream().filter(group -> group.hasId(wanted)).toList();
        if (found.isEmpty() && !wanted.isEmpty()) {
            String bare = wanted.replaceFirst("^\"(.+)\"$", "$1");
            found = all.stream()
                    .filter(group -> group.name().equalsIgnoreCase(wanted)
                            || group.name().equalsIgnoreCase(bare))
                    .toList();
        }
        if (found.isEmpty()) {
            throw Text.UNKNOWN_GROUP.refusal(wanted);
        } else if (found.size() > 1) {
            throw Text.WHICH_GROUP.refusal(
                    found.size(),
                    wanted,
                    found.stream().limit(NAMED).map(this::idAndOwner).collect(Collectors.joining(", ")));
        }
        return found.getFirst();
    }

    String nameOf(UUID player) {
        return shared.levels().getFirst().level().people().nameOf(player);
    }

    private static @Nullable ServerGroup loadedIn(LevelGroups level, UUID uuid) {
        EntityPort entity = level.shared().store().entityOf(uuid, level.level().name());
        if (entity != null) {
            ServerGroup group = level.groupOf(entity);
            return group.isActive() ? group : null;
        }
        // A store that cannot be read knows none, but new ones can still be made.
        Integer id = level.library().isUsable() ? level.server().findByUuid(uuid) : null;
        return id == null ? null : level.find(id);
    }

    private String idAndOwner(KnownGroup group) {
        UUID owner = group.owner();
        return owner == null ? group.id() : group.id() + " (" + nameOf(owner) + ")";
    }
}
