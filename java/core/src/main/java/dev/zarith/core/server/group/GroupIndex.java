package dev.zarith.core.server.group;

import dev.zarith.core.bridge.NativePhysics;
import dev.zarith.core.math.GridBox;
import dev.zarith.core.math.WorldBox;
import dev.zarith.core.server.Library;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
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

    /** After it: takes the entities along, with one call for all. Returns those that have fallen out of the world. */
    public List<ServerGroup> followBodies(Library library, int minY) {
        int[] asked = unsettled.keySet().stream().mapToInt(Integer::intValue).toArray();
        unsettled.clear();
        if (!library.isUsable()) {
            return List.of();
        }
        List<ServerGroup> fallen = new ArrayList<>();
        for (NativePhysics.Moved moved : library.server().physics().moved(asked)) {
            ServerGroup group = find(moved.group());
            GridBox bounds = moved.bounds();
            if (group == null) {
                continue;
            }
            if (!group.entity().isInLevel()) {
                group.store();
            } else if (bounds == null) {
                group.discard();
            } else {
                group.anchor().follow(WorldBox.around(bounds, moved.pose()));
                if (group.isActive() && group.bounds().max().y() < minY - VOID_DEPTH) {
                    fallen.add(group);
                    // In case the journal cannot take it yet.
                    group.changed();
                }
            }
        }
        return fallen;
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
