package dev.zarith.api;

import com.mojang.serialization.Codec;
import dev.zarith.core.math.Pose;
import dev.zarith.core.math.Rotation;
import dev.zarith.core.math.WorldBox;
import dev.zarith.core.server.Block;
import dev.zarith.core.server.ServerGroup;
import dev.zarith.game.ClientSide;
import dev.zarith.game.Convert;
import dev.zarith.game.OwnPlayback;
import dev.zarith.game.Zarith;
import dev.zarith.game.server.BlockData;
import dev.zarith.game.server.EntityAdapter;
import dev.zarith.game.server.Levels;
import dev.zarith.game.server.PlayerAdapter;
import java.nio.ByteBuffer;
import java.util.List;
import java.util.UUID;
import net.minecraft.core.BlockPos;
import net.minecraft.nbt.CompoundTag;
import net.minecraft.network.syncher.SynchedEntityData;
import net.minecraft.server.level.ServerLevel;
import net.minecraft.server.level.ServerPlayer;
import net.minecraft.world.damagesource.DamageSource;
import net.minecraft.world.entity.Entity;
import net.minecraft.world.entity.EntityType;
import net.minecraft.world.entity.InterpolationHandler;
import net.minecraft.world.entity.LivingEntity;
import net.minecraft.world.level.Explosion;
import net.minecraft.world.level.Level;
import net.minecraft.world.level.block.Blocks;
import net.minecraft.world.level.block.state.BlockState;
import net.minecraft.world.level.material.PushReaction;
import net.minecraft.world.level.storage.ValueInput;
import net.minecraft.world.level.storage.ValueOutput;
import net.minecraft.world.phys.AABB;
import net.minecraft.world.phys.Vec3;
import org.joml.Quaterniond;
import org.joml.Quaterniondc;
import org.joml.Vector3d;
import org.jspecify.annotations.Nullable;

/**
 * A grid of blocks that moves as one rigid body. Make one with {@link BlockGroupBuilder}.
 *
 * <p>Block (x, y, z) fills the unit cube from that corner of the grid. A pose is the world position of corner (0, 0,
 * 0), the origin, with a rotation about it. The entity stands in the middle of the blocks. Moving it on the server, as
 * {@code /tp} does, takes them along at the end of the tick.
 *
 * <p>A group is {@linkplain #setSimulated simulated or driven by code}. Physics counts in metres (blocks), kilograms
 * and seconds, along the world's axes. The methods that push or tune a group throw {@link IllegalStateException} unless
 * it is simulated, and {@link IllegalArgumentException} for a number that is not finite or outside its range. However
 * large a velocity, impulse or force is, no group gets faster than 80 m/s.
 *
 * <p>A subclass registers an entity type of its own, and calls {@code super} in whatever it overrides.
 *
 * <p>A method marked <em>server thread</em> throws {@link IllegalStateException} on a client. Those that change the
 * group also throw it unless the group {@linkplain #isActive is active}.
 */
public class BlockGroupEntity extends Entity {
    private static final String SAVE_KEY = "zarith:group";

    static {
        EntityAdapter.findWith(BlockGroupEntity::server);
    }

    private final @Nullable EntityAdapter server;

    /** Fits {@code EntityType.Builder.of}. The group has no blocks until it is built or loaded. */
    @SuppressWarnings("this-escape") // The adapter only keeps the reference.
    public BlockGroupEntity(EntityType<? extends BlockGroupEntity> type, Level level) {
        super(type, level);
        server = level instanceof ServerLevel serverLevel
                ? new EntityAdapter(this, serverLevel, this::createPiece, this::seatOf)
                : null;
    }

    /** The type {@code zarith:block_group}. Either side, once entity types are registered. */
    public static EntityType<BlockGroupEntity> defaultType() {
        return Zarith.groupType();
    }

    /** The groups whose bounds reach into a box; the game's own lookups miss large ones. Server thread. */
    public static List<BlockGroupEntity> intersecting(ServerLevel level, AABB box) {
        return Levels.of(level).intersecting(Convert.toCore(box)).stream()
                .map(group -> ((EntityAdapter) group.entity()).entity())
                .toList();
    }

    /**
     * Gives the pose within a tick: on a client the one being drawn, on the server one between the last two ticks. Each
     * side's main thread.
     *
     * @param partialTick from 0 to 1
     * @return false, with both arguments untouched, while the group is not {@linkplain #isActive active}
     */
    public final boolean renderPose(float partialTick, Vector3d origin, Quaterniond rotation) {
        Pose pose = poseAt(partialTick);
        if (pose != null) {
            Rotation turn = pose.rotation();
            origin.set(pose.origin().x(), pose.origin().y(), pose.origin().z());
            rotation.set(turn.x(), turn.y(), turn.z(), turn.w());
        }
        return pose != null;
    }

    /**
     * Whether the group's blocks are there. On a client they arrive after the entity. On the server they are missing if
     * the save is damaged or the native library did not load; the save is then kept as it is. Each side's main thread.
     */
    public final boolean isActive() {
        return poseAt(1) != null;
    }

    private @Nullable Pose poseAt(float partialTick) {
        if (server == null) {
            return ClientSide.get().renderPose(getId(), partialTick);
        }
        return group().isActive() ? group().renderPose(partialTick) : null;
    }

    /** Whether to leave out faces between two soft blocks, as within a tree's crown. Asked on both sides. */
    public boolean cullsInnerSoft() {
        return false;
    }

    /** Moves the group. Call it each tick to drive a lift or a door; clients glide between the poses. Server thread. */
    public final void driveTo(Vec3 origin, Quaterniondc rotation) {
        group().setPose(Convert.toCore(origin, rotation));
    }

    /** Moves the group at once: clients draw nothing in between. Server thread. */
    public final void jumpTo(Vec3 origin, Quaterniondc rotation) {
        group().teleport(Convert.toCore(origin, rotation));
    }

    /** Where a point of the grid is in the world. Server thread. */
    public final Vec3 toWorld(Vec3 gridPoint) {
        return Convert.toGame(group().pose().toWorld(Convert.toCore(gridPoint)));
    }

    /** Where a point of the world is in the grid. Server thread. */
    public final Vec3 toGrid(Vec3 worldPoint) {
        return Convert.toGame(group().pose().toLocal(Convert.toCore(worldPoint)));
    }

    /** Whether physics moves the group. Server thread. */
    public final boolean isSimulated() {
        return group().isActive() && group().body().isSimulated();
    }

    /**
     * Hands the group to physics, which continues its last motion, or takes it back. A group that is not simulated
     * stays where it is put, shoves simulated ones, and never splits. Server thread.
     *
     * @throws IllegalStateException if it is to be simulated, but is more than 512 blocks across
     */
    public final void setSimulated(boolean simulated) {
        group().body().setSimulated(simulated);
    }

    /** Whether the group is simulated and at rest. Server thread. */
    public final boolean isAsleep() {
        return group().isActive() && group().body().isAsleep();
    }

    /** Wakes the group, or stops it where it is, even in the air, until something wakes it. Server thread. */
    public final void setAsleep(boolean asleep) {
        group().body().setAsleep(asleep);
    }

    /** The mass in kilograms. Server thread. */
    public final double mass() {
        return group().isActive() ? group().body().mass().kilograms() : 0;
    }

    /** Where the centre of mass is in the world. Server thread. */
    public final Vec3 centreOfMass() {
        return group().isActive() ? toWorld(Convert.toGame(group().body().mass().centre())) : position();
    }

    /** Of the centre of mass, in m/s. A driven group gives its move of the last tick. Server thread. */
    public final Vec3 linearVelocity() {
        return group().isActive() ? Convert.toGame(group().body().velocity().linear()) : Vec3.ZERO;
    }

    /** About the centre of mass, in rad/s. Server thread. */
    public final Vec3 angularVelocity() {
        return group().isActive() ? Convert.toGame(group().body().velocity().angular()) : Vec3.ZERO;
    }

    /** Sets the {@link #linearVelocity} and the {@link #angularVelocity}, and wakes the group. Server thread. */
    public final void setGroupVelocity(Vec3 linear, Vec3 angular) {
        group().body().setVelocity(Convert.toCore(linear), Convert.toCore(angular));
    }

    /** Strikes the group at its centre of mass, in newton seconds. Server thread. */
    public final void applyImpulse(Vec3 impulse) {
        group().body().applyImpulse(Convert.toCore(impulse), null);
    }

    /** Strikes the group at a point of the world, or at the nearest one within its bounds. Server thread. */
    public final void applyImpulse(Vec3 impulse, Vec3 worldPoint) {
        group().body().applyImpulse(Convert.toCore(impulse), Convert.toCore(worldPoint));
    }

    /** Pulls on the centre of mass for one tick, in newtons. Forces add up. Server thread. */
    public final void applyForce(Vec3 force) {
        group().body().applyForce(Convert.toCore(force), null);
    }

    /** Pulls for one tick on a point of the world, or on the nearest one within the bounds. Server thread. */
    public final void applyForce(Vec3 force, Vec3 worldPoint) {
        group().body().applyForce(Convert.toCore(force), Convert.toCore(worldPoint));
    }

    /** Scales gravity and buoyancy, from -16 to 16. It is 1 whenever the simulation takes over. Server thread. */
    public final void setGravityScale(double scale) {
        group().body().setGravityScale(scale);
    }

    /** Sets the friction, from 0 to 4. It is 0.6 whenever the simulation takes over. Server thread. */
    public final void setFriction(double coefficient) {
        group().body().setFriction(coefficient);
    }

    /** The player whose command made the group, or whom {@link #setOwnerId} named. Server thread. */
    public final @Nullable UUID ownerId() {
        return group().isActive() ? group().body().owner() : null;
    }

    /** Sets the owner, whom saves and pieces keep. Zarith gives an owner no rights. Server thread. */
    public final void setOwnerId(@Nullable UUID player) {
        group().body().setOwner(player);
    }

    /**
     * Makes the entity for a part that has come off, by default one of {@linkplain #defaultType Zarith's own type}. The
     * largest part stays with this entity. Zarith gives the new one its blocks, their data, the motion and the owner,
     * and adds it to the level. Do not edit the group here.
     *
     * @return a newly made entity of this level, or null to leave all parts attached
     */
    protected @Nullable BlockGroupEntity createPiece() {
        return new BlockGroupEntity(defaultType(), level());
    }

    /** Asked on the server before an explosion breaks the block at a grid position. By default it may. */
    public boolean breaksInExplosion(Explosion explosion, BlockPos position, BlockState state) {
        return true;
    }

    /** Sets whether entities collide with the group. Server thread. */
    public final void setSolid(boolean solid) {
        group().setSolid(solid);
    }

    /** How many blocks the group has. Each side's main thread. */
    public final int blockCount() {
        return server == null ? ClientSide.get().blockCount(getId()) : group().blockCount();
    }

    /** The block at a grid position, or air. Server thread. */
    public final BlockState getBlock(BlockPos position) {
        Block block = group().block(Convert.toCore(position));
        return block == null
                ? Blocks.AIR.defaultBlockState()
                : net.minecraft.world.level.block.Block.stateById(block.state());
    }

    /** A copy of the block entity data at a grid position, if there is any. Server thread. */
    public final @Nullable CompoundTag getBlockData(BlockPos position) {
        Block block = group().block(Convert.toCore(position));
        return block == null ? null : BlockData.decode(block.data());
    }

    /** Puts a block at a grid position. Air removes it; another state of it keeps its data. Server thread. */
    public final void setBlock(BlockPos position, BlockState state) {
        setBlock(position, state, null);
    }

    /** Puts a block with its block entity's data. Nothing drops, and no neighbour is updated. Server thread. */
    public final void setBlock(BlockPos position, BlockState state, @Nullable CompoundTag data) {
        if (state.isAir()) {
            removeBlock(position);
        } else {
            group().setBlock(Convert.toCore(position), BlockData.block(server().level(), state, data));
        }
    }

    /**
     * Removes a block with no drop and no sound. A group that ends a tick with no block is discarded. Server thread.
     *
     * @return whether there was one
     */
    public final boolean removeBlock(BlockPos position) {
        return group().removeBlock(Convert.toCore(position));
    }

    /**
     * Where a passenger sits, in the grid. It is asked each tick, and clients are told when it changes. Entities mount
     * with {@code startRiding}; override {@code canAddPassenger} to take more than one. Server thread.
     */
    protected Vec3 seatOf(Entity passenger) {
        return Convert.toGame(group().defaultSeat());
    }

    private EntityAdapter server() {
        if (server == null) {
            throw new IllegalStateException("only the server can do that with a block group");
        }
        return server;
    }

    private ServerGroup group() {
        return server().group();
    }

    /** Leaves out the game's base tick, which would search the whole bounding box for fluids. */
    @Override
    public void tick() {
        firstTick = false;
        if (server != null) {
            group().tick();
        } else {
            setBoundingBox(makeBoundingBox());
        }
    }

    /** A client may lack the chunk that the entity stands in, and its passengers would then not tick either. */
    @Override
    public boolean isAlwaysTicking() {
        return level().isClientSide();
    }

    @Override
    public @Nullable InterpolationHandler getInterpolation() {
        return level().isClientSide() ? new OwnPlayback(this) : null;
    }

    /** Every way of moving an entity ends here. So does Entity's constructor, before {@code server} is set. */
    @Override
    public void setPos(double x, double y, double z) {
        super.setPos(x, y, z);
        if (server != null) {
            server.group().entityMoved();
        }
    }

    @Override
    protected void defineSynchedData(SynchedEntityData.Builder builder) {}

    @Override
    protected void readAdditionalSaveData(ValueInput input) {
        if (server != null) {
            input.read(SAVE_KEY, Codec.BYTE_BUFFER).ifPresent(saved -> group().load(Convert.toBytes(saved)));
        }
    }

    @Override
    protected void addAdditionalSaveData(ValueOutput output) {
        if (server != null) {
            output.store(SAVE_KEY, Codec.BYTE_BUFFER, ByteBuffer.wrap(group().save()));
        }
    }

    @Override
    public Vec3 getPassengerRidingPosition(Entity passenger) {
        if (server != null) {
            return isActive() ? toWorld(seatOf(passenger)) : position();
        }
        var seat = ClientSide.get().seat(getId(), passenger.getId());
        // Until the seat has arrived, the passenger stays where it is.
        return seat == null
                ? passenger.position().add(passenger.getVehicleAttachmentPoint(this))
                : Convert.toGame(seat);
    }

    /** The passenger stands up where it sat, even if the seat is gone. The game would put it on top of the bounds. */
    @Override
    public Vec3 getDismountLocationForPassenger(LivingEntity passenger) {
        return passenger.position().add(passenger.getVehicleAttachmentPoint(this));
    }

    /** The game would lift the passengers of a removed vehicle to its height, which may be halfway up a mast. */
    @Override
    public void remove(RemovalReason reason) {
        if (server != null && reason.shouldDestroy()) {
            ejectPassengers();
        }
        super.remove(reason);
    }

    @Override
    public void startSeenByPlayer(ServerPlayer player) {
        group().startTracking(new PlayerAdapter(player, server().level()));
    }

    @Override
    public void stopSeenByPlayer(ServerPlayer player) {
        group().stopTracking(new PlayerAdapter(player, server().level()));
    }

    @Override
    public void onRemoval(RemovalReason reason) {
        if (server != null) {
            group().removed(reason.shouldDestroy());
        }
    }

    /** Entity's constructor calls this too, before {@code server} is set. */
    @Override
    protected AABB makeBoundingBox(Vec3 position) {
        WorldBox drawn = level().isClientSide() ? ClientSide.get().bounds(getId()) : null;
        AABB box = server != null ? server.boxAt(position) : drawn == null ? null : Convert.toGame(drawn);
        return box == null ? super.makeBoundingBox(position) : box;
    }

    /** Zarith watches for the void itself, and keeps a copy of what falls into it. */
    @Override
    protected void onBelowWorld() {}

    @Override
    public boolean hurtServer(ServerLevel level, DamageSource source, float damage) {
        return false;
    }

    @Override
    public boolean isAttackable() {
        return false;
    }

    /** Zarith blasts groups itself. The game would cast about eight rays for each cubic block of the bounding box. */
    @Override
    public boolean ignoreExplosion(Explosion explosion) {
        return true;
    }

    @Override
    public boolean isIgnoringBlockTriggers() {
        return true;
    }

    @Override
    public PushReaction getPistonPushReaction() {
        return PushReaction.IGNORE;
    }

    @Override
    public boolean canUsePortal(boolean ignorePassenger) {
        return false;
    }

    /** If this were true, the group would leave the world when its only rider logs out. */
    @Override
    public boolean hasExactlyOnePlayerPassenger() {
        return false;
    }
}
