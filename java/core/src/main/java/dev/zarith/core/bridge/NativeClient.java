package dev.zarith.core.bridge;

import dev.zarith.core.bridge.frame.Camera;
import dev.zarith.core.bridge.frame.DrawList;
import dev.zarith.core.bridge.frame.FrameBudget;
import dev.zarith.core.bridge.frame.GroupVertices;
import dev.zarith.core.bridge.frame.GroupView;
import dev.zarith.core.bridge.frame.Hit;
import dev.zarith.core.bridge.frame.VertexStore;
import dev.zarith.core.bridge.frame.WheelBlocks;
import dev.zarith.core.bridge.generated.LibraryCalls;
import dev.zarith.core.bridge.generated.client.ClientCalls;
import dev.zarith.core.bytes.ByteReader;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/**
 * The groups that one player sees in one level. Only the thread that made it may use it, and must close it.
 *
 * <p>For each payload, {@link #receive}. Each unpaused tick, {@link #tick}, and send what {@link #drainOutgoing}
 * gives. Each frame, {@link #update} and {@link #draw} each group in sight. What a frame calls allocates nothing once
 * the group has been drawn, so its results are reused: each is good until the same method is called again.
 */
public final class NativeClient extends ClientCalls implements AutoCloseable {
    private final NativeObject client;
    private final Filler filler;
    private final FactSupply facts;
    private final VertexStore store;
    private final List<GroupView> viewPool = new ArrayList<>();
    private final List<GroupView> survey = new ArrayList<>();
    private final GroupView view = new GroupView();
    private final Hit hit = new Hit();
    private final WheelBlocks wheels = new WheelBlocks();

    /** The sources are called during {@link #update}, and may call nothing here but {@link #invalidateLight}. */
    public NativeClient(BlockSource blocks, LightSource light) {
        this(new NativeObject(LibraryCalls::newClient), blocks, light);
    }

    private NativeClient(NativeObject client, BlockSource blocks, LightSource light) {
        super(client);
        this.client = client;
        filler = new Filler(client, drawing(), blocks, light);
        facts = new FactSupply(blocks::facts, walking()::supplyFacts);
        store = new VertexStore();
    }

    private NativeClient(NativeClient strict, Consumer<BridgeException> problems) {
        super(new Forgiving(strict.client, problems));
        client = strict.client;
        filler = strict.filler;
        facts = strict.facts;
        store = strict.store;
    }

    /**
     * The same client, for callers that have nothing better to do about a failure than to go on. A call that would
     * answer a panic with a blank gives one for any failure, and tells {@code problems}.
     */
    public NativeClient forgiving(Consumer<BridgeException> problems) {
        return new NativeClient(this, problems);
    }

    public FactSupply facts() {
        return facts;
    }

    /** Advances playback, break predictions and relighting, and lets go of the vertices of groups that have left. */
    public void tick() {
        filler.flushStaleLight();
        store.retain(drawing().tick());
    }

    /** Every group that has arrived whole, by ascending id, as drawn {@code partialTick} after the last tick. */
    public List<GroupView> survey(double partialTick) {
        ByteReader in = drawing().survey(partialTick);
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
        ByteReader in = drawing().view(group, partialTick);
        return in.bool() ? view.read(in) : null;
    }

    /** The nearest block that a ray meets, with each group but the {@code skipped} where this frame draws it. */
    public @Nullable Hit pick(
            double x,
            double y,
            double z,
            double towardX,
            double towardY,
            double towardZ,
            double reach,
            double partialTick,
            int... skipped) {
        ByteReader in = drawing().pick(x, y, z, towardX, towardY, towardZ, reach, partialTick, skipped);
        return in.bool() ? hit.read(in) : null;
    }

    /**
     * Brings a group's vertices up to date, if it has arrived whole. They are the same object from frame to frame.
     * What does not fit the budget is left for later frames, but a small edit always shows at once.
     */
    public @Nullable GroupVertices update(int group, @Nullable FrameBudget budget) {
        return fill(group, false, budget);
    }

    /** The same with packed quads, which a move does not change. */
    public @Nullable GroupVertices pack(int group, @Nullable FrameBudget budget) {
        return fill(group, true, budget);
    }

    /** Tells the library of the sections that {@link #invalidateLight} has named. */
    public void flushStaleLight() {
        filler.flushStaleLight();
    }

    /** Reads a list of sections from a reply. If there are any, it supplies them, which ends that reply. */
    public boolean supplyLight(ByteReader sections) {
        return filler.supplyLightAlone(sections);
    }

    /** Sets {@link GroupVertices#drawList} to what {@code camera} can see, or without one to everything. */
    public DrawList draw(GroupVertices vertices, double partialTick, @Nullable Camera camera) {
        return vertices.drawList().read(drawing().draw(vertices.group(), partialTick, camera));
    }

    /** A group's wheels as drawn {@code partialTick} after the last tick. */
    public WheelBlocks wheels(int group, double partialTick) {
        return wheels.read(driving().wheels(group, partialTick));
    }

    /** The same for the wheel on its helm. */
    public WheelBlocks helmWheel(int group, double partialTick) {
        return wheels.read(driving().helmWheel(group, partialTick));
    }

    /** Says that the light or the blocks of a section have changed. It is cheap: the library hears of them in bulk. */
    public void invalidateLight(int sectionX, int sectionY, int sectionZ) {
        client.requireOwner();
        filler.markStale(sectionX, sectionY, sectionZ);
    }

    /** Lets go of a group's mesh and vertices. The next {@link #update} makes new ones. */
    public void forgetMesh(int group) {
        drawing().forgetMesh(group);
        store.remove(group);
    }

    /** How often it has crossed into the library. */
    public long nativeCalls() {
        return client.calls();
    }

    @Override
    public void close() {
        client.close();
        store.clear();
    }

    private @Nullable GroupVertices fill(int group, boolean packed, @Nullable FrameBudget budget) {
        filler.flushStaleLight();
        GroupVertices known = store.get(group);
        GroupVertices vertices = known == null ? store.add(group) : known;
        vertices.setPacked(packed);
        return filler.fill(vertices, budget) ? vertices : null;
    }
}
