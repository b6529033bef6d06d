package dev.zarith.core.server.level;

import dev.zarith.core.server.store.GroupStore;
import java.util.IdentityHashMap;
import java.util.function.BiFunction;
import java.util.function.Function;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/**
 * Keeps a server's store and the groups of each of its levels, from when they are first needed until the server stops.
 *
 * @param <L> the game's level, of which only the identity matters
 */
public final class ServerLevels<L> {
    private final IdentityHashMap<L, LevelGroups> levels = new IdentityHashMap<>();
    private final BiFunction<L, GroupStore, LevelGroups> open;
    private final Function<L, GroupStore> openStore;
    private final Function<L, String> nameOf;
    private final Predicate<L> isOnServerThread;
    private @Nullable GroupStore store;
    private @Nullable Object dataPacks;

    /** {@code nameOf} gives a level's dimension, as its port does. */
    public ServerLevels(
            BiFunction<L, GroupStore, LevelGroups> open,
            Function<L, GroupStore> openStore,
            Function<L, String> nameOf,
            Predicate<L> isOnServerThread) {
        this.open = open;
        this.openStore = openStore;
        this.nameOf = nameOf;
        this.isOnServerThread = isOnServerThread;
    }

    public LevelGroups of(L level) {
        if (!isOnServerThread.test(level)) {
            throw new IllegalStateException(
                    "block groups can be used only on the server thread; hand the work to MinecraftServer.execute");
        }
        GroupStore shared = store == null ? openStore.apply(level) : store;
        store = shared;
        return levels.computeIfAbsent(level, _ -> open.apply(level, shared));
    }

    /** Call it when the server has started, before its first tick. The overworld comes first. */
    public void start(Iterable<L> all) {
        for (L level : all) {
            if (isNeeded(level)) {
                of(level).store().recover();
            }
        }
    }

    /** As {@link GroupStore#gameSaved}. */
    public void gameSaved(boolean isForced, boolean flushes) {
        if (store != null) {
            store.gameSaved(isForced, flushes);
        }
    }

    /** Null if nothing has needed them, and on the threads that generate the world, which change no loaded chunk. */
    public @Nullable LevelGroups existing(L level) {
        return isOnServerThread.test(level) ? levels.get(level) : null;
    }

    /**
     * Call it at the end of each level's tick.
     *
     * @param currentPacks an object that each reload of the data packs replaces. Their tags are among the block facts
     */
    public void tick(L level, boolean hasPlayers, Object currentPacks) {
        if (dataPacks != null && !dataPacks.equals(currentPacks)) {
            levels.values().forEach(LevelGroups::reloadFacts);
        }
        dataPacks = currentPacks;
        // A player who joins may belong on a group that is not loaded yet.
        LevelGroups groups = hasPlayers || isNeeded(level) ? of(level) : existing(level);
        if (groups != null) {
            groups.tick();
        }
    }

    /** For when the server begins to stop. */
    public void stopping() {
        levels.values().forEach(LevelGroups::stopping);
    }

    /** For when the server has stopped. The next one starts afresh. */
    public void closeAll() {
        try {
            levels.values().forEach(LevelGroups::close);
        } finally {
            closeStore();
        }
    }

    private void closeStore() {
        try {
            if (store != null) {
                store.close();
            }
        } finally {
            levels.clear();
            store = null;
            dataPacks = null;
        }
    }

    /** The first level is needed to read the store. */
    private boolean isNeeded(L level) {
        return store == null || store.needs(nameOf.apply(level));
    }
}
