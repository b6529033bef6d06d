package dev.zarith.core.client;

import dev.zarith.core.bridge.BridgeException;
import dev.zarith.core.bridge.NativeClient;
import dev.zarith.core.bridge.frame.Camera;
import dev.zarith.core.bridge.frame.FrameBudget;
import dev.zarith.core.bridge.frame.GroupView;
import dev.zarith.core.client.port.GraphicsPort;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.function.IntConsumer;
import org.jspecify.annotations.Nullable;

/**
 * Which groups are drawn, and by which path. Each frame: {@link #inRange} and {@link #prepare} while the game
 * extracts, then {@link #select} when it submits. None of them allocates in a steady frame.
 */
public final class Scene {
    /** A group that has been out of sight for this long gives up its vertices. */
    private static final int IDLE_TICKS = 1200;

    private static final int RETRY_TICKS = 200;
    /** View bobbing is not in the game's camera matrices, and swings a little more into view. */
    private static final float FRUSTUM_SHRINK = 0.85f;

    /** Half the cores are left to the game's own chunk builders and its server. */
    private static final int MESH_THREADS = Math.clamp(Runtime.getRuntime().availableProcessors() / 2, 1, 4);

    private final FrameBudget budget;
    private final NativeClient client;
    private final GraphicsPort graphics;
    private final ThrottledLog problems;
    private final Camera widened = new Camera();
    /** Ascending, and in step with {@link #groups}. */
    private int[] ids = {};

    private DrawnGroup[] groups = {};
    private boolean isOutdated;
    private long ticks;
    private ClientConfig config;
    private Options options;
    private boolean hasUploadFailed;

    Scene(NativeClient client, GraphicsPort graphics, ClientConfig config, ThrottledLog problems) {
        this.client = client;
        this.graphics = graphics;
        this.config = config;
        this.problems = problems;
        budget = new FrameBudget(graphics.meshTime());
        client.drawing().setThreads(MESH_THREADS);
        options = readOptions();
        forgetLooks();
    }

    /**
     * The group's box, if its blocks are here and an eye is near enough to see them.
     *
     * @param viewScale the game's factor for entity distance
     */
    public @Nullable Extent inRange(int id, double x, double y, double z, double viewScale) {
        DrawnGroup group = find(id);
        budget.moveEye(x, y, z);
        double scale = viewScale * config.drawDistancePercent() / 100;
        return group != null && group.extent().isInRange(x, y, z, scale) ? group.extent() : null;
    }

    /** Brings a group's vertices up to date, here and on the graphics card. Null if there is nothing to draw. */
    public @Nullable DrawnGroup prepare(int id) {
        DrawnGroup group = find(id);
        if (group == null || ticks < group.retryTick) {
            return null;
        }
        group.lastDrawnTick = ticks;
        try {
            if (!group.follow(client.update(id, budget))) {
                return null;
            }
        } catch (BridgeException | OutOfMemoryError failed) {
            // One huge group's vertices can find no room while the heap is well.
            problems.report("A group cannot be drawn", "group " + id + ": " + failed);
            group.retryTick = ticks + RETRY_TICKS;
            release(group);
            return null;
        }
        upload(group);
        return group;
    }

    /**
     * Has a prepared group draw only what an eye can see. {@code viewProjection} is as {@link Camera} takes it; with
     * one that has no perspective, as in a picture on a screen, all is drawn.
     */
    public void select(DrawnGroup group, double partialTick, double x, double y, double z, float[] viewProjection) {
        boolean hasPerspective = viewProjection[3] != 0 || viewProjection[7] != 0 || viewProjection[11] != 0;
        // A shader pack draws shadows from the sun, of faces that the eye does not see.
        boolean culls = hasPerspective && !options.hasShaderMod;
        for (int i = 0; i < viewProjection.length; i++) {
            widened.viewProjection()[i] = viewProjection[i] * (i % 4 < 2 ? FRUSTUM_SHRINK : 1);
        }
        try {
            group.select(client, partialTick, culls ? widened.moveTo(x, y, z) : null);
        } catch (BridgeException failed) {
            problems.report("A group cannot be drawn", "group " + group.id() + ": " + failed);
            release(group);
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
        for (DrawnGroup group : groups) {
            group.extent().advance();
            if (ticks == group.lastDrawnTick + IDLE_TICKS) {
                release(group);
            }
        }
        isOutdated = true;
        refresh();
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
        hasUploadFailed = false;
        forgetLooks();
    }

    void close() {
        Arrays.stream(groups).forEach(DrawnGroup::release);
    }

    private void upload(DrawnGroup group) {
        if (hasUploadFailed || !config.retainedBuffers() || options.hasShaderMod || !options.takesOurVertices) {
            return;
        }
        try {
            group.upload(graphics);
        } catch (RuntimeException refused) {
            problems.report("The graphics card refused a buffer, so groups are sent to it each frame", refused);
            hasUploadFailed = true;
            Arrays.stream(groups).forEach(DrawnGroup::dropUpload);
        }
    }

    private void forgetLooks() {
        Arrays.stream(groups).forEach(group -> {
            group.retryTick = 0;
            release(group);
        });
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
                groups[index].extent().measure(views.get(i));
                groups[index].isVehicle = views.get(i).isVehicle();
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
                graphics.smoothLight(), graphics.cutoutLeaves(), graphics.hasShaderMod(), graphics.takesOurVertices());
    }

    private record Options(boolean smoothLight, boolean cutoutLeaves, boolean hasShaderMod, boolean takesOurVertices) {}
}
