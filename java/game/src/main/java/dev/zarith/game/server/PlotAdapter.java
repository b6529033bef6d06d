package dev.zarith.game.server;

import static dev.zarith.game.Convert.toGame;

import dev.zarith.api.BlockGroupEntity;
import dev.zarith.core.bridge.generated.AttachedCalls.Tick;
import dev.zarith.core.math.Pos;
import dev.zarith.core.math.WorldBox;
import dev.zarith.core.server.port.Column;
import dev.zarith.core.server.port.PlayerPort;
import dev.zarith.core.server.port.PlotPort;
import dev.zarith.core.server.port.Tenant;
import dev.zarith.game.Zarith;
import dev.zarith.game.plots.EntityBody;
import dev.zarith.game.plots.PlotLevel;
import dev.zarith.game.plots.Visitor;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.Collection;
import java.util.List;
import java.util.Objects;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.atomic.AtomicInteger;
import net.minecraft.core.BlockPos;
import net.minecraft.server.level.ServerLevel;
import net.minecraft.server.level.ServerPlayer;
import net.minecraft.server.level.TicketType;
import net.minecraft.world.entity.Entity;
import net.minecraft.world.entity.InsideBlockEffectApplier;
import net.minecraft.world.level.ChunkPos;
import net.minecraft.world.level.block.Block;
import net.minecraft.world.level.block.Blocks;
import net.minecraft.world.level.block.entity.BlockEntity;
import net.minecraft.world.level.block.state.BlockState;
import net.minecraft.world.level.chunk.LevelChunk;
import net.minecraft.world.level.levelgen.structure.BoundingBox;
import net.minecraft.world.level.portal.TeleportTransition;
import org.jspecify.annotations.Nullable;

/** The hidden level of one real level. It is made when the first chunk is asked for. */
final class PlotAdapter implements PlotPort {
    /** It is in no registry, which only a ticket that is saved would need. */
    private static final TicketType TICKET = new TicketType(
            TicketType.NO_TIMEOUT,
            TicketType.FLAG_LOADING | TicketType.FLAG_SIMULATION | TicketType.FLAG_KEEP_DIMENSION_ACTIVE);

    /** What makes the chunk in the middle tick its block entities. */
    private static final int RADIUS = 2;

    private static final long CHORE_NANOS = 3_000_000;
    private static final int UNLOADS_EACH_TICK = 200;
    private static final int QUIETLY = Block.UPDATE_CLIENTS | Block.UPDATE_SKIP_ALL_SIDEEFFECTS;

    private final ServerLevel host;
    private final Tenant.Register tenants;
    private @Nullable PlotLevel level;

    PlotAdapter(ServerLevel host, Tenant.Register tenants) {
        this.host = host;
        this.tenants = tenants;
    }

    @Override
    public boolean hasTicker(int id) {
        BlockState state = Block.stateById(id);
        BlockEntity entity = state.hasBlockEntity() ? BlockData.detached(state, BlockPos.ZERO) : null;
        return entity != null && state.getTicker(host, entity.getType()) != null;
    }

    @Override
    public void hold(Column column) {
        if (level == null) {
            level = new PlotLevel(host, tenants);
            Zarith.loader().levelMade(level);
        }
        level.getChunkSource().addTicketWithRadius(TICKET, new ChunkPos(column.x(), column.z()), RADIUS);
    }

    @Override
    public boolean isReady(Column column) {
        level().generation().check();
        LevelChunk chunk = level().getChunkSource().getChunkNow(column.x(), column.z());
        return chunk != null && level().areEntitiesLoaded(chunk.getPos().pack());
    }

    @Override
    public void wipe(Column column) {
        PlotLevel plots = level();
        LevelChunk chunk = plots.getChunk(column.x(), column.z());
        int x = column.x() << 4;
        int z = column.z() << 4;
        plots.unchecked(() -> {
            for (int index = 0; index < chunk.getSectionsCount(); index++) {
                int y = chunk.getSectionYFromSectionIndex(index) << 4;
                if (!chunk.getSection(index).hasOnlyAir()) {
                    for (BlockPos cell : BlockPos.betweenClosed(x, y, z, x + 15, y + 15, z + 15)) {
                        if (!chunk.getBlockState(cell).isAir()) {
                            plots.setBlock(cell.immutable(), Blocks.AIR.defaultBlockState(), QUIETLY);
                        }
                    }
                }
            }
        });
        BoundingBox all = new BoundingBox(x, plots.getMinY(), z, x + 15, plots.getMaxY(), z + 15);
        plots.getBlockTicks().clearArea(all);
        plots.getFluidTicks().clearArea(all);
        plots.clearBlockEvents(all);
    }

    @Override
    public void release(Column column) {
        level().getChunkSource().removeTicketWithRadius(TICKET, new ChunkPos(column.x(), column.z()), RADIUS);
    }

    @Override
    public CompletableFuture<?> light(Column column) {
        return level().getChunkSource().getLightEngine().waitForPendingTasks(column.x(), column.z());
    }

    /** The server does the chunks' chores between ticks, but only for the levels in its list. */
    @Override
    public void tick() {
        PlotLevel plots = level;
        if (plots == null) {
            return;
        }
        sendHome(plots);
        long end = System.nanoTime() + CHORE_NANOS;
        boolean hasMore = true;
        while (hasMore && System.nanoTime() < end) {
            hasMore = plots.getChunkSource().pollTask();
        }
        plots.generation().check();
        AtomicInteger unloads = new AtomicInteger();
        Zarith.loader().tickLevel(plots, () -> unloads.incrementAndGet() < UNLOADS_EACH_TICK);
    }

    @Override
    public int state(Pos position) {
        return blocks().state(position);
    }

    @Override
    public byte @Nullable [] data(Pos position) {
        return blocks().data(position);
    }

    @Override
    public void set(Pos position, int state, byte @Nullable [] data) {
        level().unchecked(() -> blocks().set(position, state, data));
    }

    @Override
    public void update(Pos position, int before) {
        PlotLevel plots = level();
        BlockPos at = toGame(position);
        BlockState old = Block.stateById(before);
        BlockState state = plots.getBlockState(at);
        state.onPlace(plots, at, old, false);
        plots.updateNeighboursOnBlockSet(at, old);
        old.updateIndirectNeighbourShapes(plots, at, Block.UPDATE_CLIENTS);
        plots.getBlockState(at).updateNeighbourShapes(plots, at, Block.UPDATE_CLIENTS);
        plots.getBlockState(at).updateIndirectNeighbourShapes(plots, at, Block.UPDATE_CLIENTS);
    }

    @Override
    public void destroy(Pos position) {
        level().destroyBlock(toGame(position), true);
    }

    @Override
    public List<Tick> ticks(Collection<Column> columns) {
        return new ScheduledTicks(level()).in(columns);
    }

    @Override
    public void schedule(Tick tick) {
        new ScheduledTicks(level()).schedule(tick);
    }

    @Override
    public List<Body> bodiesIn(WorldBox box) {
        return host
                .getEntities(
                        (Entity) null,
                        toGame(box),
                        entity -> !entity.isSpectator() && !(entity instanceof BlockGroupEntity))
                .stream()
                .<Body>map(entity -> new EntityBody(
                        entity, entity instanceof ServerPlayer player ? new PlayerAdapter(player, host) : null))
                .toList();
    }

    @Override
    public void touch(Pos position, Body body) {
        Entity entity = ((EntityBody) body).entity();
        BlockPos at = toGame(position);
        if (!entity.isRemoved()) {
            level().getBlockState(at).entityInside(level(), at, entity, InsideBlockEffectApplier.NOOP, true);
        }
    }

    @Override
    public @Nullable Screen visit(PlayerPort player, Click click) {
        return new Visitor(((PlayerAdapter) player).player(), level()).click(click);
    }

    @Override
    public void close() {
        PlotLevel plots = level;
        level = null;
        if (plots != null) {
            try (plots) {
                sendHome(plots);
                Zarith.loader().levelEnding(plots);
            } catch (IOException failure) {
                throw new UncheckedIOException(failure);
            }
        }
    }

    private static void sendHome(PlotLevel plots) {
        for (ServerPlayer player : List.copyOf(plots.players())) {
            player.teleport(player.findRespawnPositionAndUseSpawnBlock(false, TeleportTransition.DO_NOTHING));
        }
    }

    private LevelAdapter blocks() {
        return new LevelAdapter(level());
    }

    private PlotLevel level() {
        return Objects.requireNonNull(level, "the hidden level is not open");
    }
}
