package dev.zarith.game;

import com.mojang.authlib.GameProfile;
import dev.zarith.game.mixin.FireBlockAccess;
import java.nio.file.Path;
import java.util.List;
import java.util.function.BooleanSupplier;
import net.minecraft.core.BlockPos;
import net.minecraft.server.level.ServerLevel;
import net.minecraft.server.level.ServerPlayer;
import net.minecraft.world.entity.player.Player.BedSleepingProblem;
import net.minecraft.world.level.BlockGetter;
import net.minecraft.world.level.ServerExplosion;
import net.minecraft.world.level.block.Blocks;
import net.minecraft.world.level.block.state.BlockState;
import org.jspecify.annotations.Nullable;

/** What we ask of a loader, apart from networking. */
public interface Loader {
    /** The folder that holds {@code mods}. */
    Path gameFolder();

    /** False for a player whose client lacks Zarith. Fabric turns those away. */
    default boolean hasMod(ServerPlayer player) {
        return true;
    }

    /** The player who stands in for one who is not there, as when claims are asked about a creeper. */
    ServerPlayer fakePlayer(ServerLevel level, GameProfile profile);

    /** Fires the loader's break event, which claim mods listen to. False if one of them cancels it. */
    boolean passesBreakEvent(ServerLevel level, ServerPlayer player, BlockPos position, BlockState state);

    /** The same for the event of a block being placed, if the loader has one. */
    default boolean passesPlaceEvent(ServerLevel level, ServerPlayer player, BlockPos position, BlockState state) {
        return true;
    }

    /** Fires the loader's event of a player lying down. Null unless a mod objects. */
    default @Nullable BedSleepingProblem sleepProblem(ServerPlayer player, BlockPos position, BlockState bed) {
        return null;
    }

    /** Whether a bed may set the respawn point. NeoForge asks by itself, as the point is set. */
    default boolean passesSpawnEvent(ServerPlayer player, BlockPos position) {
        return true;
    }

    /** Asks the loader's permission API. */
    default boolean hasPermission(ServerPlayer player, String node) {
        return Nodes.hasByDefault(player, node);
    }

    /** How readily fire starts beside a block, on its most flammable side. */
    default int igniteOdds(BlockState state, BlockGetter level, BlockPos position) {
        return ((FireBlockAccess) Blocks.FIRE).zarith$igniteOdds(state);
    }

    /** The same for how readily it burns away. */
    default int burnOdds(BlockState state, BlockGetter level, BlockPos position) {
        return ((FireBlockAccess) Blocks.FIRE).zarith$burnOdds(state);
    }

    /** Tells other mods of a level that the game has not made. */
    void levelMade(ServerLevel level);

    /** The same before it closes. */
    void levelEnding(ServerLevel level);

    /** Ticks such a level, with the events that the server's own levels have. */
    default void tickLevel(ServerLevel level, BooleanSupplier hasTime) {
        level.tick(hasTime);
    }

    /** Lets claim mods take the positions that they protect from explosions out of the list, if the loader can. */
    default void spareProtected(ServerExplosion explosion, List<BlockPos> positions) {}
}
