package dev.zarith.game.server;

import static dev.zarith.game.Convert.toGame;
import static net.minecraft.world.level.block.Block.stateById;

import dev.zarith.api.BlockBreakListener;
import dev.zarith.api.BlockGroupEntity;
import dev.zarith.core.bridge.generated.TrackingCalls.Passenger;
import dev.zarith.core.math.Pos;
import dev.zarith.core.math.Vec3;
import dev.zarith.core.math.WorldBox;
import dev.zarith.core.server.group.ServerGroup;
import dev.zarith.core.server.group.StructurePlacing;
import dev.zarith.core.server.level.ModAccess;
import dev.zarith.core.server.port.Block;
import dev.zarith.core.server.port.EntityPort;
import dev.zarith.core.server.port.ExplosionPort;
import dev.zarith.core.server.port.PlayerPort;
import dev.zarith.game.Channel;
import dev.zarith.game.Convert;
import java.util.List;
import java.util.Objects;
import java.util.UUID;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.Supplier;
import net.minecraft.network.chat.Component;
import net.minecraft.server.level.ServerLevel;
import net.minecraft.server.level.ServerPlayer;
import net.minecraft.server.level.TicketType;
import net.minecraft.world.entity.Entity;
import net.minecraft.world.level.block.Mirror;
import net.minecraft.world.level.block.Rotation;
import net.minecraft.world.phys.AABB;
import org.jspecify.annotations.Nullable;

/** The server's part of a {@link BlockGroupEntity}, which its API does not show. */
public final class EntityAdapter implements EntityPort {
    private static final List<BlockBreakListener> BREAK_LISTENERS = new CopyOnWriteArrayList<>();
    /** Loads a chunk's entities without ticking them, for 60 ticks. It is never saved, so it needs no name. */
    private static final TicketType IN_SIGHT = new TicketType(60, TicketType.FLAG_LOADING);

    /** Entities tick only in a chunk that tickets both simulate and load. */
    private static final TicketType RIDDEN = new TicketType(20, TicketType.FLAG_LOADING | TicketType.FLAG_SIMULATION);

    /** The least radius with which a ticket makes the entities of its own chunk tick. */
    static final int TICKING_RADIUS = 2;

    private static volatile @Nullable Function<BlockGroupEntity, EntityAdapter> finder;

    private final BlockGroupEntity entity;
    private final ServerLevel level;
    private final ServerGroup group;
    private final ModAccess access;
    private final EntityTag ownTag;
    private final StructurePlacing placing;
    private final Supplier<@Nullable BlockGroupEntity> pieceMaker;
    private final Function<Entity, net.minecraft.world.phys.Vec3> seats;
    /** The bounding box as seen from the entity's position. */
    private @Nullable AABB extent;

    private Consumer<ServerPlayer> review = _ -> {};

    /** {@code pieceMaker} and {@code seats} call the entity's protected methods. */
    public EntityAdapter(
            BlockGroupEntity entity,
            ServerLevel level,
            Supplier<@Nullable BlockGroupEntity> pieceMaker,
            Function<Entity, net.minecraft.world.phys.Vec3> seats) {
        this.seats = seats;
        this.pieceMaker = pieceMaker;
        this.entity = entity;
        this.level = level;
        group = new ServerGroup(this, () -> Levels.of(level));
        ownTag = new EntityTag(entity, level, group);
        placing = new StructurePlacing(group);
        access = new ModAccess(group, () -> level.getServer().isSameThread());
    }

    /** The entity's class hands over the way to its private field, which a getter would show to every mod. */
    public static void findWith(Function<BlockGroupEntity, EntityAdapter> privateField) {
        finder = privateField;
    }

    /** Throws for an entity on a client. */
    public static EntityAdapter of(BlockGroupEntity entity) {
        return Objects.requireNonNull(finder).apply(entity);
    }

    public static BlockGroupEntity entityOf(ServerGroup group) {
        return ((EntityAdapter) group.entity()).entity();
    }

    public static void listen(BlockBreakListener listener) {
        BREAK_LISTENERS.add(listener);
    }

    public BlockGroupEntity entity() {
        return entity;
    }

    public ServerLevel level() {
        return level;
    }

    public ServerGroup group() {
        return group;
    }

    /** The group, for calls that come from other mods. */
    public ModAccess access() {
        return access;
    }

    public EntityTag ownTag() {
        return ownTag;
    }

    /** For when the game is about to add the entity. If a mod does that on another thread, its first tick decides. */
    public boolean join() {
        return !level.getServer().isSameThread() || group.membership().join();
    }

    /** The game calls these on the entities of a structure that it places. */
    public void rotate(Rotation rotation) {
        placing.turn(StateAdapter.QUARTER_TURNS.indexOf(rotation));
    }

    public void mirror(Mirror mirror) {
        if (mirror != Mirror.NONE) {
            placing.mirror(mirror == Mirror.FRONT_BACK);
        }
    }

    /** Null until the group has placed the entity. */
    public @Nullable AABB boxAt(net.minecraft.world.phys.Vec3 position) {
        return extent == null ? null : extent.move(position);
    }

    /** The game's tracker for this entity hands over the way to make it think again about one player. */
    public void reviewPairingWith(Consumer<ServerPlayer> updatePlayer) {
        review = updatePlayer;
    }

    public boolean pairsWith(ServerPlayer player) {
        return group.isShownTo(new PlayerAdapter(player, level));
    }

    @Override
    public int id() {
        return entity.getId();
    }

    @Override
    public UUID uuid() {
        return entity.getUUID();
    }

    @Override
    public Vec3 position() {
        return Convert.toCore(entity.position());
    }

    @Override
    public String type() {
        return ownTag.type();
    }

    @Override
    public boolean lacksType() {
        return ownTag.lacksType();
    }

    @Override
    public boolean isSaved() {
        return entity.getType().canSerialize() && entity.shouldBeSaved();
    }

    @Override
    public String customName() {
        Component name = entity.getCustomName();
        return name == null ? "" : name.getString();
    }

    @Override
    public void setCustomName(String name) {
        entity.setCustomName(name.isEmpty() ? null : Component.literal(name));
    }

    @Override
    public byte[] tag() {
        return ownTag.toRecord();
    }

    @Override
    public void loadTag(byte[] tag) {
        ownTag.loadRecord(tag);
    }

    @Override
    public byte[] fields() {
        return ownTag.toFields();
    }

    @Override
    public void loadFields(byte[] fields) {
        ownTag.loadRecord(fields);
    }

    @Override
    public void moveTo(Vec3 position, WorldBox bounds) {
        extent = toGame(bounds).move(-position.x(), -position.y(), -position.z());
        entity.setPos(toGame(position));
    }

    @Override
    public void setBounds(WorldBox bounds) {
        Vec3 position = position();
        extent = toGame(bounds).move(-position.x(), -position.y(), -position.z());
        entity.setBoundingBox(toGame(bounds));
    }

    @Override
    public boolean addToLevel() {
        return level.addFreshEntity(entity);
    }

    @Override
    public boolean isInLevel() {
        return entity.equals(level.getEntity(id()));
    }

    @Override
    public void discard() {
        entity.discard();
    }

    @Override
    public void withdraw() {
        entity.ejectPassengers();
        entity.setRemoved(Entity.RemovalReason.UNLOADED_TO_CHUNK);
    }

    @Override
    public void sendToTrackers(byte[] payload) {
        Channel.toTrackers(entity, payload);
    }

    @Override
    public boolean mayBreak(PlayerPort breaker, Pos cell, int state) {
        ServerPlayer player = ((PlayerAdapter) breaker).player();
        return BREAK_LISTENERS.stream().allMatch(one -> one.mayBreak(player, entity, toGame(cell), stateById(state)));
    }

    @Override
    public boolean mayBlast(ExplosionPort blast, Pos cell, int state) {
        return entity.breaksInExplosion(((ExplosionAdapter) blast).explosion(), toGame(cell), stateById(state));
    }

    @Override
    public @Nullable EntityPort newPiece() {
        BlockGroupEntity piece = pieceMaker.get();
        return piece == null ? null : of(piece);
    }

    @Override
    public void broken(PlayerPort breaker, Pos cell, Block block) {
        ServerPlayer player = ((PlayerAdapter) breaker).player();
        BREAK_LISTENERS.forEach(one -> one.onBroken(player, entity, toGame(cell), stateById(block.state())));
    }

    @Override
    public void reviewPairing(PlayerPort player) {
        // The tracker of an entity that has left would never unpair it.
        if (isInLevel()) {
            review.accept(((PlayerAdapter) player).player());
        }
    }

    @Override
    public boolean hidesFrom(PlayerPort player) {
        return !entity.broadcastToPlayer(((PlayerAdapter) player).player());
    }

    @Override
    public void keepLoaded() {
        level.getChunkSource().addTicketWithRadius(IN_SIGHT, entity.chunkPosition(), 0);
    }

    @Override
    public void keepTicking() {
        level.getChunkSource().addTicketWithRadius(RIDDEN, entity.chunkPosition(), TICKING_RADIUS);
    }

    @Override
    public @Nullable String nameTag() {
        Component name = entity.isCustomNameVisible() ? entity.getCustomName() : null;
        return name == null ? null : name.getString();
    }

    @Override
    public List<Passenger> passengers() {
        return !entity.isVehicle()
                ? List.of()
                : entity.getPassengers().stream()
                        .map(rider -> new Passenger(rider.getId(), Convert.toCore(seats.apply(rider))))
                        .toList();
    }

    @Override
    public void mount(PlayerPort player) {
        ((PlayerAdapter) player).player().startRiding(entity);
    }

    @Override
    public void addPassenger(PlayerPort player) {
        ((PlayerAdapter) player).player().startRiding(entity, true, true);
    }

    @Override
    public void dismount(int passenger) {
        entity.getPassengers().stream()
                .filter(rider -> rider.getId() == passenger)
                .forEach(Entity::stopRiding);
    }

    @Override
    public void dismountAll() {
        entity.ejectPassengers();
    }
}
