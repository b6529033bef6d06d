package dev.zarith.game.server;

import static dev.zarith.game.Convert.blockAt;
import static dev.zarith.game.Convert.toGame;

import dev.zarith.api.BlockGroupEntity;
import dev.zarith.core.math.Pos;
import dev.zarith.core.math.Vec3;
import dev.zarith.core.math.WorldBox;
import dev.zarith.core.riding.BodyPort;
import dev.zarith.core.riding.RidingPort;
import dev.zarith.core.server.port.AttachedPort;
import dev.zarith.core.server.port.BedPort;
import dev.zarith.core.server.port.EntityPort;
import dev.zarith.core.server.port.FirePort;
import dev.zarith.core.server.port.LevelPort;
import dev.zarith.core.server.port.LooksPort;
import dev.zarith.core.server.port.PeoplePort;
import dev.zarith.core.server.port.PlayerPort;
import dev.zarith.core.server.port.PlotPort;
import dev.zarith.core.server.port.StoragePort;
import dev.zarith.core.server.port.Tenant;
import dev.zarith.core.server.port.ViewerPort;
import dev.zarith.game.Zarith;
import dev.zarith.game.mixin.TrapDoorBlockAccess;
import dev.zarith.game.riding.BodyAdapter;
import dev.zarith.game.riding.RidingAdapter;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import net.minecraft.core.BlockPos;
import net.minecraft.core.particles.ParticleTypes;
import net.minecraft.nbt.CompoundTag;
import net.minecraft.server.level.ServerLevel;
import net.minecraft.server.level.ServerPlayer;
import net.minecraft.sounds.SoundEvent;
import net.minecraft.sounds.SoundEvents;
import net.minecraft.sounds.SoundSource;
import net.minecraft.world.entity.Entity;
import net.minecraft.world.level.block.Block;
import net.minecraft.world.level.block.DoorBlock;
import net.minecraft.world.level.block.LevelEvent;
import net.minecraft.world.level.block.SoundType;
import net.minecraft.world.level.block.entity.BlockEntity;
import net.minecraft.world.level.block.state.BlockState;
import net.minecraft.world.level.block.state.properties.WoodType;
import net.minecraft.world.level.chunk.LevelChunk;
import net.minecraft.world.level.chunk.LevelChunkSection;
import net.minecraft.world.level.material.FluidState;
import net.minecraft.world.level.portal.TeleportTransition;
import net.minecraft.world.level.storage.LevelResource;
import net.minecraft.world.phys.shapes.Shapes;
import org.jspecify.annotations.Nullable;

/** One of the server's levels. */
public record LevelAdapter(ServerLevel level) implements LevelPort {
    @Override
    public void receive(PlayerPort player, Vec3 feet) {
        ServerPlayer own = ((PlayerAdapter) player).player();
        own.teleportTo(level, feet.x(), feet.y(), feet.z(), Set.of(), own.getYRot(), own.getXRot(), true);
    }

    @Override
    public @Nullable EntityPort receive(EntityPort entity, Vec3 position) {
        TeleportTransition way =
                new TeleportTransition(level, toGame(position), toGame(Vec3.ZERO), 0, 0, TeleportTransition.DO_NOTHING);
        Entity arrived = ((EntityAdapter) entity).entity().teleport(way);
        return arrived instanceof BlockGroupEntity group && level.getEntity(group.getId()) != null
                ? EntityAdapter.of(group)
                : null;
    }

    @Override
    public void receive(BodyPort body, Vec3 feet, double turnDegrees) {
        Entity entity = ((BodyAdapter) body).entity();
        entity.resetFallDistance();
        entity.teleport(new TeleportTransition(
                level,
                toGame(feet),
                toGame(Vec3.ZERO),
                entity.getYRot() + (float) turnDegrees,
                entity.getXRot(),
                TeleportTransition.DO_NOTHING));
    }

    @Override
    public List<ViewerPort> viewers() {
        return level.players().stream()
                .<ViewerPort>map(player -> new ViewerAdapter(player, level))
                .toList();
    }

    @Override
    public String name() {
        return level.dimension().identifier().toString();
    }

    @Override
    public Path worldFolder() {
        return level.getServer().getWorldPath(LevelResource.ROOT).normalize();
    }

    @Override
    public Path gameFolder() {
        return Zarith.loader().gameFolder();
    }

    @Override
    public RidingPort riding() {
        return new RidingAdapter(level);
    }

    @Override
    public PeoplePort people() {
        return new People(level);
    }

    @Override
    public StoragePort storage() {
        return new StorageAdapter(level);
    }

    @Override
    public LooksPort looks() {
        return new LooksAdapter(level);
    }

    @Override
    public BedPort beds() {
        return new BedAdapter(level);
    }

    @Override
    public PlotPort plots(Tenant.Register tenants) {
        return new PlotAdapter(level, tenants);
    }

    @Override
    public AttachedPort attached() {
        return new AttachedAdapter(level);
    }

    @Override
    public FirePort fire() {
        return new FireAdapter(level);
    }

    @Override
    public long gameTime() {
        return level.getGameTime();
    }

    @Override
    public boolean isFrozen() {
        return !level.tickRateManager().runsNormally();
    }

    @Override
    public int minY() {
        return level.getMinY();
    }

    @Override
    public int maxY() {
        return level.getMaxY();
    }

    @Override
    public boolean isLoaded(int chunkX, int chunkZ) {
        return level.getChunkSource().getChunkNow(chunkX, chunkZ) != null;
    }

    @Override
    public boolean isWithinBorder(Pos position) {
        return level.getWorldBorder().isWithinBounds(toGame(position));
    }

    @Override
    public int state(Pos position) {
        return Block.getId(level.getBlockState(toGame(position)));
    }

    @Override
    public void readSection(Pos section, int[] states) {
        LevelChunk chunk = Objects.requireNonNull(level.getChunkSource().getChunkNow(section.x(), section.z()));
        LevelChunkSection blocks = chunk.getSection(level.getSectionIndexFromSectionY(section.y()));
        if (blocks.hasOnlyAir()) {
            Arrays.fill(states, Block.getId(blocks.getBlockState(0, 0, 0)));
        } else {
            Arrays.setAll(states, cell -> Block.getId(blocks.getBlockState(cell & 15, cell >> 8, cell >> 4 & 15)));
        }
    }

    @Override
    public byte @Nullable [] data(Pos position) {
        BlockPos at = toGame(position);
        BlockEntity entity = level.getBlockState(at).hasBlockEntity() ? level.getBlockEntity(at) : null;
        return entity == null ? null : BlockData.save(level, entity);
    }

    @Override
    public void set(Pos position, int state, byte @Nullable [] data) {
        BlockPos at = toGame(position);
        level.setBlock(at, Block.stateById(state), Block.UPDATE_CLIENTS | Block.UPDATE_SKIP_ALL_SIDEEFFECTS);
        CompoundTag tag = BlockData.decode(data);
        if (tag == null || !Block.stateById(state).hasBlockEntity()) {
            return;
        }
        BlockEntity entity = level.getBlockEntity(at);
        if (entity != null) {
            BlockData.load(level, entity, tag);
        } else {
            // A block that a piston is moving is only in its block entity, which the game does not make by itself.
            entity = BlockEntity.loadStatic(at, Block.stateById(state), tag, level.registryAccess());
            if (entity != null) {
                level.setBlockEntity(entity);
            }
        }
        // Not setChanged: it wakes comparators, and one whose floor is not there yet would drop.
        level.blockEntityChanged(at);
        level.getChunkSource().blockChanged(at);
    }

    @Override
    public void updateNeighbours(Pos position, int before) {
        BlockPos at = toGame(position);
        BlockState state = level.getBlockState(at);
        BlockState gone = Block.stateById(before);
        gone.affectNeighborsAfterRemoval(level, at, false);
        level.updateNeighborsAt(at, gone.getBlock());
        gone.updateIndirectNeighbourShapes(level, at, Block.UPDATE_CLIENTS);
        state.updateNeighbourShapes(level, at, Block.UPDATE_CLIENTS);
        FluidState fluid = state.getFluidState();
        if (!fluid.isEmpty()) {
            level.scheduleTick(at, fluid.getType(), fluid.getType().getTickDelay(level));
        }
    }

    @Override
    public boolean isOccupied(WorldBox box) {
        return !level.isUnobstructed(null, Shapes.create(toGame(box)));
    }

    @Override
    public EntityPort newEntity() {
        return EntityAdapter.of(new BlockGroupEntity(Zarith.groupType(), level));
    }

    @Override
    public byte[] spill(int state, byte[] data, Vec3 place) {
        BlockEntity entity = BlockData.revive(level, Block.stateById(state), data, blockAt(place));
        if (entity == null) {
            return data;
        }
        entity.preRemoveSideEffects(blockAt(place), Block.stateById(state));
        return BlockData.save(level, entity);
    }

    @Override
    public void showBreak(int state, Vec3 place, @Nullable PlayerPort except) {
        Entity breaker = except instanceof PlayerAdapter adapter ? adapter.player() : null;
        level.levelEvent(breaker, LevelEvent.PARTICLES_DESTROY_BLOCK, blockAt(place), state);
    }

    @Override
    public void playPlace(int state, Vec3 place) {
        SoundType sounds = Block.stateById(state).getSoundType();
        play(sounds.getPlaceSound(), place, (sounds.getVolume() + 1) / 2, sounds.getPitch() * 0.8f);
    }

    @Override
    public void playSwing(int state, boolean opens, Vec3 place) {
        play(
                swingSound(Block.stateById(state), opens),
                place,
                1,
                0.9f + level.getRandom().nextFloat() / 10);
    }

    @Override
    public void showSplash(Splash splash) {
        Vec3 at = splash.place();
        double spread = splash.spread();
        play(SoundEvents.GENERIC_SPLASH, at, splash.volume(), splash.pitch());
        // Drops vanish in water, and bubbles out of it.
        level.sendParticles(
                ParticleTypes.SPLASH,
                false,
                false,
                at.x(),
                at.y() + 0.4,
                at.z(),
                splash.drops(),
                spread,
                0.2,
                spread,
                0.2);
        level.sendParticles(
                ParticleTypes.BUBBLE,
                false,
                false,
                at.x(),
                at.y() - 0.5,
                at.z(),
                splash.drops() / 2,
                spread,
                0.2,
                spread,
                0.2);
    }

    private static SoundEvent swingSound(BlockState state, boolean opens) {
        if (state.getBlock() instanceof DoorBlock door) {
            return opens ? door.type().doorOpen() : door.type().doorClose();
        }
        if (state.getBlock() instanceof TrapDoorBlockAccess hatch) {
            return opens
                    ? hatch.zarith$type().trapdoorOpen()
                    : hatch.zarith$type().trapdoorClose();
        }
        // A gate keeps its wood private, but takes its footsteps from it.
        WoodType wood = WoodType.values()
                .filter(type -> type.soundType().equals(state.getSoundType()))
                .findFirst()
                .orElse(WoodType.OAK);
        return opens ? wood.fenceGateOpen() : wood.fenceGateClose();
    }

    private void play(SoundEvent sound, Vec3 place, float volume, float pitch) {
        level.playSound(null, place.x(), place.y(), place.z(), sound, SoundSource.BLOCKS, volume, pitch);
    }
}
