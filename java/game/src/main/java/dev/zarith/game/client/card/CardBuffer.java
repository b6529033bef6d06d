package dev.zarith.game.client.card;

import com.mojang.blaze3d.buffers.GpuBuffer;
import com.mojang.blaze3d.systems.RenderSystem;
import dev.zarith.core.client.port.GraphicsPort;
import java.nio.ByteBuffer;

/** Vertices or indices on the graphics card. */
record CardBuffer(GpuBuffer buffer) implements GraphicsPort.Buffer {
    static CardBuffer create(int usage, int bytes) {
        return new CardBuffer(
                RenderSystem.getDevice().createBuffer(() -> "Zarith group", usage | GpuBuffer.USAGE_COPY_DST, bytes));
    }

    @Override
    public void write(int offset, ByteBuffer bytes) {
        RenderSystem.getDevice().createCommandEncoder().writeToBuffer(buffer.slice(offset, bytes.remaining()), bytes);
    }

    @Override
    public void close() {
        buffer.close();
    }
}
