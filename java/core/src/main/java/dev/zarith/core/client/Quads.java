package dev.zarith.core.client;

import static dev.zarith.core.constants.VertexLayout.QUAD_BYTES;
import static dev.zarith.core.constants.VertexLayout.VERTEX_BYTES;

import dev.zarith.core.client.port.VertexSink;
import dev.zarith.core.constants.VertexLayout;
import java.nio.ByteBuffer;

/** Unpacks the library's vertices for the path that hands them to the game one by one. */
final class Quads {

    private Quads() {}

    static void emit(ByteBuffer bytes, int firstQuad, int quads, float[] matrix, VertexSink sink) {
        for (int quad = firstQuad; quad < firstQuad + quads; quad++) {
            emit(bytes, quad * QUAD_BYTES, matrix, sink);
        }
    }

    private static void emit(ByteBuffer bytes, int start, float[] matrix, VertexSink sink) {
        float ax = diagonal(bytes, start, 0);
        float ay = diagonal(bytes, start, 1);
        float az = diagonal(bytes, start, 2);
        float bx = diagonal(bytes, start + VERTEX_BYTES, 0);
        float by = diagonal(bytes, start + VERTEX_BYTES, 1);
        float bz = diagonal(bytes, start + VERTEX_BYTES, 2);
        float crossX = ay * bz - az * by;
        float crossY = az * bx - ax * bz;
        float crossZ = ax * by - ay * bx;
        float nx = turn(matrix, 0, crossX, crossY, crossZ);
        float ny = turn(matrix, 1, crossX, crossY, crossZ);
        float nz = turn(matrix, 2, crossX, crossY, crossZ);
        float length = (float) Math.sqrt(nx * nx + ny * ny + nz * nz);
        if (length == 0) {
            // Models hold quads with no area, which draw nothing and have no normal.
            return;
        }
        nx /= length;
        ny /= length;
        nz /= length;
        for (int at = start; at < start + QUAD_BYTES; at += VERTEX_BYTES) {
            float x = bytes.getFloat(at);
            float y = bytes.getFloat(at + Float.BYTES);
            float z = bytes.getFloat(at + 2 * Float.BYTES);
            int argb = Integer.rotateRight(Integer.reverseBytes(bytes.getInt(at + VertexLayout.COLOUR_OFFSET)), 8);
            sink.vertex(
                    turn(matrix, 0, x, y, z) + matrix[12],
                    turn(matrix, 1, x, y, z) + matrix[13],
                    turn(matrix, 2, x, y, z) + matrix[14],
                    argb,
                    bytes.getFloat(at + VertexLayout.UV_OFFSET),
                    bytes.getFloat(at + VertexLayout.UV_OFFSET + Float.BYTES),
                    bytes.getInt(at + VertexLayout.LIGHT_OFFSET),
                    nx,
                    ny,
                    nz);
        }
    }

    /** From the vertex at {@code start} to the one across the quad, along an axis. */
    private static float diagonal(ByteBuffer bytes, int start, int axis) {
        int at = start + axis * Float.BYTES;
        return bytes.getFloat(at + 2 * VERTEX_BYTES) - bytes.getFloat(at);
    }

    private static float turn(float[] matrix, int row, float x, float y, float z) {
        return matrix[row] * x + matrix[4 + row] * y + matrix[8 + row] * z;
    }
}
