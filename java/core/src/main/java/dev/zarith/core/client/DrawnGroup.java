package dev.zarith.core.client;

import dev.zarith.core.bridge.NativeClient;
import dev.zarith.core.bridge.frame.Camera;
import dev.zarith.core.bridge.frame.DrawList;
import dev.zarith.core.bridge.frame.GroupVertices;
import dev.zarith.core.bridge.frame.GroupView;
import dev.zarith.core.client.port.GraphicsPort;
import dev.zarith.core.client.port.GraphicsPort.VertexBuffer;
import dev.zarith.core.client.port.VertexSink;
import dev.zarith.core.constants.Layer;
import dev.zarith.core.constants.VertexLayout;
import java.nio.ByteBuffer;
import org.jspecify.annotations.Nullable;

/** One group's quads on their way to the screen. */
public final class DrawnGroup {
    /** A buffer for fewer quads does not repay a render pass of its own; the game batches those. */
    static final int LEAST_RETAINED_QUADS = 512;
    /** Keeps the game's shared index buffer, which never shrinks, at a few megabytes. */
    public static final int MAX_QUADS_PER_DRAW = 1 << 16;

    long lastDrawnTick;
    long retryTick;
    boolean isExtracted;
    boolean isVehicle;

    private final int id;
    private final Extent extent;
    private @Nullable GroupVertices vertices;
    private @Nullable DrawList list;
    private @Nullable UploadedVertices uploaded;

    DrawnGroup(GroupView view) {
        id = view.id();
        isVehicle = view.isVehicle();
        extent = new Extent(view);
    }

    public int id() {
        return id;
    }

    /** What {@link Scene#select} last chose. Null if the vertices have gone since. */
    public @Nullable DrawList list() {
        return list;
    }

    /**
     * The buffer to draw a layer from with {@link #forEachDraw}, or null if the layer goes through {@link #emit}.
     * Translucent quads always do, since the game then sorts them, among those of all other groups.
     */
    public @Nullable VertexBuffer retained(Layer layer) {
        return uploaded == null || layer == Layer.TRANSLUCENT ? null : uploaded.buffer();
    }

    /** Names the chosen quads of a layer in as few runs as it can. */
    public void forEachDraw(Layer layer, Run action) {
        int first = 0;
        int end = 0;
        for (int range = 0; list != null && range < list.size(); range++) {
            if (list.layer(range) == layer) {
                if (list.firstQuad(range) != end) {
                    draw(first, end, action);
                    first = list.firstQuad(range);
                }
                end = list.firstQuad(range) + list.quads(range);
            }
        }
        draw(first, end, action);
    }

    /** Gives the chosen quads of a layer to {@code sink}, moved by a 4 x 4 {@code matrix} that is in columns. */
    public void emit(Layer layer, float[] matrix, VertexSink sink) {
        for (int range = 0; vertices != null && list != null && range < list.size(); range++) {
            if (list.layer(range) == layer) {
                Quads.emit(vertices.buffer(), list.firstQuad(range), list.quads(range), matrix, sink);
            }
        }
    }

    Extent extent() {
        return extent;
    }

    /** Takes the result of an update, and returns whether there was one. */
    boolean follow(@Nullable GroupVertices updated) {
        vertices = updated;
        if (updated == null) {
            release();
        }
        return updated != null;
    }

    /** Call it after every update or after none, as it sends only what the last one changed. */
    void upload(GraphicsPort graphics) {
        if (vertices == null) {
            return;
        }
        ByteBuffer bytes = vertices.buffer();
        if (uploaded != null && uploaded.mirrors(bytes)) {
            uploaded.update(vertices);
        } else {
            dropUpload();
            if (bytes.capacity() >= LEAST_RETAINED_QUADS * VertexLayout.QUAD_BYTES) {
                uploaded = new UploadedVertices(graphics, bytes);
            }
        }
    }

    void select(NativeClient client, double partialTick, @Nullable Camera camera) {
        list = vertices == null ? null : client.draw(vertices, partialTick, camera);
    }

    void dropUpload() {
        if (uploaded != null) {
            uploaded.buffer().close();
            uploaded = null;
        }
    }

    void release() {
        dropUpload();
        vertices = null;
        list = null;
    }

    private static void draw(int first, int end, Run action) {
        for (int start = first; start < end; start += MAX_QUADS_PER_DRAW) {
            action.draw(start, Math.min(end - start, MAX_QUADS_PER_DRAW));
        }
    }

    /** One draw call. */
    public interface Run {
        void draw(int firstQuad, int quads);
    }
}
