package dev.zarith.core.client;

import dev.zarith.core.bridge.BridgeException;
import dev.zarith.core.bridge.NativeClient;
import dev.zarith.core.bridge.frame.Camera;
import dev.zarith.core.bridge.frame.FrameBudget;
import dev.zarith.core.bridge.frame.GroupVertices;
import dev.zarith.core.bridge.frame.GroupView;
import dev.zarith.core.client.card.Card;
import dev.zarith.core.client.card.CardCopy;
import dev.zarith.core.client.card.CardCopy.Readiness;
import dev.zarith.core.client.card.Eye;
import dev.zarith.core.client.card.QuadBudget;
import dev.zarith.core.client.port.GraphicsPort;
import dev.zarith.core.constants.Layer;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.function.IntConsumer;
import org.jspecify.annotations.Nullable;

/**
 * Which groups are drawn. Each frame: {@link #inRange} and {@link #prepare} while the game extracts, {@link #select}
 * when it submits, and then {@link #draw} or {@link DrawnGroup#emit}. None of them allocates in a steady frame.
 */
public final class Scene {
    /** A group that has been out of sight for this long gives up its vertices. */
    private static final int IDLE_TICKS = 1200;

    private static final int RETRY_TICKS = 200;

    /** A group whose light did not fit on the card tries again after this long. */
    private static final int CROWDED_TICKS = 6000;
    /** View bobbing is not in the game's camera matrices, and swings a little more into view. */
    private static final float FRUSTUM_SHRINK = 0.85f;

    /** Half the cores are left to the game's own chunk builders and its server. */
    private static final int MESH_THREADS = Math.clamp(Runtime.getRuntime().availableProcessors() / 2, 1, 4);

    private final FrameBudget budget;
    private final NativeClient client;
    private final GraphicsPort graphics;
    private final ThrottledLog problems;
    private final Camera widened = new Camera();
    private final Eye eye = new Eye();
    private final Card card;
    private final QuadBudget quads;
    private final QuadBudget shadowQuads;

    /** The groups whose translucent quads are still to be drawn, the farthest last. */
    private final List<DrawnGroup> translucent = new ArrayList<>();
    /** Ascending, and in step with {@link #groups}. */
    private int[] ids = {};

    private DrawnGroup[] groups = {};
    private boolean isOutdated;
    private long ticks;
    private ClientConfig config;
    private Options options;
    private Paths paths;

    Scene(NativeClient client, GraphicsPort graphics, ClientConfig config, ThrottledLog problems) {
        this.client = client;
        this.graphics = graphics;
        this.config = config;
        this.problems = problems;
        budget = new FrameBudget(graphics.meshTime());
        card = new Card(client, graphics, budget);
        quads = new QuadBudget(graphics.quadsPerFrame());
        shadowQuads = new QuadBudget(graphics.quadsPerFrame());
        paths = new Paths(graphics, config, problems);
        client.drawing().setThreads(MESH_THREADS);
        options = readOptions();
        forgetLooks();
    }

    /**
     * The group, if its blocks are here and an eye is near enough to see them.
     *
     * @param viewScale the game's factor for entity distance
     */
    public @Nullable DrawnGroup inRange(int id, double x, double y, double z, double viewScale) {
        DrawnGroup group = find(id);
        budget.moveEye(x, y, z);
        double scale = viewScale * config.drawDistancePercent() / 100;
        return group != null && group.extent().isInRange(x, y, z, scale) ? group : null;
    }

    /** Brings a group's quads up to date, here and on the graphics card. Null if there is nothing to draw. */
    public @Nullable DrawnGroup prepare(int id) {
        DrawnGroup group = find(id);
        if (group == null || ticks < group.retryTick) {
            return null;
        }
        group.lastDrawnTick = ticks;
        try {
            group.vertices = paths.packs(group, ticks) ? client.pack(id, budget) : client.update(id, budget);
        } catch (BridgeException | OutOfMemoryError failed) {
            // One huge group's vertices can find no room while the heap is well.
            problems.report("A group cannot be drawn", "group " + id + ": " + failed);
            group.retryTick = ticks + RETRY_TICKS;
            release(group);
            return null;
        }
        if (group.vertices == null) {
            group.release();
            return null;
        }
        long start = System.nanoTime();
        try {
            upload(group, group.vertices);
        } catch (RuntimeException | LinkageError refused) {
            giveUp(group, refused);
        }
        budget.spendSince(start);
        return group;
    }

    /**
     * Has a prepared group draw only what an eye can see. {@code viewProjection} is as {@link Camera} takes it; with
     * one that has no perspective, as in a picture on a screen, all is drawn.
     */
    public void select(DrawnGroup group, double partialTick, double x, double y, double z, float[] viewProjection) {
        boolean hasPerspective = viewProjection[3] != 0 || viewProjection[7] != 0 || viewProjection[11] != 0;
        // A shader pack draws shadows from the sun, of faces that the eye does not see.
        boolean isShadow = options.hasShaderPack && graphics.isShadowPass();
        boolean culls = hasPerspective && !isShadow;
        for (int i = 0; i < viewProjection.length; i++) {
            widened.viewProjection()[i] = viewProjection[i] * (i % 4 < 2 ? FRUSTUM_SHRINK : 1);
        }
        group.distance = (float) group.extent().distanceToMiddle(x, y, z);
        try {
            GroupVertices vertices = group.vertices;
            group.list = vertices == null
                    ? null
                    : client.draw(vertices, partialTick, culls ? widened.moveTo(x, y, z) : null);
        } catch (BridgeException failed) {
            problems.report("A group cannot be drawn", "group " + group.id() + ": " + failed);
            release(group);
        }
        if (group.list != null && group.copy != null) {
            group.allowance = Integer.MAX_VALUE;
            ready(group, group.copy, eye.set(partialTick, x, y, z, culls));
        } else if (group.list != null) {
            group.allowance = (isShadow ? shadowQuads : quads).take(group.distance, group.list.totalQuads());
        }
    }

    /**
     * Draws a layer of a selected group that {@linkplain DrawnGroup#isOnCard is on the card}. No render pass may be
     * open. {@code placement} takes the grid to the world less the eye, and is in columns.
     */
    public void draw(DrawnGroup group, Layer layer, float[] placement) {
        try {
            if (group.copy != null && group.list != null) {
                group.copy.draw(layer, placement);
            }
        } catch (RuntimeException | LinkageError failed) {
            giveUp(group, failed);
        }
    }

    /** Leaves a group's translucent layer for {@link #drawTranslucent}. */
    public void queueTranslucent(DrawnGroup group, float[] placement) {
        System.arraycopy(placement, 0, group.placement, 0, group.placement.length);
        int index = translucent.size();
        while (index > 0 && translucent.get(index - 1).distance > group.distance) {
            index--;
        }
        translucent.add(index, group);
    }

    /** Draws those that are queued, from far to near. */
    public void drawTranslucent() {
        while (!translucent.isEmpty()) {
            DrawnGroup group = translucent.removeLast();
            draw(group, Layer.TRANSLUCENT, group.placement);
        }
    }

    /** Notes that the game has taken a group into this frame. */
    public void markExtracted(int id) {
        DrawnGroup group = find(id);
        if (group != null) {
            group.isExtracted = true;
        }
    }

    /** Names the groups that have not been marked since the last call, and so ends the frame. */
    public void forEachSkipped(IntConsumer action) {
        budget.renew();
        translucent.clear();
        shadowQuads.renew();
        if (quads.renew()) {
            problems.report("Far groups are left out", "there are too many faces to send to the game each frame");
        }
        refresh();
        for (DrawnGroup group : groups) {
            if (!group.isExtracted) {
                action.accept(group.id());
            }
            group.isExtracted = false;
        }
    }

    @Nullable
    DrawnGroup find(int id) {
        refresh();
        int index = Arrays.binarySearch(ids, id);
        return index < 0 ? null : groups[index];
    }

    boolean hasGroups() {
        refresh();
        return groups.length > 0;
    }

    void groupsMayHaveChanged() {
        isOutdated = true;
    }

    void tick() {
        ticks++;
        isOutdated = true;
        for (DrawnGroup group : groups) {
            group.extent().advance();
            if (ticks == group.lastDrawnTick + IDLE_TICKS) {
                release(group);
            }
        }
        refresh();
        boolean isShaderUsed = false;
        for (DrawnGroup group : groups) {
            isShaderUsed |= group.isPacked();
        }
        if (!isShaderUsed) {
            card.release();
        }
    }

    void followOptions() {
        Options current = readOptions();
        if (!current.equals(options)) {
            options = current;
            forgetLooks();
        }
    }

    void reload(ClientConfig next) {
        config = next;

        forgetLooks();
    }

    void close() {
        Arrays.stream(groups).forEach(DrawnGroup::release);
        card.release();
    }

    private void upload(DrawnGroup group, GroupVertices vertices) {
        if (group.copy != null && !group.copy.mirrors(vertices)) {
            group.dropCopy();
        }
        if (group.copy == null && paths.keeps(vertices)) {
            group.copy = card.copy(vertices);
        }
        if (group.copy != null) {
            group.copy.update();
        }
    }

    private void ready(DrawnGroup group, CardCopy copy, Eye from) {
        long start = System.nanoTime();
        try {
            Readiness readiness = copy.ready(from);
            group.list = readiness == Readiness.READY ? group.list : null;
            if (readiness == Readiness.NO_ROOM) {
                group.crowdedUntil = ticks + CROWDED_TICKS;
            }
        } catch (RuntimeException | LinkageError failed) {
            giveUp(group, failed);
        }
        budget.spendSince(start);
    }

    /** All groups on the path that has failed take the next one, by the next frame. */
    private void giveUp(DrawnGroup failed, Throwable cause) {
        boolean wasPacked = failed.isPacked();
        paths.giveUp(wasPacked, cause);
        for (DrawnGroup group : groups) {
            if (group.isOnCard() && group.isPacked() == wasPacked) {
                group.dropCopy();
                // This frame's budget has not counted them, and the game throws if its buffer overflows.
                group.allowance = 0;
            }
        }
    }

    private void forgetLooks() {
        Arrays.stream(groups).forEach(group -> {
            group.retryTick = 0;
            group.crowdedUntil = 0;
            release(group);
        });
        card.release();
        paths = new Paths(graphics, config, problems);
        client.drawing().forgetStates();
        client.drawing().setSettings(options.smoothLight, graphics.faceShades());
    }

    private void release(DrawnGroup group) {
        group.release();
        client.forgetMesh(group.id());
    }

    private void refresh() {
        if (!isOutdated) {
            return;
        }
        isOutdated = false;
        List<GroupView> views = client.survey(1);
        int known = 0;
        for (int i = 0; i < views.size(); i++) {
            int index = Arrays.binarySearch(ids, views.get(i).id());
            if (index >= 0) {
                groups[index].follow(views.get(i));
                known++;
            }
        }
        if (known < views.size() || known < groups.length) {
            rebuild(views);
        }
    }

    private void rebuild(List<GroupView> views) {
        DrawnGroup[] old = groups;
        groups = views.stream()
                .map(view -> {
                    int index = Arrays.binarySearch(ids, view.id());
                    return index < 0 ? new DrawnGroup(view) : old[index];
                })
                .sorted(Comparator.comparingInt(DrawnGroup::id))
                .toArray(DrawnGroup[]::new);
        ids = Arrays.stream(groups).mapToInt(DrawnGroup::id).toArray();
        Arrays.stream(old)
                .filter(group -> Arrays.binarySearch(ids, group.id()) < 0)
                .forEach(DrawnGroup::release);
    }

    private Options readOptions() {
        return new Options(
                graphics.smoothLight(), graphics.cutoutLeaves(), graphics.hasShaderPack(), graphics.takesOurVertices());
    }

    private record Options(
            boolean smoothLight, boolean cutoutLeaves, boolean hasShaderPack, boolean takesOurVertices) {}
}
