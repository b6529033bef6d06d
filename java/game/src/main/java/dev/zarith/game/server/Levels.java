package dev.zarith.game.server;

import dev.zarith.core.riding.ServerRiders;
import dev.zarith.core.server.LevelGroups;
import dev.zarith.game.Convert;
import java.util.IdentityHashMap;
import net.minecraft.core.BlockPos;
import net.minecraft.server.level.ServerLevel;
import net.minecraft.world.level.ServerExplosion;
import net.minecraft.world.level.chunk.ChunkAccess;
import org.jspecify.annotations.Nullable;

/** The groups of each level. Server thread only. */
public final class Levels {
    private static final IdentityHashMap<ServerLevel, LevelGroups> GROUPS = new IdentityHashMap<>();

    private Levels() {}

    public static LevelGroups of(ServerLevel level) {
        if (!level.getServer().isSameThread()) {
            throw new IllegalStateException("block groups can be used only on the server thread");
        }
        return GROUPS.computeIfAbsent(level, _ -> new LevelGroups(new LevelAdapter(level), new StateAdapter()));
    }

    /** For the end of each level's tick. */
    public static void tick(ServerLevel level) {
        // A player who joins may belong on a group that is not loaded yet.
        LevelGroups groups = level.players().isEmpty() ? GROUPS.get(level) : of(level);
        if (groups != null) {
            groups.tick();
        }
    }

    public static @Nullable ServerRiders riders(ServerLevel level) {
        LevelGroups groups = existing(level);
        return groups == null ? null : groups.riders();
    }

    public static void blockChanged(ServerLevel level, BlockPos position) {
        LevelGroups groups = existing(level);
        if (groups != null) {
            groups.simulation().blockChanged(position.getX(), position.getY(), position.getZ());
        }
    }

    public static boolean isSheltered(ServerLevel level, BlockPos position) {
        LevelGroups groups = existing(level);
        return groups != null && groups.isSheltered(Convert.toCore(position));
    }

    /** For when a chunk is loaded, and when one is unloaded. */
    public static void chunkChanged(ServerLevel level, ChunkAccess chunk) {
        LevelGroups groups = existing(level);
        if (groups != null) {
            groups.simulation().chunkChanged(chunk.getPos().x(), chunk.getPos().z());
        }
    }

    /** For just before an explosion breaks the world's blocks. */
    public static void explode(ServerExplosion explosion) {
        LevelGroups groups = existing(explosion.level());
        if (groups != null) {
            groups.simulation().explode(new ExplosionAdapter(explosion));
        }
    }

    /** Null on the threads that generate the world, which change no chunk that is loaded. */
    static @Nullable LevelGroups existing(ServerLevel level) {
        return level.getServer().isSameThread() ? GROUPS.get(level) : null;
    }

    /** For when the server has stopped. The loaders' unload events are too early: a level saves again after them. */
    public static void closeAll() {
        try {
            GROUPS.values().forEach(LevelGroups::close);
        } finally {
            GROUPS.clear();
        }
    }
}
