package dev.zarith.core.bridge;

import dev.zarith.core.bytes.ByteReader;
import dev.zarith.core.bytes.ByteWriter;
import dev.zarith.core.math.Pos;
import dev.zarith.core.math.Side;
import dev.zarith.core.math.Vec3;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * The groups that one player sees in one level. Only the thread that made it may use it, and must close it.
 *
 * <p>For each payload, {@link #receive}. Each unpaused tick, {@link #tick}, and send what {@link #drainOutgoing}
 * gives. Each frame, {@link #frame} for each group in sight. What a frame calls allocates nothing once the group has
 * been drawn, so its results are reused: each is good until the same method is called again.
 */
public final class NativeClient implements AutoCloseable {
    /** What {@link #stateOf} gives where there is no block. */
    public static final int NO_STATE = -1;

    private static final int[] NO_GROUPS = {};

    private final NativeObject client = new NativeObject(BridgeOp.NEW_CLIENT);
    private final NativeDriving driving = new NativeDriving(client);
    private final Filler filler;
    private final NativeClientRiding riding;
    private final VertexStore store = new VertexStore();
    private final List<GroupView> viewPool = new ArrayList<>();
    private final List<GroupView> survey = new ArrayList<>();
    private final GroupView view = new GroupView();
    private final Hit hit = new Hit();

    /** The sources are called during {@link #update}, and may call nothing here but {@link #invalidateLight}. */
    public NativeClient(BlockSource blocks, LightSource light) {
        filler = new Filler(client, blocks, light);
        riding = new NativeClientRiding(client, blocks::facts);
    }

    public NativeClientRiding riding() {
        return riding;
    }

    public NativeDriving driving() {
        return driving;
    }

    public NativeScenery scenery() {
        return new NativeScenery(client);
    }

    /** Acts on one payload from the server. */
    public void receive(byte[] payload) {
        request().blob(payload);
        client.call(ClientOp.RECEIVE);
    }

    /** Advances playback, break predictions and relighting, and lets go of the vertices of groups that have left. */
    public void tick() {
        filler.flushStaleLight();
        store.retain(client.ask(ClientOp.TICK));
    }

    /** All payloads that wait to go to the server. */
    public List<byte[]> drainOutgoing() {
        request();
        return client.call(ClientOp.DRAIN_OUTGOING).list(ByteReader::blob);
    }

    /** Every group that has arrived whole, by ascending id, as drawn {@code partialTick} after the last tick. */
    public List<GroupView> survey(double partialTick) {
        request().f64(partialTick);
        ByteReader in = client.call(ClientOp.SURVEY);
        survey.clear();
        for (int i = 0, count = in.count(); i < count; i++) {
            if (i == viewPool.size()) {
                viewPool.add(new GroupView());
            }
            survey.add(viewPool.get(i).read(in));
        }
        return survey;
    }

    /** One group, if it has arrived whole. */
    public @Nullable GroupView view(int group, double partialTick) {
        request().i32(group).f64(partialTick);
        ByteReader in = client.call(ClientOp.VIEW);
        return in.bool() ? view.read(in) : null;
    }

    /** The state of a live block, or {@link #NO_STATE}. */
    public int stateOf(int group, int cell) {
        request().i32(group).i32(cell);
        ByteReader in = client.call(ClientOp.STATE_OF);
        return in.bool() ? in.i32() : NO_STATE;
    }

    /** Drops a group, as a despawn does. */
    public void forget(int group) {
        drop(group, ClientOp.FORGET);
    }

    /** The nearest block that a ray meets, with each group where this frame draws it. */
    public @Nullable Hit pick(Vec3 origin, Vec3 direction, double reach, double partialTick) {
        return pick(
                origin.x(),
                origin.y(),
                origin.z(),
                direction.x(),
                direction.y(),
                direction.z(),
                reach,
                partialTick,
                NO_GROUPS);
    }

    /** The same, passing over the groups in {@code skipped}. */
    public @Nullable Hit pick(
            double x,
            double y,
            double z,
            double towardX,
            double towardY,
            double towardZ,
            double reach,
            double partialTick,
            int[] skipped) {
        request()
                .f64(x)
                .f64(y)
                .f64(z)
                .f64(towardX)
                .f64(towardY)
                .f64(towardZ)
                .f64(reach)
                .f64(partialTick)
                .ints(skipped);
        ByteReader in = client.call(ClientOp.PICK);
        return in.bool() ? hit.read(in) : null;
    }

    /** Removes a block at once and asks the server to. Returns whether there was such a block. */
    public boolean breakBlock(int group, int cell) {
        request().i32(group).i32(cell);
        return client.call(ClientOp.BREAK_BLOCK).bool();
    }

    /** Where a passenger's seat is drawn at the end of this tick. Null until the server has said where it is. */
    public @Nullable Vec3 seat(int group, int entity) {
        request().i32(group).i32(entity);
        return client.call(ClientOp.SEAT).optional(Vec3::read);
    }

    /** Asks the server to use a block, or the held item on a side of it. Returns whether there is such a block. */
    public boolean useBlock(int group, int cell, Side side, boolean offHand) {
        request().i32(group).i32(cell).u8(side.index()).bool(offHand);
        return client.call(ClientOp.USE_BLOCK).bool();
    }

    /** Asks the server to put out the fire at a grid position. Returns whether there is one. */
    public boolean putOut(int group, Pos spot) {
        spot.write(request().i32(group));
        return client.call(ClientOp.PUT_OUT).bool();
    }

    /** What burns, as of the last tick. */
    public List<Flames> flames() {
        request();
        return client.call(ClientOp.FLAMES).list(Flames::read);
    }

    /** Whether the player is in drag mode, where using a block picks its group up. */
    public boolean isInDragMode() {
        request();
        return client.call(ClientOp.DRAG_MODE).bool();
    }

    /** Asks the server to throw the group that the player holds, or to drop it. Returns whether there is one. */
    public boolean release(boolean thrown) {
        request().bool(thrown);
        return client.call(ClientOp.RELEASE).bool();
    }

    /** Asks the server to put the held block against a block. The side and the point are in the grid's frame. */
    public boolean placeBlock(int group, int cell, Side side, Vec3 point, boolean offHand) {
        point.writeFloats(request().i32(group).i32(cell).u8(side.index())).bool(offHand);
        return client.call(ClientOp.PLACE_BLOCK).bool();
    }

    /** {@link #update}, then {@link #draw}: two calls into the library in a steady frame, whatever the group's size. */
    public @Nullable GroupVertices frame(int group, double partialTick, @Nullable Camera camera) {
        GroupVertices vertices = update(group);
        if (vertices != null) {
            draw(vertices, partialTick, camera);
        }
        return vertices;
    }

    /** Brings a group's vertices up to date, if it has arrived whole. They are the same object from frame to frame. */
    public @Nullable GroupVertices update(int group) {
        return update(group, null);
    }

    /** The same, leaving for later frames what does not fit the budget. A small edit always shows at once. */
    public @Nullable GroupVertices update(int group, @Nullable FrameBudget budget) {
        filler.flushStaleLight();
        GroupVertices known = store.get(group);
        GroupVertices vertices = known == null ? store.add(group) : known;
        return filler.fill(vertices, budget) ? vertices : null;
    }

    /** Sets {@link GroupVertices#drawList} to what {@code camera} can see, or without one to everything. */
    public DrawList draw(GroupVertices vertices, double partialTick, @Nullable Camera camera) {
        request().i32(vertices.group()).f64(partialTick).optional(camera, Camera::write);
        return vertices.drawList().read(client.call(ClientOp.DRAW));
    }

    /** Says that the light or the blocks of a section have changed. It is cheap: the library hears of them in bulk. */
    public void invalidateLight(int sectionX, int sectionY, int sectionZ) {
        client.requireOwner();
        filler.markStale(sectionX, sectionY, sectionZ);
    }

    /** Lets go of a group's mesh and vertices. The next {@link #update} makes new ones. */
    public void forgetMesh(int group) {
        drop(group, ClientOp.FORGET_MESH);
    }

    /** Drops all that the block source has said, as after a resource reload. */
    public void forgetStates() {
        request();
        client.call(ClientOp.FORGET_STATES);
    }

    /** {@code faceShades} holds a brightness for each {@link Side}. If anything differs, all is meshed afresh. */
    public void setSettings(boolean smoothLight, float[] faceShades) {
        ByteWriter out = request().bool(smoothLight);
        for (float shade : faceShades) {
            out.f32(shade);
        }
        client.call(ClientOp.SET_SETTINGS);
    }

    /** Sets how many threads share large meshing jobs, the calling one included. At first it is 1. */
    public void setThreads(int threads) {
        request().u8(Math.clamp(threads, 1, 255));
        client.call(ClientOp.SET_THREADS);
    }

    /** How often it has crossed into the library. */
    public long nativeCalls() {
        return client.calls();
    }

    @Override
    public void close() {
        filler.requireIdle();
        client.close();
        store.clear();
    }

    private ByteWriter request() {
        filler.requireIdle();
        return client.request();
    }

    private void drop(int group, ClientOp op) {
        request().i32(group);
        client.call(op);
        store.remove(group);
    }
}
