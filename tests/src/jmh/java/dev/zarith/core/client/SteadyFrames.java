package dev.zarith.core.client;

import dev.zarith.core.bridge.NativeClient;
import dev.zarith.core.client.port.GraphicsPort;
import dev.zarith.core.constants.Layer;
import dev.zarith.core.math.Vec3;
import java.nio.ByteBuffer;
import java.util.Objects;

/** Makes the calls that the game's renderer makes in a frame, with a graphics card that does nothing. */
public final class SteadyFrames {
    private static final int[] NO_GROUPS = {};

    private final NativeClient client;
    private final int id;
    private final Scene scene;

    public SteadyFrames(NativeClient client, int group) {
        this.client = client;
        id = group;
        ThrottledLog fatal = new ThrottledLog(problem -> {
            throw new IllegalStateException(problem);
        });
        scene = new Scene(client, new IdleCard(), ClientConfig.DEFAULT, fatal);
        scene.groupsMayHaveChanged();
        // A scene would spread the first mesh over many frames.
        client.update(group, null);
    }

    public void tick() {
        scene.tick();
    }

    /** Draws a frame, and returns how many quads it submits. */
    public int submitted(Vec3 eye, float[] viewProjection) {
        draw(eye, viewProjection, 1);
        return Objects.requireNonNull(scene.find(id)).list().totalQuads();
    }

    public void draw(Vec3 eye, float[] viewProjection, double partialTick) {
        client.pick(eye.x(), eye.y(), eye.z(), 0, -1, 0, 5, partialTick, NO_GROUPS);
        scene.inRange(id, eye.x(), eye.y(), eye.z(), 1);
        DrawnGroup group = scene.prepare(id);
        scene.markExtracted(id);
        scene.forEachSkipped(_ -> {});
        if (group != null) {
            scene.select(group, partialTick, eye.x(), eye.y(), eye.z(), viewProjection);
            group.forEachDraw(Layer.SOLID, (_, _) -> {});
            group.forEachDraw(Layer.CUTOUT, (_, _) -> {});
            group.emit(Layer.TRANSLUCENT, viewProjection, (_, _, _, _, _, _, _, _, _, _) -> {});
        }
    }

    private static final class IdleCard implements GraphicsPort, GraphicsPort.VertexBuffer {
        @Override
        public boolean smoothLight() {
            return true;
        }

        @Override
        public boolean cutoutLeaves() {
            return true;
        }

        @Override
        public float[] faceShades() {
            return new float[] {0.5f, 1, 0.8f, 0.8f, 0.6f, 0.6f};
        }

        @Override
        public boolean hasShaderMod() {
            return false;
        }

        @Override
        public boolean takesOurVertices() {
            return true;
        }

        @Override
        public VertexBuffer createBuffer(ByteBuffer bytes) {
            return this;
        }

        @Override
        public void write(int offset, ByteBuffer bytes) {}

        @Override
        public void close() {}
    }
}
