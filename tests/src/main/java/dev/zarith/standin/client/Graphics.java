package dev.zarith.standin.client;

import dev.zarith.core.client.port.GraphicsPort;
import java.nio.ByteBuffer;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;

/** Video settings as fields, and a graphics card made of byte arrays. */
public final class Graphics implements GraphicsPort {
    /** The buffers that have not been closed. */
    public final List<Memory> open = new ArrayList<>();

    public boolean smoothLight = true;
    public boolean cutoutLeaves = true;
    public boolean hasShaderMod;
    public boolean takesOurVertices = true;

    /** By side, as in the overworld. */
    public float[] faceShades = {0.5f, 1, 0.8f, 0.8f, 0.6f, 0.6f};

    /** Whether the card refuses new buffers. */
    public boolean isFull;

    /** So long that nothing depends on the speed of the machine. */
    public Duration meshTime = Duration.ofDays(1);

    public long bytesSent;
    public int writes;

    @Override
    public Duration meshTime() {
        return meshTime;
    }

    @Override
    public boolean smoothLight() {
        return smoothLight;
    }

    @Override
    public boolean cutoutLeaves() {
        return cutoutLeaves;
    }

    @Override
    public float[] faceShades() {
        return faceShades.clone();
    }

    @Override
    public boolean hasShaderMod() {
        return hasShaderMod;
    }

    @Override
    public boolean takesOurVertices() {
        return takesOurVertices;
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

    /** One buffer on the card. */
    public final class Memory implements VertexBuffer {
        public final byte[] content;

        private Memory(int size) {
            content = new byte[size];
        }

        @Override
        public void write(int offset, ByteBuffer bytes) {
            if (!bytes.isDirect()) {
                throw new AssertionError("the game takes only direct buffers");
            }
            writes++;
            bytesSent += bytes.remaining();
            bytes.get(bytes.position(), content, offset, bytes.remaining());
        }

        @Override
        public void close() {
            if (!open.remove(this)) {
                throw new AssertionError("a buffer was closed twice");
            }
        }
    }
}
