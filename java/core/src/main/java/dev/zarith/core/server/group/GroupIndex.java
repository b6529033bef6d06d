package dev.zarith.core.server.group;

import dev.zarith.core.bridge.generated.ServerCalls.ServerEvent;
import dev.zarith.core.bridge.generated.TrackingCalls.Passenger;
import dev.zarith.core.math.GridBox;
import dev.zarith.core.math.WorldBox;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** The loaded groups of one level. The game's own lookups miss an entity that is larger than a chunk section. */
public final class GroupIndex {
    /** How far below the world the game lets entities fall. */
    private static final int VOID_DEPTH = 64;

    private final Map<Integer, ServerGroup> groups = new TreeMap<>();
    /** Those that a tick must look at even if they do not move in it. It looks at no other group that is at rest. */
    private final Map<Integer, ServerGroup> unsettled = new TreeMap<>();

    public @Nullable ServerGroup find(int id) {
        return groups.get(id);
    }

    public List<Passenger> passengers(int id) {
        ServerGroup group = find(id);
        return group == null ? List.of() : group.entity().passengers();
    }

    public boolean isEmpty() {
        return groups.isEmpty();
    }

    /** Inactive ones too, by ascending id. */
    public List<ServerGroup> all() {
        return List.copyOf(groups.values());
    }

    /** Before the library's tick: takes the blocks to entities that something else has moved. */
    public void catchUp() {
        for (ServerGroup group : List.copyOf(unsettled.values())) {
            if (!group.entity().isInLevel()) {
                group.store();
            } else if (!group.catchUp()) {
                group.discard();
            }
        }
    }

    /** Those that must {@link #follow} even if the library's tick does not move them. */
    public int[] takeUnsettled() {
        int[] ids = unsettled.keySet().stream().mapToInt(Integer::intValue).toArray();
        unsettled.clear();
        return ids;
    }

    /** After the library's tick: takes an entity along. Tells {@code fallen} if its group has left the world. */
    public void follow(ServerEvent.Moved moved, int minY, Consumer<ServerGroup> fallen) {
        ServerGroup group = find(moved.group());
        GridBox bounds = moved.bounds();
        if (group == null) {
            return;
        }
        if (!group.entity().isInLevel()) {
            group.store();
        } else if (bounds == null) {
            group.discard();
        } else {
            group.anchor().follow(WorldBox.around(bounds, moved.pose()));
            if (group.isActive() && group.bounds().max().y() < minY - VOID_DEPTH) {
                fallen.accept(group);
                // In case the journal cannot take it yet.
                group.changed();
            }
        }
    }

    /** Turns every group back into bytes. */
    public void storeAll() {
        all().forEach(ServerGroup::store);
    }

    void add(ServerGroup group) {
        groups.put(group.id(), group);
        unsettle(group);
    }

    void unsettle(ServerGroup group) {
        unsettled.put(group.id(), group);
    }

    void remove(ServerGroup group) {
        groups.remove(group.id());
        unsettled.remove(group.id());
    }
}
