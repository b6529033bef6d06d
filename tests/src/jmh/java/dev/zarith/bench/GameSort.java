package dev.zarith.bench;

import dev.zarith.core.bytes.ByteWriter;
import dev.zarith.core.client.port.GraphicsPort;
import dev.zarith.core.constants.Layer;
import dev.zarith.core.constants.VertexLayout;
import dev.zarith.core.math.Vec3;
import dev.zarith.reference.JavaMesher;
import java.nio.ByteBuffer;
import java.util.Arrays;

/**
 * Sorts the baseline's translucent quads as the game does, by a merge sort of their numbers. It does less than the
 * game, which also takes every vertex anew and makes new arrays.
 */
final class GameSort implements AutoCloseable {
    private static final int[] CORNERS = {0, 1, 2, 2, 3, 0};
    private static final int SHORT_RUN = 16;

    private final int firstQuad;
    private final float[] centres;
    private final float[] distances;
    private final int[] order;
    private final int[] spare;
    private final int[] indices;
    private final ByteBuffer bytes;
    private final GraphicsPort.Buffer buffer;

    GameSort(JavaMesher.Mesh mesh, GraphicsPort card) {
        int quads = mesh.quadsIn(Layer.TRANSLUCENT);
        firstQuad = mesh.totalQuads() - quads;
        centres = new float[3 * quads];
        for (int i = 0; i < centres.length; i++) {
            int at = (firstQuad + i / 3) * VertexLayout.QUAD_BYTES + i % 3 * Float.BYTES;
            centres[i] = (mesh.buffer().getFloat(at) + mesh.buffer().getFloat(at + 2 * VertexLayout.VERTEX_BYTES)) / 2;
        }
        distances = new float[quads];
        order = new int[quads];
        spare = new int[quads];
        indices = new int[CORNERS.length * quads];
        bytes = ByteWriter.allocate(indices.length * Integer.BYTES);
        buffer = card.createIndexBuffer(bytes.capacity());
    }

    /** Sorts for an eye in the grid, and uploads the indices. */
    void run(Vec3 eye) {
        for (int quad = 0; quad < distances.length; quad++) {
            float x = centres[3 * quad] - (float) eye.x();
            float y = centres[3 * quad + 1] - (float) eye.y();
            float z = centres[3 * quad + 2] - (float) eye.z();
            distances[quad] = x * x + y * y + z * z;
        }
        Arrays.setAll(order, quad -> quad);
        Arrays.setAll(spare, quad -> quad);
        sort(spare, order, 0, order.length);
        for (int rank = 0; rank < order.length; rank++) {
            for (int corner = 0; corner < CORNERS.length; corner++) {
                indices[CORNERS.length * rank + corner] = 4 * (firstQuad + order[rank]) + CORNERS[corner];
            }
        }
        bytes.asIntBuffer().put(indices);
        buffer.write(0, bytes);
    }

    boolean isSorted() {
        for (int rank = 1; rank < order.length; rank++) {
            if (isNearer(order[rank - 1], order[rank])) {
                return false;
            }
        }
        return true;
    }

    @Override
    public void close() {
        buffer.close();
    }

    /** Both arrays start alike, and {@code to} ends sorted. */
    private void sort(int[] from, int[] to, int start, int end) {
        if (end - start < SHORT_RUN) {
            for (int next = start + 1; next < end; next++) {
                int quad = to[next];
                int at = next;
                for (; at > start && isNearer(to[at - 1], quad); at--) {
                    to[at] = to[at - 1];
                }
                to[at] = quad;
            }
            return;
        }
        int middle = (start + end) >>> 1;
        sort(to, from, start, middle);
        sort(to, from, middle, end);
        if (!isNearer(from[middle - 1], from[middle])) {
            System.arraycopy(from, start, to, start, end - start);
            return;
        }
        for (int at = start, left = start, right = middle; at < end; at++) {
            boolean takesRight = left == middle || (right < end && isNearer(from[left], from[right]));
            to[at] = takesRight ? from[right++] : from[left++];
        }
    }

    private boolean isNearer(int quad, int other) {
        return distances[quad] < distances[other];
    }
}
