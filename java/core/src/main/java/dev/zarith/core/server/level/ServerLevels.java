package dev.zarith.core.server.level;

import dev.zarith.core.riding.ServerRiders;
import dev.zarith.core.server.store.GroupStore;
import dev.zarith.core.text.Log;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Objects;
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
    private final BiFunction<L, Shared, LevelGroups> open;
    private final Function<L, GroupStore> openStore;
    private final Function<L, String> nameOf;
    private final Predicate<L> isOnServerThread;
    private @Nullable Shared common;
    private @Nullable Object dataPacks;
    /** The thread of the server that the store is of. */
    private @Nullable Thread owner;

    /** {@code nameOf} gives a level's dimension, as its port does. */
    public ServerLevels(
            BiFunction<L, Shared, LevelGroups> open,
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
        Shared shared = Objects.requireNonNullElseGet(ownShared(), () -> new Shared(openStore.apply(level)));
        owner = Objects.requireNonNullElse(owner, Thread.currentThread());
        common = shared;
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
        GroupStore shared = ownStore();
        if (shared != null) {
            shielded(() -> shared.gameSaved(isForced, flushes));
            for (LevelGroups groups : List.copyOf(levels.values())) {
                ServerRiders riders = groups.riders();
                if (riders != null) {
                    shielded(riders::gameSaved);
                }
            }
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
        // A mod that hears of a last event may open another level.
        List.copyOf(levels.values()).forEach(groups -> shielded(groups::stopping));
    }

    /** For when the server has stopped. The next one starts afresh. */
    public void closeAll() {
        GroupStore shared = ownStore();
        List.copyOf(levels.values()).forEach(groups -> shielded(groups::close));
        if (shared != null) {
            shielded(shared::close);
        }
        forget();
    }

    private @Nullable GroupStore ownStore() {
        Shared shared = ownShared();
        return shared == null ? null : shared.store();
    }

    /** A stop that throws may never reach {@link #closeAll}. The next world must not get what that one has left. */
    private @Nullable Shared ownShared() {
        if (owner != null && !owner.isAlive()) {
            forget();
        }
        return common;
    }

    private void forget() {
        owner = null;
        levels.clear();
        common = null;
        dataPacks = null;
    }

    /** A fault of ours must not keep the game, other mods or other levels from saving. */
    private static void shielded(Runnable step) {
        try {
            step.run();
        } catch (RuntimeException | LinkageError | VirtualMachineError | AssertionError failure) {
            Log.error("Cannot save or close the groups", failure);
        }
    }

    /** The first level is needed to read the store. */
    private boolean isNeeded(L level) {
        GroupStore shared = ownStore();
        return shared == null || shared.needs(nameOf.apply(level));
    }
}
