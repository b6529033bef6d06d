package dev.zarith.neoforge;

import com.mojang.authlib.GameProfile;
import dev.zarith.api.ZarithNetwork;
import dev.zarith.game.Loader;
import dev.zarith.game.Payload;
import dev.zarith.game.Zarith;
import dev.zarith.game.command.ZarithCommand;
import dev.zarith.game.server.HelmClicks;
import dev.zarith.game.server.Levels;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.function.BooleanSupplier;
import java.util.function.ToIntFunction;
import net.minecraft.core.BlockPos;
import net.minecraft.core.Direction;
import net.minecraft.core.registries.Registries;
import net.minecraft.server.level.ServerLevel;
import net.minecraft.server.level.ServerPlayer;
import net.minecraft.world.InteractionResult;
import net.minecraft.world.entity.player.Player.BedSleepingProblem;
import net.minecraft.world.level.BlockGetter;
import net.minecraft.world.level.ServerExplosion;
import net.minecraft.world.level.block.state.BlockState;
import net.neoforged.bus.api.IEventBus;
import net.neoforged.fml.common.Mod;
import net.neoforged.fml.loading.FMLPaths;
import net.neoforged.neoforge.common.NeoForge;
import net.neoforged.neoforge.common.extensions.IBlockStateExtension;
import net.neoforged.neoforge.common.extensions.ICommonPacketListener;
import net.neoforged.neoforge.common.util.FakePlayerFactory;
import net.neoforged.neoforge.event.EventHooks;
import net.neoforged.neoforge.event.RegisterCommandsEvent;
import net.neoforged.neoforge.event.entity.player.PlayerInteractEvent;
import net.neoforged.neoforge.event.level.ChunkEvent;
import net.neoforged.neoforge.event.level.ExplosionEvent;
import net.neoforged.neoforge.event.level.LevelEvent;
import net.neoforged.neoforge.event.level.block.BreakBlockEvent;
import net.neoforged.neoforge.event.server.ServerStartedEvent;
import net.neoforged.neoforge.event.server.ServerStoppedEvent;
import net.neoforged.neoforge.event.tick.LevelTickEvent;
import net.neoforged.neoforge.network.PacketDistributor;
import net.neoforged.neoforge.network.event.RegisterPayloadHandlersEvent;
import net.neoforged.neoforge.network.handling.IPayloadContext;
import net.neoforged.neoforge.registries.RegisterEvent;
import net.neoforged.neoforge.server.permission.events.PermissionGatherEvent;
import org.jspecify.annotations.Nullable;

/** NeoForge's entry point on both sides. */
@Mod(Zarith.ID)
public final class ZarithNeoForge implements Loader {
    /** Never changes, so that our own greeting finds a mismatch and names both versions. */
    private static final String CHANNEL_VERSION = "1";

    private final NeoForgePermissions permissions = new NeoForgePermissions();

    public ZarithNeoForge(IEventBus modBus) {
        Zarith.start(this);
        modBus.addListener(
                RegisterEvent.class,
                event -> event.register(Registries.ENTITY_TYPE, Zarith.GROUP_ID, Zarith::buildGroupType));

        modBus.addListener(
                RegisterPayloadHandlersEvent.class,
                event -> event.registrar(CHANNEL_VERSION)
                        .optional()
                        .playBidirectional(Payload.TYPE, Payload.CODEC, ZarithNeoForge::receive));
        ZarithNetwork.setServerSenders(
                ZarithNeoForge::send,
                (entity, bytes) -> PacketDistributor.sendToPlayersTrackingEntity(entity, new Payload(bytes)));

        IEventBus gameBus = NeoForge.EVENT_BUS;
        gameBus.addListener(LevelTickEvent.Post.class, event -> {
            if (event.getLevel() instanceof ServerLevel level) {
                Levels.tick(level);
            }
        });
        gameBus.addListener(ChunkEvent.Load.class, ZarithNeoForge::chunkChanged);
        gameBus.addListener(ChunkEvent.Unload.class, ZarithNeoForge::chunkChanged);
        gameBus.addListener(PermissionGatherEvent.Nodes.class, permissions::gather);
        gameBus.addListener(ServerStartedEvent.class, event -> Levels.start(event.getServer()));
        gameBus.addListener(PlayerInteractEvent.RightClickBlock.class, ZarithNeoForge::useBlock);
        gameBus.addListener(ServerStoppedEvent.class, _ -> Levels.closeAll());
        gameBus.addListener(
                RegisterCommandsEvent.class,
                event -> ZarithCommand.register(event.getDispatcher(), event.getBuildContext()));
    }

    private static void useBlock(PlayerInteractEvent.RightClickBlock event) {
        if (HelmClicks.use(event.getEntity(), event.getHand(), event.getPos())) {
            event.setCancellationResult(InteractionResult.SUCCESS);
            event.setCanceled(true);
        }
    }

    private static void chunkChanged(ChunkEvent<?> event) {
        if (event.getLevel() instanceof ServerLevel level) {
            Levels.chunkChanged(level, event.getChunk());
        }
    }

    private static void receive(Payload payload, IPayloadContext context) {
        ZarithNetwork.onServer((ServerPlayer) context.player(), payload.bytes());
    }

    /** Sending throws for a player without the channel, such as another mod's fake one. */
    private static void send(ServerPlayer player, byte[] bytes) {
        if (listens(player)) {
            PacketDistributor.sendToPlayer(player, new Payload(bytes));
        }
    }

    private static boolean listens(ServerPlayer player) {
        return ((ICommonPacketListener) player.connection).hasChannel(Payload.TYPE);
    }

    /** The channel is optional, so the game's own client may join. */
    @Override
    public boolean hasMod(ServerPlayer player) {
        return listens(player);
    }

    @Override
    public ServerPlayer fakePlayer(ServerLevel level, GameProfile profile) {
        return FakePlayerFactory.get(level, profile);
    }

    @Override
    public boolean hasPermission(ServerPlayer player, String permission) {
        return permissions.check(player, permission);
    }

    @Override
    public boolean passesPlaceEvent(ServerLevel level, ServerPlayer player, BlockPos position, BlockState state) {
        return !NeoForge.EVENT_BUS
                .post(new PlaceAboardEvent(level, player, position, state))
                .isCanceled();
    }

    @Override
    public int igniteOdds(BlockState state, BlockGetter level, BlockPos position) {
        return highest(side -> ((IBlockStateExtension) state).getFireSpreadSpeed(level, position, side));
    }

    @Override
    public int burnOdds(BlockState state, BlockGetter level, BlockPos position) {
        return highest(side -> ((IBlockStateExtension) state).getFlammability(level, position, side));
    }

    private static int highest(ToIntFunction<Direction> odds) {
        return Arrays.stream(Direction.values()).mapToInt(odds).max().orElse(0);
    }

    @Override
    public void levelMade(ServerLevel level) {
        NeoForge.EVENT_BUS.post(new LevelEvent.Load(level));
    }

    @Override
    public void levelEnding(ServerLevel level) {
        NeoForge.EVENT_BUS.post(new LevelEvent.Unload(level));
    }

    @Override
    public void tickLevel(ServerLevel level, BooleanSupplier hasTime) {
        EventHooks.fireLevelTickPre(level, hasTime);
        level.tick(hasTime);
        EventHooks.fireLevelTickPost(level, hasTime);
    }

    @Override
    public @Nullable BedSleepingProblem sleepProblem(ServerPlayer player, BlockPos position, BlockState bed) {
        return NeoForge.EVENT_BUS
                .post(new SleepAboardEvent(player, position, bed))
                .getProblem();
    }

    @Override
    public Path gameFolder() {
        return FMLPaths.GAMEDIR.get();
    }

    @Override
    public void spareProtected(ServerExplosion explosion, List<BlockPos> positions) {
        NeoForge.EVENT_BUS.post(
                new ExplosionEvent.Detonate(explosion.level(), explosion, new ArrayList<>(), positions));
    }

    @Override
    public boolean passesBreakEvent(ServerLevel level, ServerPlayer player, BlockPos position, BlockState state) {
        return !NeoForge.EVENT_BUS
                .post(new BreakBlockEvent(level, position, state, player))
                .isCanceled();
    }
}
