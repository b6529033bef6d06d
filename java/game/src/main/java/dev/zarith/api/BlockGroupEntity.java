package dev.zarith.api;

import dev.zarith.core.bridge.NativeBody;
import dev.zarith.core.math.Pose;
import dev.zarith.core.math.Rotation;
import dev.zarith.core.math.WorldBox;
import dev.zarith.core.server.group.ServerGroup;
import dev.zarith.core.server.level.ModAccess;
import dev.zarith.game.ClientSide;
import dev.zarith.game.Convert;
import dev.zarith.game.OwnPlayback;
import dev.zarith.game.Zarith;
import dev.zarith.game.plots.PlotLevel;
import dev.zarith.game.server.EntityAdapter;
import dev.zarith.game.server.Levels;
import dev.zarith.game.server.PlayerAdapter;
import java.util.List;
import java.util.UUID;
import net.minecraft.core.BlockPos;
import net.minecraft.network.syncher.SynchedEntityData;
import net.minecraft.server.level.ServerLevel;
import net.minecraft.server.level.ServerPlayer;
import net.minecraft.world.damagesource.DamageSource;
import net.minecraft.world.entity.Entity;
import net.minecraft.world.entity.EntityType;
import net.minecraft.world.entity.InterpolationHandler;
import net.minecraft.world.entity.LivingEntity;
import net.minecraft.world.entity.MobCategory;
import net.minecraft.world.level.Explosion;
import net.minecraft.world.level.Level;
import net.minecraft.world.level.block.Mirror;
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
 * The entity of a group: a grid of blocks that moves as one rigid body. Make one with {@link BlockGroupBuilder}, edit
 * it through {@link #blocks}, and move it with {@link #driveTo} or through its {@link #body}.
 *
 * <p>The entity stands in the middle of the blocks. Moving it on the server, as {@code /tp} does, takes them along at
 * the end of the tick.
 *
 * <p>A subclass registers a type from {@link #typeBuilder}, with a {@link BlockGroupRenderer}. It saves and syncs its
 * own fields as any entity does; Zarith sees to the blocks. It calls {@code super} when it overrides any other method
 * of {@link Entity} that returns nothing.
 *
 * <p><b>Side and thread:</b> the entity exists on both sides, and belongs to each one's main thread. A method marked
 * <em>server only</em> throws {@link IllegalStateException} on a client. So does any of these methods on a server's
 * other threads; a client's other threads see a group that is not {@linkplain #isActive active}.
 */
public class BlockGroupEntity extends Entity {
    /** The game also limits tracking to the view distance, which is at most this. */
    private static final int TRACKING_CHUNKS = 32;
    /** Poses travel on our own channel, so the game's position packets can be rare. */
    private static final int POSITION_INTERVAL_TICKS = 20;

    static {
        EntityAdapter.findWith(BlockGroupEntity::server);
    }

    private final @Nullable EntityAdapter server;

    /** Fits {@link #typeBuilder}. The group has no blocks until it is spawned or loaded. */
    @SuppressWarnings("this-escape") // The adapter only keeps the reference.
    public BlockGroupEntity(EntityType<? extends BlockGroupEntity> type, Level level) {
        super(type, level);
        server = level instanceof ServerLevel serverLevel
                ? new EntityAdapter(this, serverLevel, this::createPiece, this::seatOf)
                : null;
    }

    /** Starts the entity type of a subclass, with the settings that a group needs. Build and register it as usual. */
    public static <T extends BlockGroupEntity> EntityType.Builder<T> typeBuilder(EntityType.EntityFactory<T> factory) {
        return EntityType.Builder.of(factory, MobCategory.MISC)
                .sized(1, 1)
                .clientTrackingRange(TRACKING_CHUNKS)
                .updateInterval(POSITION_INTERVAL_TICKS)
                .fireImmune()
                .noSummon()
                .noLootTable();
    }

    /**
     * The type {@code zarith:block_group}.
     *
     * @throws IllegalStateException if it is not registered yet, as may be while mods start
     */
    public static EntityType<BlockGroupEntity> defaultType() {
        return Zarith.groupType();
    }

    /** False if Zarith's native library did not load, as on a platform that its jar lacks. Spawning then throws. */
    public static boolean isSupported(ServerLevel level) {
        return ModAccess.isSupported(Levels.of(level instanceof PlotLevel plots ? plots.host() : level));
    }

    /** The active groups whose bounds reach into a box. The game's own lookups miss large ones. */
    public static List<BlockGroupEntity> intersecting(ServerLevel level, AABB box) {
        if (level instanceof PlotLevel) {
            return List.of();
        }
        return Levels.of(level).intersecting(Convert.toCore(box)).stream()
                .map(EntityAdapter::entityOf)
                .toList();
    }

    /**
     * Whether the group's blocks are there. On a client they arrive after the entity. On the server they are missing
     * before the spawn and after removal or unloading. They are also missing if the save is damaged or the native
     * library did not load; the save is then kept as it is.
     */
    public final boolean isActive() {
        return server == null ? poseAt(1) != null : server.access().ask(ServerGroup::isActive);
    }

    /** How many blocks the group has. */
    public final int blockCount() {
        return server == null
                ? ClientSide.get().blockCount(getId())
                : server.access().ask(ServerGroup::blockCount);
    }

    /**
     * Ends the group for good, as a mod does that has put its blocks back into the world. Unlike {@link #discard}, it
     * leaves no copy in the journal for an operator to restore. Server only.
     */
    public final void discardWithoutCopy() {
        server().access().discard();
    }

    /** The group's blocks, to read on both sides and to edit on the server. */
    public final GroupBlocks blocks() {
        return new GroupBlocks(this);
    }

    /** The group's mass and motion. Server only. */
    public final GroupBody body() {
        return new GroupBody(server().access());
    }

    /** Where corner (0, 0, 0) of the grid is in the world. A client is about two ticks behind the server. */
    public final Vec3 origin() {
        return Convert.toGame(currentPose().origin());
    }

    /** How the grid is turned about its {@link #origin}. The quaternion is a copy, and yours to change. */
    public final Quaterniond rotation() {
        return copy(currentPose().rotation(), new Quaterniond());
    }

    /** Where a point of the grid is in the world. */
    public final Vec3 toWorld(Vec3 gridPoint) {
        return Convert.toGame(currentPose().toWorld(Convert.toCore(gridPoint)));
    }

    /** Where a point of the world is in the grid. */
    public final Vec3 toGrid(Vec3 worldPoint) {
        return Convert.toGame(currentPose().toLocal(Convert.toCore(worldPoint)));
    }

    /**
     * Gives the pose within a tick: on a client the one being drawn, on the server one between the last two ticks.
     *
     * @param partialTick from 0 to 1
     * @return false, with both arguments untouched, while the group is not {@linkplain #isActive active}
     */
    public final boolean renderPose(float partialTick, Vector3d origin, Quaterniond rotation) {
        if (!Float.isFinite(partialTick)) {
            throw new IllegalArgumentException("the partial tick must be from 0 to 1, not " + partialTick);
        }
        Pose pose = poseAt(partialTick);
        if (pose != null) {
            origin.set(pose.origin().x(), pose.origin().y(), pose.origin().z());
            copy(pose.rotation(), rotation);
        }
        return pose != null;
    }

    /** Moves the group. Call it each tick to drive a lift or a door; clients glide between the poses. Server only. */
    public final void driveTo(Vec3 origin, Quaterniondc rotation) {
        server().access().change(group -> group.setPose(Convert.toCore(origin, rotation)));
    }

    /** Moves the group at once: clients draw nothing in between. Server only. */
    public final void jumpTo(Vec3 origin, Quaterniondc rotation) {
        server().access().change(group -> group.teleport(Convert.toCore(origin, rotation)));
    }

    /** The player whose command made the group, or whom {@link #setOwnerId} named. Server only. */
    public final @Nullable UUID ownerId() {
        return server().access().<@Nullable UUID>askBody(NativeBody::owner, null);
    }

    /** Sets the owner, whom saves and pieces keep. A vehicle with a seat is then locked to others. Server only. */
    public final void setOwnerId(@Nullable UUID player) {
        server().access().changeBody(body -> body.setOwner(player));
        group().edited();
    }

    /** Called each tick on the server while the group is {@linkplain #isActive active}, before physics moves it. */
    protected void serverTick() {}

    /** Whether to leave out faces between two soft blocks, as within a tree's crown. Asked once, at the spawn. */
    public boolean cullsInnerSoft() {
        return false;
    }

    /** Asked on the server before an explosion breaks the block at a grid position. By default it may. */
    public boolean breaksInExplosion(Explosion explosion, BlockPos position, BlockState state) {
        return true;
    }

    /**
     * Asked on the server for the entity of a part that has come off, by default one of {@linkplain #defaultType
     * Zarith's own type}. The largest part stays with this entity. Zarith gives the new one its blocks, their data, the
     * motion and the owner, and adds it to the level. Do not edit the group here.
     *
     * @return a newly made entity of this level, or null to leave all parts attached
     */
    protected @Nullable BlockGroupEntity createPiece() {
        return new BlockGroupEntity(defaultType(), level());
    }

    /**
     * Asked each tick on the server: where a passenger sits, in the grid. By default that is a vehicle's seat, or else
     * the top of the group. Entities mount with {@code startRiding}; override {@code canAddPassenger} to take several.
     */
    protected Vec3 seatOf(Entity passenger) {
        return Convert.toGame(group().seating()
                .seatOf(
                        passenger.getId(),
                        getPassengers().stream().map(Entity::getId).toList()));
    }

    /** Leaves out the game's base tick, which would search the whole bounding box for fluids. */
    @Override
    public void tick() {
        firstTick = false;
        if (server == null) {
            setBoundingBox(makeBoundingBox());
            return;
        }
        if (isActive() && !group().membership().isFixed()) {
            serverTick();
        }
        group().tick();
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

    /** Reads a subclass's own fields. The blocks are loaded apart from this, so it need not call {@code super}. */
    @Override
    protected void readAdditionalSaveData(ValueInput input) {}

    /** Saves a subclass's own fields. The blocks are saved apart from this, so it need not call {@code super}. */
    @Override
    protected void addAdditionalSaveData(ValueOutput output) {}

    @Override
    public final void load(ValueInput input) {
        if (server != null) {
            server.ownTag().read(input);
        }
        super.load(input);
    }

    @Override
    public final void saveWithoutId(ValueOutput output) {
        super.saveWithoutId(output);
        if (server != null) {
            server.ownTag().write(output);
        }
    }

    /** The game makes a new entity for another dimension. It is the same group, and no copy. */
    @Override
    public void restoreFrom(Entity old) {
        super.restoreFrom(old);
        if (server != null) {
            group().membership().travelled();
        }
    }

    /** A group never rides: it would be saved inside another entity, or in a player's file. */
    @Override
    public boolean startRiding(Entity vehicle, boolean force, boolean sendsEvents) {
        return false;
    }

    /** A structure that is placed turned or mirrored does the same to the groups in it. */
    @Override
    public float rotate(net.minecraft.world.level.block.Rotation rotation) {
        if (server != null) {
            server.rotate(rotation);
        }
        return super.rotate(rotation);
    }

    @Override
    public float mirror(Mirror mirror) {
        if (server != null) {
            server.mirror(mirror);
        }
        return super.mirror(mirror);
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

    private Pose currentPose() {
        Pose pose = server == null ? poseAt(1) : server.access().ask(ServerGroup::pose);
        return pose == null ? new Pose(Convert.toCore(position()), Rotation.NONE) : pose;
    }

    private @Nullable Pose poseAt(float partialTick) {
        if (server == null) {
            return ClientSide.get().renderPose(getId(), partialTick);
        }
        return isActive() ? server.access().ask(group -> group.renderPose(partialTick)) : null;
    }

    private static Quaterniond copy(Rotation from, Quaterniond to) {
        return to.set(from.x(), from.y(), from.z(), from.w());
    }

    private EntityAdapter server() {
        if (server == null) {
            throw new IllegalStateException(
                    "only the server can do that with a block group; check level().isClientSide() first");
        }
        return server;
    }

    private ServerGroup group() {
        return server().group();
    }
}
