package dev.zarith.standin.client;

import dev.zarith.core.client.port.Runs;
import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.List;
import java.util.function.BiConsumer;

/** A graphics card made of byte arrays. */
public final class Graphics extends VideoSettings {
    /** The buffers that have not been closed. */
    public final List<Memory> open = new ArrayList<>();

    /** Byte arrays run no shader, and most tests look at vertices. */
    public boolean compilesShader;

    /** Whether the card refuses new buffers. */
    public boolean isFull;

    /** Sees each pass, with the memory that holds its quads. */
    public BiConsumer<Memory, Runs> whenDrawing = (_, _) -> {};

    /** Whether the last pass of our shader had the simple sampling. */
    public boolean isSimple;

    public long bytesSent;
    public int writes;

    @Override
    public boolean compileShader() {
        return compilesShader;
    }

    @Override
    public Buffer createVertexBuffer(int bytes) {
        return create(bytes, 0);
    }

    @Override
    public Buffer createIndexBuffer(int bytes) {
        return create(bytes, 0);
    }

    @Override
    public Texture createTexture(int width, int height) {
        return create(4 * width * height, width);
    }

    @Override
    public void drawVertices(Buffer vertices, float[] placement, Runs runs) {
        whenDrawing.accept((Memory) vertices, runs);
    }

    @Override
    public void drawQuads(ShaderInputs inputs, Runs runs) {
        if (!(isOpen(inputs.quads())
                && isOpen(inputs.templates())
                && isOpen(inputs.pages())
                && isOpen(inputs.table()))) {
            throw new AssertionError("a closed texture was drawn from");
        }
        isSimple = inputs.isSimple();
        whenDrawing.accept((Memory) inputs.quads(), runs);
    }

    private boolean isOpen(Texture texture) {
        return open.contains((Memory) texture);
    }

    private Memory create(int bytes, int width) {
        if (isFull) {
            throw new IllegalStateException("out of video memory");
        } else if (bytes <= 0) {
            throw new AssertionError("the game makes nothing empty");
        }
        open.add(new Memory(bytes, width));
        return open.getLast();
    }

    /** One buffer or texture on the card. */
    public final class Memory implements Buffer, Texture {
        public final byte[] content;
        private final int texelsPerRow;

        private Memory(int size, int texelsPerRow) {
            content = new byte[size];
            this.texelsPerRow = texelsPerRow;
        }

        @Override
        public void write(int offset, ByteBuffer bytes) {
            count(bytes);
            bytes.get(bytes.position(), content, offset, bytes.remaining());
        }

        @Override
        public void write(int x, int y, int width, int height, ByteBuffer texels) {
            if (x + width > texelsPerRow || texels.remaining() != 4 * width * height) {
                throw new AssertionError("the texels do not fit their rectangle");
            }
            count(texels);
            for (int row = 0; row < height; row++) {
                texels.get(texels.position() + 4 * width * row, content, 4 * ((y + row) * texelsPerRow + x), 4 * width);
            }
        }

        @Override
        public void close() {
            if (!open.remove(this)) {
                throw new AssertionError("a buffer was closed twice");
            }
        }

        private void count(ByteBuffer bytes) {
            if (!bytes.isDirect() || !open.contains(this)) {
                throw new AssertionError("the game writes only from direct buffers, and to open ones");
            }
            writes++;
            bytesSent += bytes.remaining();
        }
    }
}
