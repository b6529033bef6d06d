package dev.zarith.core.client;

import static dev.zarith.core.constants.VertexLayout.QUAD_BYTES;

import dev.zarith.core.bridge.frame.GroupVertices;
import dev.zarith.core.client.port.GraphicsPort;
import dev.zarith.core.client.port.GraphicsPort.VertexBuffer;
import java.nio.ByteBuffer;

/** Keeps a buffer on the graphics card equal to a group's vertices. */
final class UploadedVertices {
    /** Sending this many unchanged quads again is cheaper than one more call into the driver. */
    private static final int BRIDGED_QUADS = 32;

    private final ByteBuffer source;
    /** A view of {@link #source} whose position and limit are ours to move. */
    private final ByteBuffer window;

    private final VertexBuffer buffer;

    UploadedVertices(GraphicsPort graphics, ByteBuffer source) {
        this.source = source;
        window = source.duplicate();
        buffer = graphics.createBuffer(window.clear());
    }

    VertexBuffer buffer() {
        return buffer;
    }

    /** False once the group has outgrown the memory that this is a copy of. */
    @SuppressWarnings("ReferenceEquality")
    boolean mirrors(ByteBuffer bytes) {
        return bytes == source;
    }

    void update(GroupVertices vertices) {
        int first = 0;
        int end = 0;
        for (int change = 0; change < vertices.changeCount(); change++) {
            int start = vertices.changeFirstQuad(change);
            if (first == end || start < end || start > end + BRIDGED_QUADS) {
                write(first, end);
                first = start;
            }
            end = start + vertices.changeQuads(change);
        }
        write(first, end);
    }

    private void write(int firstQuad, int endQuad) {
        if (firstQuad < endQuad) {
            int offset = firstQuad * QUAD_BYTES;
            buffer.write(offset, window.clear().position(offset).limit(endQuad * QUAD_BYTES));
        }
    }
}
