package dev.zarith.reference;

import dev.zarith.core.bridge.BlockSource;
import dev.zarith.core.bytes.NativeMemory;
import dev.zarith.core.constants.Layer;
import dev.zarith.core.constants.VertexLayout;
import dev.zarith.core.math.Pose;
import dev.zarith.core.math.Side;
import dev.zarith.core.math.Vec3;
import java.nio.ByteBuffer;
import java.util.Arrays;

/** Meshes and lights groups as the library does, with its default settings. It keeps scratch memory between them. */
public final class JavaMesher {
    private final Looks looks;
    private final Flood flood;
    private final Painter painter;
    private final Points points = new Points();
    private final Quads[] layers = {new Quads(), new Quads(), new Quads()};

    /** {@code source} must know the states from 0 up to {@code states}. */
    public JavaMesher(BlockSource source, int states, WorldSlice world) {
        looks = new Looks(source, states);
        flood = new Flood(looks);
        painter = new Painter(looks, world);
    }

    /** Builds a group's quads, and writes them to a new buffer. */
    public Mesh mesh(Volume volume, Pose pose) {
        int up = upSide(pose);
        flood.run(volume, up);
        new Builder(looks, volume, flood, points, layers).run();
        Mesh mesh = new Mesh(volume, up, Arrays.stream(layers).map(Quads::drain).toArray(Quads[]::new), points.drain());
        write(mesh, pose, true);
        return mesh;
    }

    /** Rewrites colour and light alone, and returns {@code mesh}; or closes it for a new one if another side is up. */
    public Mesh relight(Mesh mesh, Pose pose) {
        if (upSide(pose) != mesh.up) {
            mesh.close();
            return mesh(mesh.volume, pose);
        }
        write(mesh, pose, false);
        return mesh;
    }

    private void write(Mesh mesh, Pose pose, boolean withGeometry) {
        int[] corner = mesh.volume.corner;
        int[] size = mesh.volume.size;
        Vec3 centre = new Vec3(corner[0] + size[0] / 2.0, corner[1] + size[1] / 2.0, corner[2] + size[2] / 2.0);
        painter.begin(pose, centre, mesh.points);
        int offset = 0;
        for (Quads quads : mesh.layers) {
            for (int i = 0; i < quads.size; i++, offset += VertexLayout.QUAD_BYTES) {
                if (withGeometry) {
                    writeGeometry(quads, i, mesh.buffer, offset);
                }
                painter.paint(quads, i, mesh.buffer, offset);
            }
        }
    }

    private static void writeGeometry(Quads quads, int index, ByteBuffer buffer, int start) {
        float[] model = quads.stamps[index].vertices;
        float x = quads.rows[index * Quads.ROW];
        float y = quads.rows[index * Quads.ROW + 1];
        float z = quads.rows[index * Quads.ROW + 2];
        for (int vertex = 0; vertex < 4; vertex++) {
            int offset = start + vertex * VertexLayout.VERTEX_BYTES;
            buffer.putFloat(offset, model[5 * vertex] + x);
            buffer.putFloat(offset + 4, model[5 * vertex + 1] + y);
            buffer.putFloat(offset + 8, model[5 * vertex + 2] + z);
            buffer.putFloat(offset + 16, model[5 * vertex + 3]);
            buffer.putFloat(offset + 20, model[5 * vertex + 4]);
        }
    }

    private static int upSide(Pose pose) {
        Vec3 up = pose.rotation().inverse().apply(new Vec3(0, 1, 0));
        // A group counts as upright until it leans by 60°.
        return Side.ALL.indexOf(up.y() >= 0.5 ? Side.UP : Side.nearest(up, Side.ALL));
    }

    /** One group's vertices, layer after layer, and the geometry that relights them. */
    public static final class Mesh implements AutoCloseable {
        private final Volume volume;
        private final int up;
        private final Quads[] layers;
        private final float[] points;
        private final NativeMemory memory;
        private final ByteBuffer buffer;

        private Mesh(Volume volume, int up, Quads[] layers, float[] points) {
            this.volume = volume;
            this.up = up;
            this.layers = layers;
            this.points = points;
            memory = new NativeMemory(totalQuads() * VertexLayout.QUAD_BYTES);
            buffer = memory.buffer();
        }

        @Override
        public void close() {
            memory.close();
        }

        public ByteBuffer buffer() {
            return buffer;
        }

        public int quadsIn(Layer layer) {
            return layers[layer.index()].size;
        }

        public int totalQuads() {
            return Layer.ALL.stream().mapToInt(this::quadsIn).sum();
        }
    }
}
