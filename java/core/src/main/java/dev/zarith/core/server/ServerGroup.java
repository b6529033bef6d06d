package dev.zarith.core.server;

import dev.zarith.core.block.BlockList;
import dev.zarith.core.bridge.BridgeException;
import dev.zarith.core.bridge.NativeBody;
import dev.zarith.core.bridge.NativeBuilds.Contents;
import dev.zarith.core.bridge.NativeBuilds.Found;
import dev.zarith.core.bridge.NativeServer;
import dev.zarith.core.math.GridBox;
import dev.zarith.core.math.Pos;
import dev.zarith.core.math.Pose;
import dev.zarith.core.math.Vec3;
import dev.zarith.core.math.WorldBox;
import dev.zarith.core.server.port.Block;
import dev.zarith.core.server.port.EntityPort;
import dev.zarith.core.server.port.PlayerPort;
import dev.zarith.core.text.Message;
import dev.zarith.core.text.Refusal;
import dev.zarith.core.text.Text;
import java.lang.System.Logger.Level;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/**
 * The server's side of one group's entity. It holds the group either as saved bytes or in the native library, and goes
 * from the one to the other by itself: on first use, and when the entity leaves its level.
 *
 * <p>A group whose save cannot be loaded is inactive: it has no blocks, refuses edits, and saves the same bytes back.
 */
public final class ServerGroup {
    private static final byte[] NOTHING = {};
    private static final NativeServer.Summary NO_BLOCKS = new NativeServer.Summary(0, 0, null);

    private final EntityPort entity;
    private final Supplier<LevelGroups> groups;
    private Stage stage = Stage.STORED;
    private byte[] stored = NOTHING;
    private @Nullable Message fault;
    /** The entity's id when the group joined the index. */
    private int id;

    private boolean removed;
    private boolean isDestroyed;
    private boolean hasSaveFailed;
    /** Where we last put the entity. */
    private Vec3 anchor = Vec3.ZERO;

    private @Nullable WorldBox bounds;
    private NameAndPassengers manifest = new NameAndPassengers();

    public ServerGroup(EntityPort entity, Supplier<LevelGroups> groups) {
        this.entity = entity;
        this.groups = groups;
    }

    LevelGroups groups() {
        return groups.get();
    }

    public EntityPort entity() {
        return entity;
    }

    /** Takes what {@link #save} gave. A group in use keeps its blocks: {@code /data} hands an entity its own save. */
    public void load(byte[] save) {
        if (stage == Stage.INACTIVE && stored.length == 0) {
            // A subclass has asked about it too early, as in its constructor.
            release();
        }
        if (stage == Stage.STORED) {
            stored = save;
        }
    }

    /** Empty if the group has never had a block. */
    public byte[] save() {
        if (stage == Stage.ACTIVE) {
            try {
                stored = groups().saves().write(id, anchor);
                hasSaveFailed = false;
            } catch (RuntimeException failure) {
                // The game would drop an entity whose saving throws.
                if (!hasSaveFailed) {
                    LevelGroups.LOG.log(
                            Level.ERROR, "Cannot save group " + id + "; its previous save is kept", failure);
                }
                hasSaveFailed = true;
            }
        }
        return stored;
    }

    /** Gives a new entity its blocks, and moves it to them. Add it to its level within the same tick. */
    public void build(BlockList blocks, Map<Pos, byte[]> data, Pose pose, int flags) {
        checkNew();
        NativeServer server = groups().server();
        server.spawn(entity.id(), blocks, pose, flags);
        try {
            server.builds().setData(entity.id(), data);
        } catch (BridgeException refused) {
            server.despawn(entity.id());
            throw refused;
        }
        begin();
    }

    /** Call it when the entity ticks. */
    public void tick() {
        if (isActive()) {
            manifest.update(server().tracking(), id, entity);
        }
    }

    /** Call it when the entity's position has been set. The blocks follow at the end of the tick. */
    public void entityMoved() {
        if (stage == Stage.ACTIVE && !entity.position().equals(anchor)) {
            unsettle();
        }
    }

    /** Whether the game is to pair the entity with this player, in place of its own measure of distance. */
    public boolean isShownTo(PlayerPort player) {
        return isActive() && groups().sight().pairs(player.id(), id) && !entity.hidesFrom(player);
    }

    /** Where a passenger sits in the grid unless the entity says otherwise: on a vehicle's seat, or else on top. */
    public Vec3 defaultSeat() {
        Vec3 seat = new ServerVehicle(this).seat();
        if (seat != null) {
            return seat;
        }
        GridBox box = isActive() ? summary().bounds() : null;
        return box == null
                ? Vec3.ZERO
                : new Vec3((box.minX() + box.maxX()) / 2.0, box.maxY(), (box.minZ() + box.maxZ()) / 2.0);
    }

    public void startTracking(PlayerPort player) {
        if (isActive()) {
            groups().link().startTracking(player, id);
        }
    }

    public void stopTracking(PlayerPort player) {
        if (stage == Stage.ACTIVE) {
            server().stopTracking(player.id(), id);
        }
    }

    /** The entity has left its level. If it was {@code destroyed}, as by {@code /kill}, the journal gets a copy. */
    public void removed(boolean destroyed) {
        isDestroyed |= destroyed;
        if (!removed) {
            removed = true;
            boolean hadBlocks = stage == Stage.ACTIVE ? blockCount() > 0 : stored.length > 0;
            store();
            if (destroyed && hadBlocks) {
                groups().losses().killed(stored);
            }
        }
    }

    /** False if its save cannot be loaded, there is no usable library, or its entity is gone. */
    public boolean isActive() {
        if (stage == Stage.STORED && !removed) {
            wake();
        }
        return stage == Stage.ACTIVE;
    }

    /** The entity's position if it is not active. */
    public Pose pose() {
        return Objects.requireNonNullElseGet(isActive() ? server().pose(id) : null, this::entityPose);
    }

    /** Where it was, {@code partialTick} of the way between the last two ticks. */
    public Pose renderPose(double partialTick) {
        return Objects.requireNonNullElseGet(isActive() ? server().renderPose(id, partialTick) : null, this::pose);
    }

    /** Clients draw it gliding there. */
    public void setPose(Pose pose) {
        active().setPose(id, pose);
        moved();
    }

    /** Moves it so that it is not drawn on the way. */
    public void teleport(Pose pose) {
        active().teleport(id, pose);
        moved();
    }

    /** Its motion, mass and owner. Do not keep it: it is good only while the group stays loaded. */
    public NativeBody body() {
        return active().physics().body(id);
    }

    public void setSolid(boolean solid) {
        active().setSolid(id, solid);
    }

    public boolean isSolid() {
        return isActive() && (summary().flags() & NativeServer.SOLID) != 0;
    }

    /** In the world. The entity's position if it is not active. */
    public Vec3 centreOfMass() {
        return isActive() ? pose().toWorld(body().mass().centre()) : entity.position();
    }

    /** Where its blocks are in the grid. */
    public List<Pos> positions() {
        List<NativeServer.Cell> cells = isActive() ? server().blocks(id) : List.of();
        return cells.stream().map(cell -> new Pos(cell.x(), cell.y(), cell.z())).toList();
    }

    public int blockCount() {
        return isActive() ? summary().blocks() : 0;
    }

    public WorldBox bounds() {
        if (bounds == null) {
            GridBox local = isActive() ? summary().bounds() : null;
            if (local == null) {
                return new WorldBox(entity.position(), entity.position());
            }
            bounds = WorldBox.around(local, pose());
        }
        return bounds;
    }

    public @Nullable Block block(Pos position) {
        Found found = find(position);
        return found == null ? null : new Block(found.state(), found.extra().data());
    }

    /**
     * Air removes the block. Without data of its own, another state of the same block keeps the data that is there.
     * Returns false if a bug in the library has stopped it.
     */
    public boolean setBlock(Pos position, Block block) {
        States states = groups().states();
        if (states.isAir(block.state())) {
            return removeBlock(position) || find(position) == null;
        }
        return edit(() -> {
            Found old = active().builds().blockAt(id, position);
            boolean keeps =
                    old != null && old.extra().unknownState() == null && states.isSameBlock(old.state(), block.state());
            byte[] data =
                    old != null && keeps && block.data() == null ? old.extra().data() : block.data();
            server().builds().setBlock(id, position, block.state(), data);
            return true;
        });
    }

    /** Drops nothing. Returns whether a block has gone. A group that ends a tick with none is discarded. */
    public boolean removeBlock(Pos position) {
        NativeServer server = active();
        Found found = find(position);
        return found != null && edit(() -> server.removeBlocks(id, found.cell()) > 0);
    }

    /** Whether its last save failed, so that an unload would bring back what has been mined since the one before. */
    boolean hasSaveFailed() {
        return hasSaveFailed;
    }

    /** As {@link #save}, for a step that must not go ahead on an outdated copy. */
    byte[] currentSave() throws Refusal {
        byte[] save = save();
        if (hasSaveFailed && stage == Stage.ACTIVE) {
            throw Text.LIBRARY_REFUSED.refusal("group " + id + " cannot be saved");
        }
        return save;
    }

    int id() {
        return id;
    }

    /** Whether its entity is gone for good, and not just unloaded. */
    boolean isDestroyed() {
        return isDestroyed;
    }

    /** Why it is inactive. */
    @Nullable
    Message fault() {
        return fault;
    }

    @Nullable
    Found find(Pos position) {
        try {
            return isActive() ? server().builds().blockAt(id, position) : null;
        } catch (BridgeException.Panic logged) {
            return null;
        }
    }

    /** Its pose or its blocks have changed. The entity follows at the end of the tick. */
    void moved() {
        bounds = null;
        unsettle();
    }

    /** As {@link #build}, from a save. */
    void build(Contents contents, Pose pose) throws Refusal {
        checkNew();
        groups().saves().load(entity.id(), contents, pose);
        begin();
    }

    boolean isInLoadedChunk() {
        return groups().level().isLoaded(Pos.containing(anchor));
    }

    /** Ends it without a copy. */
    void discard() {
        removed = true;
        release();
        stored = NOTHING;
        entity.discard();
    }

    /** Goes back to being bytes. */
    void store() {
        save();
        release();
    }

    /** Takes the blocks to the entity, if something else has moved that. Returns false if it has never had a block. */
    boolean catchUp() {
        if (stage != Stage.ACTIVE) {
            return stored.length > 0;
        }
        if (!entity.position().equals(anchor)) {
            try {
                teleport(shifted(pose(), anchor));
            } catch (BridgeException outOfWorld) {
                moved();
            }
        }
        return true;
    }

    /** Takes the entity to the blocks, which now fill {@code box}. */
    void follow(WorldBox box) {
        bounds = box;
        moveEntity(entity.position());
    }

    /** The library has just made this group of a part of another, whose entity is at {@code parent}. */
    void beginAsPiece(Vec3 parent) {
        join(Stage.ACTIVE);
        moveEntity(parent);
    }

    void checkNew() {
        if (stage == Stage.ACTIVE || stored.length > 0 || removed || entity.isInLevel()) {
            throw new IllegalStateException("only a new entity, not yet in its level, can be given its blocks");
        }
    }

    /** Moving an entity into a chunk that is not loaded would load it, or unload the group. It waits instead. */
    private void moveEntity(Vec3 waitingPlace) {
        anchor = home();
        if (!isInLoadedChunk()) {
            anchor = waitingPlace;
            unsettle();
        }
        entity.moveTo(anchor, bounds());
    }

    private boolean edit(Supplier<Boolean> change) {
        try {
            return change.get();
        } catch (BridgeException.Panic logged) {
            return false;
        } finally {
            moved();
        }
    }

    private void unsettle() {
        if (stage != Stage.STORED) {
            groups().unsettled().put(id, this);
        }
    }

    private void wake() {
        LevelGroups groups = groups();
        if (groups.isClosed()) {
            return;
        }
        join(Stage.INACTIVE);
        if (stored.length == 0) {
            return;
        }
        try {
            groups.requireLibrary();
            Contents contents = groups.saves().read(stored);
            groups.saves().load(id, contents, shifted(contents.pose(), contents.anchor()));
            stage = Stage.ACTIVE;
            anchor = entity.position();
            moved();
        } catch (Refusal refusal) {
            fault = refusal.reason();
            // A missing library was logged once, at the start.
            if (groups.hasLibrary()) {
                LevelGroups.LOG.log(
                        Level.ERROR,
                        Text.LIST_INACTIVE
                                .with(id, Pos.containing(entity.position()), fault)
                                .toString());
            }
        }
    }

    private void begin() {
        join(Stage.ACTIVE);
        moved();
        anchor = home();
        entity.moveTo(anchor, bounds());
    }

    private void join(Stage next) {
        stage = next;
        fault = null;
        id = entity.id();
        groups().index().put(id, this);
        unsettle();
    }

    private void release() {
        if (stage == Stage.ACTIVE) {
            server().despawn(id);
        }
        if (stage != Stage.STORED) {
            groups().index().remove(id);
            groups().unsettled().remove(id);
        }
        stage = Stage.STORED;
        bounds = null;
        manifest = new NameAndPassengers();
    }

    /** The middle of the blocks, but not in the void, where the game would remove the entity before we do. */
    private Vec3 home() {
        Vec3 centre = bounds().centre();
        return new Vec3(centre.x(), Math.max(centre.y(), groups().level().minY()), centre.z());
    }

    /** Moves a pose as far as the entity is from {@code expected}, as it is after {@code /tp}. */
    private Pose shifted(Pose pose, Vec3 expected) {
        return new Pose(pose.origin().plus(entity.position().minus(expected)), pose.rotation());
    }

    private Pose entityPose() {
        Vec3 position = entity.position();
        return Pose.at(position.x(), position.y(), position.z());
    }

    private NativeServer.Summary summary() {
        return Objects.requireNonNullElse(server().describe(id), NO_BLOCKS);
    }

    private NativeServer server() {
        return groups().server();
    }

    NativeServer active() {
        if (!isActive()) {
            throw new IllegalStateException(whyInactive());
        }
        return server();
    }

    private String whyInactive() {
        if (removed || groups().isClosed()) {
            return "this group has been removed or unloaded; check isActive() before you change it";
        }
        return fault == null
                ? "this group has no blocks yet; spawn it with a BlockGroupBuilder first"
                : "this group is inactive; check isActive() before you change it. " + fault;
    }

    private enum Stage {
        /** Only bytes, and not in the index. */
        STORED,
        /** In the index and in the library. */
        ACTIVE,
        /** In the index, with bytes that cannot be loaded. */
        INACTIVE
    }
}
