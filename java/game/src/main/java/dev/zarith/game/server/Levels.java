package dev.zarith.game.server;

import dev.zarith.core.server.LevelGroups;
import java.util.IdentityHashMap;
import net.minecraft.server.level.ServerLevel;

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
        LevelGroups groups = GROUPS.get(level);
        if (groups != null) {
            groups.tick();
        }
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
