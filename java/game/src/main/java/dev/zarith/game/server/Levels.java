package dev.zarith.game.server;

import dev.zarith.core.riding.ServerRiders;
import dev.zarith.core.server.level.GroupEvent;
import dev.zarith.core.server.level.LevelGroups;
import dev.zarith.core.server.level.ServerLevels;
import dev.zarith.core.server.level.Shared;
import dev.zarith.core.server.store.GroupStore;
import dev.zarith.core.server.store.files.WriterThread;
import dev.zarith.game.Convert;
import dev.zarith.game.damage.Shielding;
import dev.zarith.game.mods.RegisteredBlocks;
import dev.zarith.game.plots.PlotLevel;
import java.util.List;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.function.Consumer;
import java.util.function.IntSupplier;
import net.minecraft.core.BlockPos;
import net.minecraft.server.MinecraftServer;
import net.minecraft.server.level.ServerLevel;
import net.minecraft.world.level.ServerExplosion;
import net.minecraft.world.level.chunk.ChunkAccess;
import org.jspecify.annotations.Nullable;

/** Passes what happens in the server's levels on to their groups. */
public final class Levels {
    private static final List<Consumer<GroupEvent>> LISTENERS = new CopyOnWriteArrayList<>();
    private static final ServerLevels<ServerLevel> ALL = new ServerLevels<>(
            Levels::open,
            level -> new GroupStore(new LevelAdapter(level).worldFolder(), new WriterThread()),
            level -> new LevelAdapter(level).name(),
            level -> level.getServer().isSameThread());

    private Levels() {}

    /** Throws off the server thread. */
    public static LevelGroups of(ServerLevel level) {
        if (level instanceof PlotLevel) {
            throw new IllegalStateException("a block that is itself aboard a group cannot make groups");
        }
        return ALL.of(level);
    }

    /** For all levels, until the game ends. Any thread may call it. */
    public static void listen(Consumer<GroupEvent> listener) {
        LISTENERS.add(listener);
    }

    /** For when the server has started, before its first tick. */
    public static void start(MinecraftServer server) {
        ALL.start(server.getAllLevels());
    }

    /** For the end of each of the game's saves.  */
    public static void gameSaved(MinecraftServer server, boolean isForced, boolean flushes) {
        if (server.isSameThread()) {
            ALL.gameSaved(isForced, flushes);
        }
    }

    /** For the end of each level's tick. */
    public static void tick(ServerLevel level) {
        if (!(level instanceof PlotLevel)) {
            ALL.tick(level, !level.players().isEmpty(), level.getServer().getResourceManager());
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

    /** Has {@code inWorld} carry out an explosion, with its groups' part in it. Returns what that does. */
    public static int explode(ServerExplosion explosion, IntSupplier inWorld) {
        LevelGroups groups = existing(explosion.level());
        if (groups == null) {
            return inWorld.getAsInt();
        }
        int[] blocks = {0};
        groups.simulation().explode(new ExplosionAdapter(explosion), cover -> {
            Shielding.apply(explosion, cover);
            blocks[0] = inWorld.getAsInt();
        });
        return blocks[0];
    }

    public static void fireTicked(ServerLevel level, BlockPos position) {
        LevelGroups groups = existing(level);
        if (groups != null) {
            groups.fire().worldFireTicked(Convert.toCore(position));
        }
    }

    public static @Nullable LevelGroups existing(ServerLevel level) {
        return ALL.existing(level);
    }

    /** For when the server begins to stop, before it saves. */
    public static void stopping() {
        ALL.stopping();
    }

    /** For when the server has stopped. The loaders' unload events are too early: a level saves again after them. */
    public static void closeAll() {
        ALL.closeAll();
    }

    private static LevelGroups open(ServerLevel level, Shared shared) {
        LevelGroups groups = new LevelGroups(
                new LevelAdapter(level), new StateAdapter(), shared, entity -> ((EntityAdapter) entity).group());
        groups.modBlocks().serve(RegisteredBlocks.ALL);
        groups.events().tellTo(LISTENERS);
        return groups;
    }
}
