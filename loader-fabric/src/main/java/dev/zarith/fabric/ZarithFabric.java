package dev.zarith.fabric;

import com.mojang.authlib.GameProfile;
import dev.zarith.api.ZarithNetwork;
import dev.zarith.game.Loader;
import dev.zarith.game.Nodes;
import dev.zarith.game.Payload;
import dev.zarith.game.Zarith;
import dev.zarith.game.command.ZarithCommand;
import dev.zarith.game.server.HelmClicks;
import dev.zarith.game.server.Levels;
import java.nio.file.Path;
import net.fabricmc.api.ModInitializer;
import net.fabricmc.fabric.api.command.v2.CommandRegistrationCallback;
import net.fabricmc.fabric.api.entity.FakePlayer;
import net.fabricmc.fabric.api.entity.event.v1.EntitySleepEvents;
import net.fabricmc.fabric.api.event.lifecycle.v1.ServerChunkEvents;
import net.fabricmc.fabric.api.event.lifecycle.v1.ServerLevelEvents;
import net.fabricmc.fabric.api.event.lifecycle.v1.ServerLifecycleEvents;
import net.fabricmc.fabric.api.event.lifecycle.v1.ServerTickEvents;
import net.fabricmc.fabric.api.event.player.PlayerBlockBreakEvents;
import net.fabricmc.fabric.api.event.player.UseBlockCallback;
import net.fabricmc.fabric.api.networking.v1.PayloadTypeRegistry;
import net.fabricmc.fabric.api.networking.v1.PlayerLookup;
import net.fabricmc.fabric.api.networking.v1.ServerPlayNetworking;
import net.fabricmc.loader.api.FabricLoader;
import net.minecraft.core.BlockPos;
import net.minecraft.core.Registry;
import net.minecraft.core.registries.BuiltInRegistries;
import net.minecraft.server.level.ServerLevel;
import net.minecraft.server.level.ServerPlayer;
import net.minecraft.world.InteractionResult;
import net.minecraft.world.entity.player.Player.BedSleepingProblem;
import net.minecraft.world.level.block.entity.BlockEntity;
import net.minecraft.world.level.block.state.BlockState;
import org.jspecify.annotations.Nullable;

/** Fabric's entry point on both sides. */
public final class ZarithFabric implements ModInitializer, Loader {
    @Override
    public void onInitialize() {
        Zarith.start(this);
        Registry.register(BuiltInRegistries.ENTITY_TYPE, Zarith.GROUP_ID, Zarith.buildGroupType());

        PayloadTypeRegistry.clientboundPlay().register(Payload.TYPE, Payload.CODEC);
        PayloadTypeRegistry.serverboundPlay().register(Payload.TYPE, Payload.CODEC);
        ServerPlayNetworking.registerGlobalReceiver(
                Payload.TYPE, (payload, context) -> ZarithNetwork.onServer(context.player(), payload.bytes()));
        ZarithNetwork.setServerSenders(
                ZarithFabric::send,
                (entity, bytes) -> PlayerLookup.tracking(entity).forEach(to -> send(to, bytes)));

        ServerTickEvents.END_LEVEL_TICK.register(Levels::tick);
        ServerChunkEvents.CHUNK_LOAD.register((level, chunk, _) -> Levels.chunkChanged(level, chunk));
        ServerChunkEvents.CHUNK_UNLOAD.register(Levels::chunkChanged);
        ServerLifecycleEvents.SERVER_STARTED.register(Levels::start);
        ServerLifecycleEvents.SERVER_STOPPED.register(_ -> Levels.closeAll());
        UseBlockCallback.EVENT.register((player, _, hand, hit) ->
                HelmClicks.use(player, hand, hit.getBlockPos()) ? InteractionResult.SUCCESS : InteractionResult.PASS);
        CommandRegistrationCallback.EVENT.register((dispatcher, build, _) -> ZarithCommand.register(dispatcher, build));
    }

    /** Registry sync turns away clients without the mod, so every player listens. */
    private static void send(ServerPlayer player, byte[] bytes) {
        ServerPlayNetworking.send(player, new Payload(bytes));
    }

    @Override
    public ServerPlayer fakePlayer(ServerLevel level, GameProfile profile) {
        return FakePlayer.get(level, profile);
    }

    @Override
    public boolean hasPermission(ServerPlayer player, String permission) {
        boolean fallback = Nodes.hasByDefault(player, permission);
        return FabricLoader.getInstance().isModLoaded(FabricPermissions.MODULE)
                ? FabricPermissions.check(player, permission, fallback)
                : fallback;
    }

    @Override
    public void levelMade(ServerLevel level) {
        ServerLevelEvents.LOAD.invoker().onLevelLoad(level.getServer(), level);
    }

    @Override
    public void levelEnding(ServerLevel level) {
        ServerLevelEvents.UNLOAD.invoker().onLevelUnload(level.getServer(), level);
    }

    @Override
    public @Nullable BedSleepingProblem sleepProblem(ServerPlayer player, BlockPos position, BlockState bed) {
        return EntitySleepEvents.ALLOW_SLEEPING.invoker().allowSleep(player, position);
    }

    @Override
    public boolean passesSpawnEvent(ServerPlayer player, BlockPos position) {
        return EntitySleepEvents.ALLOW_SETTING_SPAWN.invoker().allowSettingSpawn(player, position);
    }

    @Override
    public Path gameFolder() {
        return FabricLoader.getInstance().getGameDir();
    }

    @Override
    public boolean passesBreakEvent(ServerLevel level, ServerPlayer player, BlockPos position, BlockState state) {
        // A group's block has no block entity, and the world's at that position would be another block's.
        BlockEntity entity = level.getBlockState(position).equals(state) ? level.getBlockEntity(position) : null;
        return PlayerBlockBreakEvents.BEFORE.invoker().beforeBlockBreak(level, player, position, state, entity);
    }
}
