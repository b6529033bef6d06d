package dev.zarith.reference;

import dev.zarith.core.bridge.frame.DrawList;
import dev.zarith.core.bridge.frame.GroupVertices;
import dev.zarith.core.constants.Layer;
import dev.zarith.core.constants.VertexLayout;
import dev.zarith.gl.DrawnVertex;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;

/** A quad read back from a vertex buffer. Lists of them are sorted, as each mesher has an order of its own. */
record Quad(Layer layer, int index, float[] geometry, int[] colours, int[] light) {
    private static final Comparator<Quad> ORDER = Comparator.comparing(Quad::layer)
            .thenComparing(Quad::geometry, Arrays::compare)
            .thenComparingInt(quad -> Arrays.stream(quad.light).sum()
                    + Arrays.stream(quad.colours).sum());

    static List<Quad> of(GroupVertices vertices) {
        DrawList list = vertices.drawList();
        List<Quad> quads = new ArrayList<>();
        for (int range = 0; range < list.size(); range++) {
            for (int i = 0; i < list.quads(range); i++) {
                quads.add(read(list.layer(range), vertices.buffer(), list.firstQuad(range) + i));
            }
        }
        quads.sort(ORDER);
        return quads;
    }

    static List<Quad> of(JavaMesher.Mesh mesh) {
        List<Quad> quads = new ArrayList<>();
        for (Layer layer : Layer.ALL) {
            for (int i = 0; i < mesh.quadsIn(layer); i++) {
                quads.add(read(layer, mesh.buffer(), quads.size()));
            }
        }
        quads.sort(ORDER);
        return quads;
    }

    static List<Quad> of(Map<Layer, List<DrawnVertex>> drawn) {
        List<Quad> quads = new ArrayList<>();
        ByteBuffer bytes = ByteBuffer.allocate(VertexLayout.QUAD_BYTES).order(ByteOrder.LITTLE_ENDIAN);
        drawn.forEach((layer, vertices) -> {
            for (DrawnVertex it : vertices) {
                bytes.putFloat(it.x()).putFloat(it.y()).putFloat(it.z()).putInt(it.rgba());
                bytes.putFloat(it.u()).putFloat(it.v()).putInt(it.blockLight() | it.skyLight() << 16);
                if (!bytes.hasRemaining()) {
                    quads.add(read(layer, bytes.clear(), 0));
                }
            }
        });
        quads.sort(ORDER);
        return quads;
    }

    static int largestDifference(int[] ours, int[] theirs) {
        return IntStream.range(0, ours.length)
                .map(i -> Math.abs(ours[i] - theirs[i]))
                .max()
                .orElseThrow();
    }

    boolean hasShapeOf(Quad other) {
        return layer == other.layer && Arrays.equals(geometry, other.geometry);
    }

    @Override
    public String toString() {
        return "%s x y z u v %s, colours %s, light %s"
                .formatted(layer, Arrays.toString(geometry), Arrays.toString(colours), Arrays.toString(light));
    }

    static Quad read(Layer layer, ByteBuffer buffer, int index) {
        Quad quad = new Quad(layer, index, new float[20], new int[16], new int[8]);
        for (int vertex = 0; vertex < 4; vertex++) {
            int at = index * VertexLayout.QUAD_BYTES + vertex * VertexLayout.VERTEX_BYTES;
            for (int i = 0; i < 5; i++) {
                // Adding zero turns -0 into 0.
                quad.geometry[5 * vertex + i] = buffer.getFloat(at + 4 * (i < 3 ? i : i + 1)) + 0f;
            }
            for (int i = 0; i < 4; i++) {
                quad.colours[4 * vertex + i] = Byte.toUnsignedInt(buffer.get(at + 12 + i));
            }
            quad.light[2 * vertex] = buffer.getShort(at + 24);
            quad.light[2 * vertex + 1] = buffer.getShort(at + 26);
        }
        return quad;
    }
}
