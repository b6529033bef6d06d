package dev.zarith.game;

import java.nio.file.Path;
import net.minecraft.core.BlockPos;
import net.minecraft.server.level.ServerLevel;
import net.minecraft.server.level.ServerPlayer;
import net.minecraft.world.level.block.state.BlockState;

/** What we ask of a loader, apart from networking. */
public interface Loader {
    /** The folder that holds {@code mods}. */
    Path gameFolder();

    /** Fires the loader's break event, which claim mods listen to. False if one of them cancels it. */
    boolean passesBreakEvent(ServerLevel level, ServerPlayer player, BlockPos position, BlockState state);
}
