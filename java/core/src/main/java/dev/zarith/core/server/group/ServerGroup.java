package dev.zarith.core.server.group;

import dev.zarith.core.block.BlockList;
import dev.zarith.core.bridge.BridgeException;
import dev.zarith.core.bridge.NativeBody;
import dev.zarith.core.bridge.NativeServer;
import dev.zarith.core.bridge.generated.EditsCalls.Cause;
import dev.zarith.core.bridge.generated.EditsCalls.Edit;
import dev.zarith.core.bridge.generated.EditsCalls.Found;
import dev.zarith.core.bridge.generated.ServerCalls.Summary;
import dev.zarith.core.constants.GroupFlags;
import dev.zarith.core.math.GridBox;
import dev.zarith.core.math.Pos;
import dev.zarith.core.math.Pose;
import dev.zarith.core.math.Rotation;
import dev.zarith.core.math.Vec3;
import dev.zarith.core.math.WorldBox;
import dev.zarith.core.server.Library;
import dev.zarith.core.server.port.Block;
import dev.zarith.core.server.port.EntityPort;
import dev.zarith.core.server.port.PlayerPort;
import dev.zarith.core.server.storage.Copy;
import dev.zarith.core.server.storage.Copy.Label;
import dev.zarith.core.server.storage.Saves.Contents;
import dev.zarith.core.server.store.LevelStore;
import dev.zarith.core.text.Log;
import dev.zarith.core.text.Message;
import dev.zarith.core.text.Refusal;
import dev.zarith.core.text.Text;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.Consumer;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/**
 * The server's side of one group's entity. It holds the group either as saved bytes or in the native library, and goes
 * from the one to the other by itself: on first use, and when the entity leaves its level.
 *
 * <p>A group whose save cannot be loaded is inactive: it has no blocks, refuses edits, and saves the same bytes back.
 */
public final class ServerGroup {
    /** The flags of a build from the world or from a file: its leaves bear those aboard, as they did there. */
    public static final int AS_IN_THE_WORLD = GroupFlags.SOLID | GroupFlags.SOFT_BLOCKS_SOLID;

    private static final Summary NO_BLOCKS = new Summary(0, 0, null);

    private final EntityPort entity;
    private final Supplier<? extends GroupHost> host;
    private final Anchor anchor;
    private final Membership membership;
    private final Seating seating;
    private final LastSave lastSave;
    private Stage stage = Stage.STORED;
    private @Nullable Message fault;
    /** The entity's id when the group joined the index. */
    private int id;

    private boolean removed;
    private boolean isDestroyed;
    private int revision;

    /** {@code host} is asked only on the server's thread. The entity may be made on another. */
    public ServerGroup(EntityPort entity, Supplier<? extends GroupHost> host) {
        this.entity = entity;
        this.host = host;
        anchor = new Anchor(this, entity);
        membership = new Membership(this);
        seating = new Seating(this);
        lastSave = new LastSave(this);
    }

    public EntityPort entity() {
        return entity;
    }

    public Membership membership() {
        return membership;
    }

    /** Takes what {@link #save} gave. A group in use keeps its blocks: {@code /data} hands an entity its own save. */
    public void load(byte[] save) {
        if (stage == Stage.INACTIVE && lastSave.isEmpty()) {
            // A subclass has asked about it too early, as in its constructor.
            release();
        }
        if (stage == Stage.STORED) {
            lastSave.set(save);
        }
    }

    /** Empty if the group has never had a block. */
    public byte[] save() {
        return lastSave.renew();
    }

    /** Gives a new entity its blocks, and moves it to them. Add it to its level within the same tick. */
    public void build(BlockList blocks, Map<Pos, byte[]> data, Pose pose, int flags) {
        checkNew();
        NativeServer server = server();
        server.spawn(entity.id(), blocks, pose, flags);
        List<Edit> edits = new ArrayList<>();
        data.forEach((position, bytes) -> edits.add(new Edit.SetData(position, bytes)));
        try {
            server.edits().apply(entity.id(), edits);
        } catch (BridgeException refused) {
            server.despawn(entity.id());
            throw refused;
        }
        begin();
    }

    /** Call it when the entity ticks. */
    public void tick() {
        if (membership.joinLate() && isActive() && lastSave.tick()) {
            tell(feature -> feature.entityTicked(this));
        }
    }

    /** Call it when the entity's position has been set. The blocks follow at the end of the tick. */
    public void entityMoved() {
        if (stage == Stage.ACTIVE && anchor.isDisplaced()) {
            unsettle();
        }
    }

    /** Whether the game is to pair the entity with this player, in place of its own measure of distance. */
    public boolean isShownTo(PlayerPort player) {
        return isActive() && host().features().stream().allMatch(feature -> feature.shows(this, player));
    }

    public Seating seating() {
        return seating;
    }

    public void startTracking(PlayerPort player) {
        if (isActive()) {
            tell(feature -> feature.viewerAdded(this, player));
        }
    }

    public void stopTracking(PlayerPort player) {
        if (stage == Stage.ACTIVE) {
            tell(feature -> feature.viewerRemoved(this, player));
        }
    }

    /** The entity has left its level. If it was {@code destroyed}, as by {@code /kill}, the journal gets a copy. */
    public void removed(boolean destroyed) {
        isDestroyed |= destroyed;
        if (!removed) {
            membership.leaving(destroyed);
            removed = true;
            Label label = lastSave.label();
            boolean hadBlocks = stage == Stage.ACTIVE ? label.blocks() > 0 : !lastSave.isEmpty();
            store();
            if ((destroyed || lastSave.isWithheld()) && hadBlocks) {
                Copy copy = new Copy(lastSave.bytes(), label).with(entity);
                tell(feature -> feature.destroyed(copy));
                membership.ended(LevelStore::killed, true);
            } else {
                membership.ended(destroyed ? LevelStore::ended : LevelStore::unloaded, destroyed);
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
        Pose pose = isActive() ? server().pose(id) : null;
        return pose == null ? new Pose(entity.position(), Rotation.NONE) : pose;
    }

    /** Where it was, {@code partialTick} of the way between the last two ticks. */
    public Pose renderPose(double partialTick) {
        return Objects.requireNonNullElseGet(isActive() ? server().renderPose(id, partialTick) : null, this::pose);
    }

    /** Clients draw it gliding there. */
    public void setPose(Pose pose) {
        active().setPose(id, pose);
        changed();
    }

    /** Moves it so that it is not drawn on the way. */
    public void teleport(Pose pose) {
        active().teleport(id, pose);
        changed();
    }

    /** Its motion, mass and owner. Do not keep it: it is good only while the group stays loaded. */
    public NativeBody body() {
        return active().body(id);
    }

    public void setSolid(boolean solid) {
        boolean wasSolid = isSolid();
        active().setSolid(id, solid);
        if (solid != wasSolid) {
            edited();
        }
    }

    public boolean isSolid() {
        return isActive() && (summary().flags() & GroupFlags.SOLID) != 0;
    }

    /** In the world. The entity's position if it is not active. */
    public Vec3 centreOfMass() {
        return isActive() ? pose().toWorld(body().mass().centre()) : entity.position();
    }

    /** Where its blocks are in the grid. */
    public List<Pos> positions() {
        return isActive() ? server().blocks(id).stream().map(Found::position).toList() : List.of();
    }

    public int blockCount() {
        return isActive() ? summary().blocks() : 0;
    }

    public WorldBox bounds() {
        return anchor.bounds();
    }

    /** Null unless it is active and has blocks. */
    public @Nullable GridBox gridBounds() {
        return isActive() ? summary().bounds() : null;
    }

    public @Nullable Block block(Pos position) {
        Found found = new BlockEdit(this).find(position);
        return found == null ? null : new Block(found.state(), found.data());
    }

    /** As {@link BlockEdit#set}. Returns false if a bug in the library has stopped it. */
    public boolean setBlock(Pos position, Block block) {
        BlockEdit edit = new BlockEdit(this);
        edit.set(position, block);
        return edit.apply();
    }

    /** Drops nothing. Returns whether a block has gone. A group that ends a tick with none is discarded. */
    public boolean removeBlock(Pos position) {
        BlockEdit edit = new BlockEdit(this);
        boolean hadBlock = edit.find(position) != null;
        edit.remove(position, new Cause.Other());
        return edit.apply() && hadBlock;
    }

    /** Whether its last save failed, so that an unload would bring back what has been mined since the one before. */
    public boolean hasSaveFailed() {
        return lastSave.hasFailed();
    }

    public LastSave lastSave() {
        return lastSave;
    }

    public int id() {
        return id;
    }

    /** Whether its entity is gone for good, and not just unloaded. */
    public boolean isDestroyed() {
        return isDestroyed;
    }

    /** Why it is inactive. */
    public @Nullable Message fault() {
        return fault;
    }

    /** What its save holds has changed, and not by motion. The next snapshot takes it. */
    public void edited() {
        changed();
        membership.tell(LevelStore::edited);
        tell(feature -> feature.edited(this));
    }

    /** Its pose or its blocks have changed. The entity follows at the end of the tick. */
    void changed() {
        revision++;
        anchor.forgetBounds();
        unsettle();
    }

    /** As {@link #build}, from a save. */
    public void build(Contents contents, Pose pose) throws Refusal {
        checkNew();
        host().saves().load(entity.id(), contents, pose);
        begin();
    }

    public boolean isInLoadedChunk() {
        return anchor.isInLoadedChunk();
    }

    public GroupHost host() {
        return host.get();
    }

    Anchor anchor() {
        return anchor;
    }

    /** Counts its changes. */
    public int revision() {
        return revision;
    }

    /** Ends it without a copy. */
    public void discard() {
        end();
        entity.discard();
    }

    /** As {@link #discard}, but it leaves the entity to the caller. */
    void end() {
        removed = true;
        forget();
        membership.ended(LevelStore::ended, entity.isInLevel());
    }

    /** Ends it without a copy, since its blocks are back in the world. Older copies are not of a lost build. */
    public void dissolve() {
        membership.tell(LevelStore::disassembled);
        discard();
    }

    /** Drops its blocks, so that it can load others. */
    void forget() {
        release();
        lastSave.clear();
    }

    /** As {@link #isActive}, but it loads nothing. */
    boolean isInLibrary() {
        return stage == Stage.ACTIVE;
    }

    /** Goes back to being bytes. */
    void store() {
        if (stage == Stage.ACTIVE) {
            host().library().survive(() -> host().rest(this));
        }
        save();
        membership.outline(false);
        if (stage == Stage.ACTIVE && !isDestroyed) {
            tell(feature -> feature.unloading(this));
        }
        release();
    }

    /** Takes the blocks to the entity, if something else has moved that. Returns false if it has never had a block. */
    boolean catchUp() {
        if (stage != Stage.ACTIVE) {
            return !lastSave.isEmpty();
        }
        anchor.catchUp();
        return true;
    }

    /** The library has just made this group of a part of another. */
    void beginAsPiece(ServerGroup parent) {
        membership.built();
        join(Stage.ACTIVE);
        lastSave.splitFrom(parent.lastSave);
        anchor.moveEntity(parent.entity.position());
    }

    void checkNew() {
        if (stage == Stage.ACTIVE || !lastSave.isEmpty() || removed || entity.isInLevel()) {
            throw new IllegalStateException("only a new entity, not yet in its level, can be given its blocks");
        }
    }

    void unsettle() {
        if (stage != Stage.STORED) {
            host().index().unsettle(this);
        }
    }

    private void wake() {
        Library library = host().library();
        if (library.isClosed()) {
            return;
        }
        join(Stage.INACTIVE);
        if (lastSave.isEmpty()) {
            return;
        }
        try {
            library.require();
            membership.checkAllowed();
            Contents contents = host().saves().read(lastSave.bytes());
            Pose pose = anchor.shifted(contents.about().pose(), contents.about().anchor());
            host().saves().load(id, contents, pose);
            stage = Stage.ACTIVE;
            anchor.keepEntityWhereItIs();
            changed();
            membership.woken();
            tell(feature -> feature.loaded(this));
        } catch (Refusal refusal) {
            fault = refusal.reason();
            // A missing library was logged once, at the start.
            if (library.isUsable()) {
                Message inactive = Text.LIST_INACTIVE.with(id, Pos.containing(entity.position()), fault);
                Log.error(inactive.toString(), null);
            }
        }
    }

    private void tell(Consumer<GroupFeature> event) {
        host().features().forEach(event);
    }

    private void begin() {
        membership.built();
        join(Stage.ACTIVE);
        changed();
        anchor.placeNewEntity();
        tell(feature -> feature.spawned(this));
    }

    private void join(Stage next) {
        stage = next;
        fault = null;
        id = entity.id();
        host().index().add(this);
    }

    private void release() {
        if (stage == Stage.ACTIVE) {
            tell(feature -> feature.despawning(this));
            server().despawn(id);
        }
        if (stage != Stage.STORED) {
            host().index().remove(this);
        }
        stage = Stage.STORED;
        changed();
    }

    private Summary summary() {
        return Objects.requireNonNullElse(server().describe(id), NO_BLOCKS);
    }

    private NativeServer server() {
        return host().server();
    }

    /** The library, for a call about this group. Throws unless it is active. */
    public NativeServer active() {
        if (!isActive()) {
            throw new IllegalStateException(whyInactive());
        }
        return server();
    }

    private String whyInactive() {
        if (removed || host().library().isClosed()) {
            return "this group has been removed or unloaded; check isActive() before you change it";
        }
        return fault == null
                ? "this group has no blocks yet; spawn it with a BlockGroupBuilder first"
                : "this group is inactive; check isActive() before you change it. " + fault;
    }
}
