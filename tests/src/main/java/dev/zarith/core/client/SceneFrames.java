package dev.zarith.core.client;

import dev.zarith.core.bridge.NativeClient;
import dev.zarith.core.bridge.frame.DrawList;
import dev.zarith.core.bridge.frame.DrawnPose;
import dev.zarith.core.client.port.GraphicsPort;
import dev.zarith.core.client.port.VertexSink;
import dev.zarith.core.constants.Layer;
import dev.zarith.core.math.Vec3;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.function.IntConsumer;

/** Makes the calls that the game's renderer makes in a frame, for code that has a client and no game. */
public final class SceneFrames implements AutoCloseable {
    private static final float[] IDENTITY = {1, 0, 0, 0, 0, 1, 0, 0, 0, 0, 1, 0, 0, 0, 0, 1};

    /** Takes the vertices of groups that are not on the card. */
    public VertexSink sink = (_, _, _, _, _, _, _, _, _, _) -> {};

    /** Without this, those groups are brought up to date and no more. */
    public boolean emits = true;

    /** Draws each group in its grid's frame, and not where it is. */
    public boolean staysInGrid;

    private final NativeClient client;
    private final Scene scene;
    private final List<DrawnGroup> drawn = new ArrayList<>();
    private final float[] placement = IDENTITY.clone();
    private final IntConsumer extraction = this::extract;
    private Vec3 eye = Vec3.ZERO;

    public SceneFrames(NativeClient client, GraphicsPort graphics, ClientConfig config) {
        this.client = client;
        scene = new Scene(client, graphics, config, new ThrottledLog(problem -> {
            throw new AssertionError(problem);
        }));
        scene.groupsMayHaveChanged();
    }

    /** A matrix with no perspective, with which nothing is culled. */
    public static float[] everything() {
        return IDENTITY.clone();
    }

    /** Call it after each tick of the client. */
    public void tick() {
        scene.tick();
    }

    /** Draws a frame of all groups, and returns those that it has. */
    public List<DrawnGroup> draw(Vec3 from, float[] viewProjection, double partialTick) {
        eye = from;
        drawn.clear();
        scene.forEachSkipped(extraction);
        for (int index = 0; index < drawn.size(); index++) {
            DrawnGroup group = drawn.get(index);
            scene.select(group, partialTick, eye.x(), eye.y(), eye.z(), viewProjection);
            DrawList list = group.list();
            if (list != null && (emits || group.isOnCard())) {
                place(Objects.requireNonNull(client.view(group.id(), partialTick))
                        .pose());
                submit(group, list);
            }
        }
        scene.drawTranslucent();
        return drawn;
    }

    @Override
    public void close() {
        scene.close();
    }

    private void extract(int id) {
        DrawnGroup group = scene.inRange(id, eye.x(), eye.y(), eye.z(), 1) == null ? null : scene.prepare(id);
        if (group != null) {
            drawn.add(group);
        }
    }

    private void submit(DrawnGroup group, DrawList list) {

        for (int index = 0; index < Layer.ALL.size(); index++) {
            Layer layer = Layer.ALL.get(index);
            if (list.quadsIn(layer) == 0) {
                continue;
            }
            if (!group.isOnCard()) {
                group.emit(layer, placement, sink);
            } else if (layer == Layer.TRANSLUCENT) {
                scene.queueTranslucent(group, placement);
            } else {
                scene.draw(group, layer, placement);
            }
        }
    }

    private void place(DrawnPose pose) {
        System.arraycopy(IDENTITY, 0, placement, 0, placement.length);
        if (!staysInGrid) {
            for (int entry = 0; entry < 9; entry++) {
                placement[entry / 3 * 4 + entry % 3] = (float) Extent.matrixEntry(pose, entry % 3, entry / 3);
            }
            placement[12] = (float) (pose.origin(0) - eye.x());
            placement[13] = (float) (pose.origin(1) - eye.y());
            placement[14] = (float) (pose.origin(2) - eye.z());
        }
    }
}
