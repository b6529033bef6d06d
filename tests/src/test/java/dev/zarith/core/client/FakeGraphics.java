package dev.zarith.core.client;

import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.zarith.core.client.port.GraphicsPort;
import java.nio.ByteBuffer;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;

/** Video settings as fields, and a graphics card made of byte arrays. */
final class FakeGraphics implements GraphicsPort {
    final List<Memory> open = new ArrayList<>();
    boolean smooth = true;
    boolean cutout = true;
    boolean shaders;
    boolean blockFormat = true;
    boolean isFull;
    /** So long that no test depends on the speed of the machine. */
    Duration meshTime = Duration.ofDays(1);

    long bytesSent;
    int writes;

    @Override
    public Duration meshTime() {
        return meshTime;
    }

    @Override
    public boolean smoothLight() {
        return smooth;
    }

    @Override
    public boolean cutoutLeaves() {
        return cutout;
    }

    @Override
    public float[] faceShades() {
        return new float[] {0.9f, 0.9f, 0.8f, 0.8f, 0.6f, 0.6f};
    }

    @Override
    public boolean hasShaderMod() {
        return shaders;
    }

    @Override
    public boolean takesOurVertices() {
        return blockFormat;
    }

    @Override
    public VertexBuffer createBuffer(ByteBuffer bytes) {
        if (isFull) {
            throw new IllegalStateException("out of video memory");
        }
        Memory memory = new Memory(bytes.remaining());
        memory.write(0, bytes);
        open.add(memory);
        return memory;
    }

    final class Memory implements VertexBuffer {
        final byte[] content;

        Memory(int size) {
            content = new byte[size];
        }

        @Override
        public void write(int offset, ByteBuffer bytes) {
            assertTrue(bytes.isDirect());
            writes++;
            bytesSent += bytes.remaining();
            bytes.get(bytes.position(), content, offset, bytes.remaining());
        }

        @Override
        public void close() {
            assertTrue(open.remove(this), "closed twice");
        }
    }
}
