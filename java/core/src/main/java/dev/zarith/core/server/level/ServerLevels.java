package dev.zarith.core.server.level;

import java.util.IdentityHashMap;
import java.util.function.Function;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/**
 * Keeps the groups of each of a server's levels, from when they are first needed until the server stops.
 *
 * @param <L> the game's level, of which only the identity matters
 */
public final class ServerLevels<L> {
    private final IdentityHashMap<L, LevelGroups> levels = new IdentityHashMap<>();
    private final Function<L, LevelGroups> open;
    private final Predicate<L> isOnServerThread;
    private @Nullable Object dataPacks;

    public ServerLevels(Function<L, LevelGroups> open, Predicate<L> isOnServerThread) {
        this.open = open;
        this.isOnServerThread = isOnServerThread;
    }

    public LevelGroups of(L level) {
        if (!isOnServerThread.test(level)) {
            throw new IllegalStateException(
                    "block groups can be used only on the server thread; hand the work to MinecraftServer.execute");
        }
        return levels.computeIfAbsent(level, open);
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
        LevelGroups groups = hasPlayers ? of(level) : existing(level);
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
            levels.clear();
            dataPacks = null;
        }
    }
}
