package dev.zarith.core.client.card;

import dev.zarith.core.client.port.GraphicsPort;
import java.nio.ByteBuffer;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** An array of 32-bit words in the rows of a texture, since OpenGL 3.3 promises only tiny texel buffers. */
final class Words {
    /** As in {@code group.glsl}. */
    private static final int WIDTH = 4096;

    private static final int ROW_BYTES = WIDTH * Integer.BYTES;

    private final GraphicsPort graphics;
    private GraphicsPort.@Nullable Texture texture;
    private int rows;

    Words(GraphicsPort graphics) {
        this.graphics = graphics;
    }

    boolean exists() {
        return texture != null;
    }

    GraphicsPort.Texture texture() {
        return Objects.requireNonNull(texture, "nothing has been reserved");
    }

    boolean holds(int bytes) {
        return Math.ceilDiv(bytes, ROW_BYTES) <= rows;
    }

    /** Makes room. If there was too little, the content is lost. */
    void reserve(int bytes) {
        if (!holds(bytes)) {
            close();
            texture = graphics.createTexture(WIDTH, Math.ceilDiv(bytes, ROW_BYTES));
            rows = Math.ceilDiv(bytes, ROW_BYTES);
        }
    }

    /** Writes the end of a row, whole rows, and the start of another. */
    void write(int offset, ByteBuffer bytes) {
        int start = bytes.position();
        int first = offset / Integer.BYTES;
        int end = first + bytes.remaining() / Integer.BYTES;
        for (int word = first; word < end; ) {
            int x = word % WIDTH;
            int width = Math.min(WIDTH - x, end - word);
            int height = width == WIDTH ? (end - word) / WIDTH : 1;
            int from = start + (word - first) * Integer.BYTES;
            bytes.clear().position(from).limit(from + width * height * Integer.BYTES);
            texture().write(x, word / WIDTH, width, height, bytes);
            word += width * height;
        }
    }

    void close() {
        if (texture != null) {
            texture.close();
            texture = null;
            rows = 0;
        }
    }
}
