package dev.zarith.game;

import java.nio.file.Path;
import java.util.List;
import net.minecraft.core.BlockPos;
import net.minecraft.server.level.ServerLevel;
import net.minecraft.server.level.ServerPlayer;
import net.minecraft.world.level.ServerExplosion;
import net.minecraft.world.level.block.state.BlockState;

/** What we ask of a loader, apart from networking. */
public interface Loader {
    /** The folder that holds {@code mods}. */
    Path gameFolder();

    /** False for a player whose client lacks Zarith. Fabric turns those away. */
    default boolean hasMod(ServerPlayer player) {
        return true;
    }

    /** The player who stands in for a real one in the self test. */
    ServerPlayer fakePlayer(ServerLevel level);

    /** Fires the loader's break event, which claim mods listen to. False if one of them cancels it. */
    boolean passesBreakEvent(ServerLevel level, ServerPlayer player, BlockPos position, BlockState state);

    /** Lets claim mods take the positions that they protect from explosions out of the list, if the loader can. */
    default void spareProtected(ServerExplosion explosion, List<BlockPos> positions) {}
}
