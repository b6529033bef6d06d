package dev.zarith.core.server.level;

import dev.zarith.core.server.ServerSettings;
import dev.zarith.core.server.port.LevelPort;
import dev.zarith.core.server.store.GroupStore;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** What the levels of one server have in common. */
public final class Shared {
    private final GroupStore store;
    private final List<LevelGroups> levels = new ArrayList<>();
    private @Nullable ServerSettings settings;

    public Shared(GroupStore store) {
        this.store = store;
    }

    public GroupStore store() {
        return store;
    }

    /** Those that have been needed so far, which includes all that have a group. */
    public List<LevelGroups> levels() {
        return List.copyOf(levels);
    }

    public @Nullable LevelGroups level(String dimension) {
        return levels.reversed().stream()
                .filter(groups -> groups.level().name().equals(dimension))
                .findFirst()
                .orElse(null);
    }

    void add(LevelGroups groups) {
        levels.add(groups);
    }

    ServerSettings settings(LevelPort any) {
        if (settings == null) {
            settings = new ServerSettings(any.gameFolder());
        }
        return settings;
    }
}
