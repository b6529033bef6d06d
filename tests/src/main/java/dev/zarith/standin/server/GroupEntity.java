package dev.zarith.standin.server;

import dev.zarith.core.block.BlockList;
import dev.zarith.core.bridge.generated.TrackingCalls.Passenger;
import dev.zarith.core.constants.GroupFlags;
import dev.zarith.core.math.Pos;
import dev.zarith.core.math.Pose;
import dev.zarith.core.math.Vec3;
import dev.zarith.core.math.WorldBox;
import dev.zarith.core.server.group.ServerGroup;
import dev.zarith.core.server.port.Block;
import dev.zarith.core.server.port.EntityPort;
import dev.zarith.core.server.port.ExplosionPort;
import dev.zarith.core.server.port.PlayerPort;
import dev.zarith.standin.entity.Entity;
import dev.zarith.standin.entity.Kind;
import dev.zarith.standin.world.ChunkPos;
import dev.zarith.standin.world.EntityNbt;
import dev.zarith.standin.world.SavedEntity;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.function.Predicate;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** The entity of a group. A mod's type is another {@link Kind}, with a subclass or with other values in the fields. */
public class GroupEntity extends Entity implements EntityPort {
    /** The field that holds what {@link ServerGroup#save} gave. */
    public static final String SAVE = "zarith:group";

    public static final String MARK = "zarith:mark";

    /** The field that holds the type and the fields of a missing mod's entity, for which this one stands in. */
    private static final String MISSING = "zarith:missing";

    private static final String NAME = "CustomName";

    /** Each block that a player has mined, in words. */
    public final List<String> broken = new ArrayList<>();

    public Predicate<Pos> breakListener = _ -> true;
    public Predicate<Pos> blastListener = _ -> true;
    public Supplier<@Nullable GroupEntity> pieceMaker;
    public boolean isHidden;
    public @Nullable String name;

    /** A seat in the grid for each passenger, in place of the one seat that a group has by default. */
    public List<Vec3> seats = List.of();

    /** The box that Zarith last gave it. */
    public @Nullable WorldBox bounds;

    /** How often Zarith has asked about it or moved it, asked for its chunk to stay, and asked for it to tick. */
    public int visits;

    public int tickets;
    public int keptTicks;

    /** How often Zarith has set its position in the level. On NeoForge each renews its chunk's ticket. */
    public int moves;

    private final Level level;
    private final ServerGroup group;
    private @Nullable SavedEntity missing;

    private boolean omitsBlocks;

    public GroupEntity(Level level) {
        this(level, Kind.GROUP);
    }

    @SuppressWarnings("this-escape") // The group only keeps the reference.
    public GroupEntity(Level level, Kind kind) {
        super(kind, level, level.server.setup.nextId(), level.server.setup.nextUuid());
        this.level = level;
        pieceMaker = () -> new GroupEntity(level);
        group = new ServerGroup(this, level::groups);
    }

    public static GroupEntity of(ServerGroup group) {
        return (GroupEntity) group.entity();
    }

    public static ServerGroup groupOf(EntityPort entity) {
        return ((GroupEntity) entity).group;
    }

    /** Loads a group's save as a chunk would. */
    public static ServerGroup load(Level level, Vec3 position, byte[] save) {
        GroupEntity entity = new GroupEntity(level);
        entity.group.load(save);
        return level.add(entity, position).group;
    }

    public final Level level() {
        return level;
    }

    public final ServerGroup group() {
        return group;
    }

    /** Gives it blocks as {@link BlockStates#parse} reads them, and adds it to its level, driven and solid. */
    public final ServerGroup spawn(Pose pose, Map<Pos, String> contents) {
        return spawn(pose, contents, GroupFlags.SOLID);
    }

    public final ServerGroup spawn(Pose pose, Map<Pos, String> contents, int flags) {
        BlockList blocks = new BlockList();
        Map<Pos, byte[]> data = new HashMap<>();
        // Some maps have another order in each run.
        contents.entrySet().stream()
                .sorted(Map.Entry.comparingByKey(
                        Comparator.comparingInt(Pos::y).thenComparingInt(Pos::z).thenComparingInt(Pos::x)))
                .forEach(entry -> {
                    Block block = level.states().parse(entry.getValue());
                    blocks.add(entry.getKey(), block.state());
                    data.compute(entry.getKey(), (_, _) -> block.data());
                });
        group.build(blocks, data, pose, flags);
        addToLevel();
        return group;
    }

    /** As {@code /tp} to another dimension does, with a new entity. */
    public final GroupEntity travel(Level destination, Vec3 position) {
        GroupEntity next = (GroupEntity) destination.port().storage().newEntity(kind.id());
        next.load(save());
        next.group.membership().travelled();
        level.entities.remove(this, false);
        return destination.add(next, position);
    }

    /** Those whom the game has paired with it. */
    public final List<ServerPlayer> trackers() {
        return level.tracker.watchers(this);
    }

    @Override
    protected void tick() {
        group.tick();
    }

    @Override
    public void place(Vec3 next) {
        super.place(next);
        group.entityMoved();
    }

    @Override
    public WorldBox box() {
        return bounds == null ? super.box() : bounds;
    }

    @Override
    public void removed(boolean isDestroyed) {
        super.removed(isDestroyed);
        group.removed(isDestroyed);
    }

    @Override
    protected void saveFields(Map<String, Object> fields) {
        fields.put(SAVE, omitsBlocks ? new byte[0] : group.save());
        fields.compute(MARK, (_, _) -> group.membership().savedMark());
        fields.compute(MISSING, (_, _) -> missing);
        fields.compute(NAME, (_, _) -> name);
    }

    @Override
    protected void loadFields(SavedEntity saved) {
        group.load(saved.field(SAVE, byte[].class));
        if (saved.fields().get(MARK) instanceof byte[] mark) {
            group.membership().loadMark(mark);
        }
        missing = (SavedEntity) saved.fields().get(MISSING);
        name = (String) saved.fields().get(NAME);
    }

    @Override
    protected int seatCount() {
        return Math.max(1, seats.size());
    }

    @Override
    protected Vec3 seatOf(Entity passenger) {
        return group.isActive() ? group.pose().toWorld(gridSeat(passenger)) : feet();
    }

    @Override
    public Vec3 position() {
        visits++;
        return feet();
    }

    @Override
    public String type() {
        return missing == null ? kind.id() : missing.type();
    }

    @Override
    public boolean lacksType() {
        return missing != null;
    }

    @Override
    public boolean isSaved() {
        return true;
    }

    @Override
    public String customName() {
        return Objects.requireNonNullElse(name, "");
    }

    @Override
    public void setCustomName(String next) {
        name = next.isEmpty() ? null : next;
    }

    @Override
    public byte[] tag() {
        SavedEntity saved = save();
        Map<String, Object> fields = new HashMap<>(missing == null ? Map.of() : missing.fields());
        fields.putAll(saved.fields());
        fields.keySet().removeAll(Set.of(MARK, MISSING));
        return EntityNbt.write(saved.as(type(), fields));
    }

    @Override
    public byte[] fields() {
        omitsBlocks = true;
        try {
            return tag();
        } finally {
            omitsBlocks = false;
        }
    }

    @Override
    public void loadFields(byte[] fields) {
        SavedEntity other = EntityNbt.read(fields);
        loadRecord(new SavedEntity(other.type(), uuid(), Vec3.ZERO, Vec3.ZERO, other.yaw(), other.fields()));
    }

    @Override
    public void loadTag(byte[] tag) {
        loadRecord(EntityNbt.read(tag));
    }

    private void loadRecord(SavedEntity saved) {
        load(saved);
        if (!saved.type().equals(kind.id())) {
            Map<String, Object> fields = new HashMap<>(saved.fields());
            fields.keySet().removeAll(save().fields().keySet());
            missing = saved.as(saved.type(), fields);
        }
    }

    @Override
    public void moveTo(Vec3 position, WorldBox box) {
        if (isInLevel()) {
            level.chunks.requireLoaded(position);
            moves++;
        }
        bounds = box;
        place(position);
    }

    @Override
    public void setBounds(WorldBox box) {
        bounds = box;
    }

    @Override
    public boolean addToLevel() {
        return level.entities.add(this);
    }

    @Override
    public boolean isInLevel() {
        visits++;
        return level.entities.find(id()) != null;
    }

    @Override
    public void discard() {
        level.entities.remove(this, true);
    }

    @Override
    public void withdraw() {
        level.entities.remove(this, false);
    }

    @Override
    public boolean mayBreak(PlayerPort player, Pos position, int state) {
        return breakListener.test(position);
    }

    @Override
    public void broken(PlayerPort player, Pos position, Block block) {
        broken.add(level.states().describe(block) + " at " + position);
    }

    @Override
    public boolean mayBlast(ExplosionPort explosion, Pos position, int state) {
        return blastListener.test(position);
    }

    @Override
    public @Nullable EntityPort newPiece() {
        return pieceMaker.get();
    }

    @Override
    public void sendToTrackers(byte[] payload) {
        level.server.setup.toTrackers.accept(this, payload);
    }

    @Override
    public void reviewPairing(PlayerPort player) {
        level.tracker.review(this, ((PlayerAdapter) player).entity());
    }

    @Override
    public boolean hidesFrom(PlayerPort player) {
        return isHidden;
    }

    @Override
    public void keepLoaded() {
        tickets++;
        level.chunks.keepLoaded(ChunkPos.of(feet()), 60);
    }

    @Override
    public void keepTicking() {
        keptTicks++;
        level.chunks.keepTicking(ChunkPos.of(feet()), 20);
    }

    @Override
    public @Nullable String nameTag() {
        return name;
    }

    @Override
    public List<Passenger> passengers() {
        return riders().stream()
                .map(rider -> new Passenger(rider.id(), gridSeat(rider)))
                .toList();
    }

    @Override
    public void mount(PlayerPort player) {
        ((PlayerAdapter) player).entity().tryToRide(this);
    }

    @Override
    public void addPassenger(PlayerPort player) {
        ServerPlayer passenger = ((PlayerAdapter) player).entity();
        if (!equals(passenger.mount())) {
            passenger.ride(this);
        }
    }

    @Override
    public void dismount(int passenger) {
        riders().stream().filter(rider -> rider.id() == passenger).findAny().ifPresent(Entity::dismount);
    }

    @Override
    public void dismountAll() {
        ejectPassengers();
    }

    private Vec3 gridSeat(Entity passenger) {
        List<Integer> all = riders().stream().map(Entity::id).toList();
        return seats.isEmpty() ? group.seating().seatOf(passenger.id(), all) : seats.get(riders().indexOf(passenger));
    }
}
