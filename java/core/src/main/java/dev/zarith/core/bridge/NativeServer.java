package dev.zarith.core.bridge;

import dev.zarith.core.block.BlockFacts;
import dev.zarith.core.block.BlockList;
import dev.zarith.core.bytes.ByteReader;
import dev.zarith.core.math.GridBox;
import dev.zarith.core.math.Pose;
import dev.zarith.core.math.Vec3;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.function.IntFunction;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * The groups of one level. Only the thread that made it may use it, and must close it.
 *
 * <p>Each game tick: {@link #updatePlayer} and {@link #receive}, commit or drop what {@link #pollIntent} gives, move
 * groups, {@link #tick}, and send what {@link #drainOutgoing} gives. A refusal is a {@link BridgeException}.
 */
public final class NativeServer implements AutoCloseable {
    /** A group flag: entities collide with it. */
    public static final int SOLID = 1;
    /** A group flag: entities collide with its soft blocks too. */
    public static final int SOFT_BLOCKS_SOLID = 1 << 1;
    /** A group flag: faces between two soft blocks are not drawn. */
    public static final int CULLS_INNER_SOFT = 1 << 2;
    /** A group flag: a client tells the server once it has built the mesh. */
    public static final int REPORTS_MESH = 1 << 5;

    private final NativeObject server = new NativeObject(BridgeOp.NEW_SERVER);
    private final NativeBuilds builds = new NativeBuilds(this, server);
    private final NativePhysics physics = new NativePhysics(this, server);
    private final NativeArrows arrows = new NativeArrows(server);
    private final NativeFire fire = new NativeFire(server);
    private final NativeRiding riding = new NativeRiding(this, server);
    private final NativeTracking tracking = new NativeTracking(server);
    private final NativeVehicles vehicles = new NativeVehicles(server);
    private final IntFunction<BlockFacts> facts;
    private final Set<Integer> supplied = new HashSet<>();

    /** {@code facts} is asked once for each state that enters a group or the terrain. */
    public NativeServer(IntFunction<BlockFacts> facts) {
        this.facts = facts;
    }

    public NativeRiding riding() {
        return riding;
    }

    public NativeVehicles vehicles() {
        return vehicles;
    }

    public NativeBuilds builds() {
        return builds;
    }

    public NativeFire fire() {
        return fire;
    }

    public NativeTracking tracking() {
        return tracking;
    }

    public NativePhysics physics() {
        return physics;
    }

    public NativeArrows arrows() {
        return arrows;
    }

    /** How often it has crossed into the library. */
    public long nativeCalls() {
        return server.calls();
    }

    /** Asks for all facts anew, as after a data pack reload. It does so at once: picks and arrows never ask. */
    public void reloadFacts() {
        server.ask(ServerOp.FORGET_FACTS);
        supplyFacts(supplied.stream().mapToInt(Integer::intValue).toArray());
    }

    /** Adds a group, which nobody tracks yet. */
    public void spawn(int group, BlockList blocks, Pose pose, int flags) {
        supplyFacts(blocks.states());
        blocks.write(pose.write(server.request().i32(group)).u8(flags));
        server.call(ServerOp.SPAWN);
    }

    /** Returns whether there was such a group. */
    public boolean despawn(int group) {
        return about(group, ServerOp.DESPAWN).bool();
    }

    public int[] groups() {
        return server.ask(ServerOp.GROUPS).ints();
    }

    /** A group's live blocks, by ascending cell. */
    public List<Cell> blocks(int group) {
        return about(group, ServerOp.BLOCKS).list(in -> new Cell(in.i32(), in.i32(), in.i32(), in.i32(), in.i32()));
    }

    public @Nullable Summary describe(int group) {
        return about(group, ServerOp.DESCRIBE)
                .optional(in -> new Summary(in.i32(), in.u8(), in.optional(GridBox::read)));
    }

    /** Puts a block at a grid position, in place of whatever is there, and returns its cell. */
    public int setBlock(int group, int x, int y, int z, int state) {
        supplyFacts(state);
        server.request().i32(group).i32(x).i32(y).i32(z).i32(state);
        return server.call(ServerOp.SET_BLOCK).i32();
    }

    /** Returns how many of the cells held a block. */
    public int removeBlocks(int group, int... cells) {
        server.request().i32(group).ints(cells);
        return server.call(ServerOp.REMOVE_BLOCKS).i32();
    }

    /** Moves a group. Clients draw it gliding there. */
    public void setPose(int group, Pose pose) {
        move(group, pose, false);
    }

    /** Moves a group so that it is not drawn on the way. */
    public void teleport(int group, Pose pose) {
        move(group, pose, true);
    }

    public void setSolid(int group, boolean solid) {
        server.request().i32(group).bool(solid);
        server.call(ServerOp.SET_SOLID);
    }

    public @Nullable Pose pose(int group) {
        return about(group, ServerOp.POSE).optional(Pose::read);
    }

    /** Where a group was, {@code partialTick} of the way between the last two ticks. */
    public @Nullable Pose renderPose(int group, double partialTick) {
        server.request().i32(group).f64(partialTick);
        return server.call(ServerOp.RENDER_POSE).optional(Pose::read);
    }

    /** Says where a player is, and whether they can touch groups. Call it before handing over their packets. */
    public void updatePlayer(int player, Vec3 eye, double reach, boolean hasHands) {
        eye.write(server.request().i32(player)).f64(reach).bool(hasHands);
        server.call(ServerOp.UPDATE_PLAYER);
    }

    public void removePlayer(int player) {
        about(player, ServerOp.REMOVE_PLAYER);
    }

    public void startTracking(int player, int group) {
        server.request().i32(player).i32(group);
        server.call(ServerOp.START_TRACKING);
    }

    public void stopTracking(int player, int group) {
        server.request().i32(player).i32(group);
        server.call(ServerOp.STOP_TRACKING);
    }

    public int[] trackers(int group) {
        return about(group, ServerOp.TRACKERS).ints();
    }

    /** Acts on one payload from a player. Returns false if it was dropped unread, as part of a flood. */
    public boolean receive(int player, byte[] payload) {
        server.request().i32(player).blob(payload);
        return server.call(ServerOp.RECEIVE).bool();
    }

    /** The next thing a player may do. Commit or drop it before polling again. */
    public @Nullable Intent pollIntent() {
        return server.ask(ServerOp.POLL_INTENT).optional(Intent::read);
    }

    public void commit(Intent.Mine mine) {
        server.request().i32(mine.player()).i32(mine.group()).i32(mine.cell());
        server.call(ServerOp.COMMIT_MINE);
    }

    public void tick(long gameTime) {
        server.request().i64(gameTime);
        server.call(ServerOp.TICK);
    }

    /** All payloads that wait. Send them before changing who tracks what. */
    public List<Outgoing> drainOutgoing() {
        return server.ask(ServerOp.DRAIN_OUTGOING).list(in -> new Outgoing(in.bool(), in.i32(), in.blob()));
    }

    @Override
    public void close() {
        server.close();
    }

    private ByteReader about(int id, ServerOp op) {
        server.request().i32(id);
        return server.call(op);
    }

    private void move(int group, Pose pose, boolean teleport) {
        pose.write(server.request().i32(group)).bool(teleport);
        server.call(ServerOp.SET_POSE);
    }

    void supplyFacts(int... states) {
        server.request().ints(states);
        int[] missing = server.call(ServerOp.MISSING_FACTS).ints();
        if (missing.length > 0) {
            BlockFacts.writeAll(missing, facts, server.request());
            server.call(ServerOp.SUPPLY_FACTS);
            IntStream.of(missing).forEach(supplied::add);
        }
    }

    /** A live block of a group. */
    public record Cell(int id, int x, int y, int z, int state) {}

    /** A group's number of blocks, its flags, and the box around its blocks if it has any. */
    public record Summary(int blocks, int flags, @Nullable GridBox bounds) {}

    /** A payload for the trackers of the group {@code id}, or else for the player {@code id}. */
    @SuppressWarnings("ArrayRecordComponent")
    public record Outgoing(boolean toTrackers, int id, byte[] payload) {}
}
