package dev.zarith.gl;

import dev.zarith.core.client.port.GraphicsPort;
import java.nio.ByteBuffer;
import java.util.function.IntConsumer;
import org.lwjgl.opengl.GL33C;

/** Buffers and textures, made and written with the calls that the game uses. Each tells how many bytes it is sent. */
final class CardMemory {
    private CardMemory() {}

    record Buffer(int name, IntConsumer sent) implements GraphicsPort.Buffer {
        static Buffer create(long bytes, IntConsumer sent) {
            Buffer buffer = new Buffer(GL33C.glGenBuffers(), sent);
            GL33C.glBindBuffer(GL33C.GL_COPY_WRITE_BUFFER, buffer.name);
            GL33C.glBufferData(GL33C.GL_COPY_WRITE_BUFFER, bytes, GL33C.GL_STATIC_DRAW);
            return buffer;
        }

        @Override
        public void write(int offset, ByteBuffer bytes) {
            sent.accept(bytes.remaining());
            GL33C.glBindBuffer(GL33C.GL_COPY_WRITE_BUFFER, name);
            GL33C.glBufferSubData(GL33C.GL_COPY_WRITE_BUFFER, offset, bytes);
        }

        @Override
        public void close() {
            GL33C.glDeleteBuffers(name);
        }
    }

    record Texture(int name, IntConsumer sent) implements GraphicsPort.Texture {
        static Texture create(int width, int height, IntConsumer sent) {
            Texture texture = new Texture(GL33C.glGenTextures(), sent);
            GL33C.glBindTexture(GL33C.GL_TEXTURE_2D, texture.name);
            GL33C.glTexParameteri(GL33C.GL_TEXTURE_2D, GL33C.GL_TEXTURE_MAX_LEVEL, 0);
            GL33C.glTexParameteri(GL33C.GL_TEXTURE_2D, GL33C.GL_TEXTURE_MIN_FILTER, GL33C.GL_NEAREST);
            GL33C.glTexImage2D(
                    GL33C.GL_TEXTURE_2D, 0, GL33C.GL_RGBA8, width, height, 0, GL33C.GL_RGBA, GL33C.GL_UNSIGNED_BYTE, 0);
            return texture;
        }

        @Override
        public void write(int x, int y, int width, int height, ByteBuffer texels) {
            sent.accept(4 * width * height);
            GL33C.glBindTexture(GL33C.GL_TEXTURE_2D, name);
            GL33C.glTexSubImage2D(
                    GL33C.GL_TEXTURE_2D, 0, x, y, width, height, GL33C.GL_RGBA, GL33C.GL_UNSIGNED_BYTE, texels);
        }

        @Override
        public void close() {
            GL33C.glDeleteTextures(name);
        }
    }
}
