package dev.zarith.gl;

import dev.zarith.core.bytes.ByteWriter;
import java.awt.image.BufferedImage;
import java.nio.ByteBuffer;
import java.util.Random;
import java.util.function.IntBinaryOperator;
import org.lwjgl.opengl.GL33C;

/** What a frame is drawn on and with: a window's worth of pixels, a grainy atlas, and a light map. */
public final class Canvas {
    /** The game's first window. */
    public static final int WIDTH = 854;

    public static final int HEIGHT = 480;

    final CardMemory.Texture atlas;
    final CardMemory.Texture white = paint(1, (_, _) -> -1);

    /** Torchlight is orange, and daylight white. */
    final CardMemory.Texture lightMap = paint(16, (block, sky) -> {
        int day = 15 + 14 * sky;
        return Math.min(255, day + 15 * block)
                | Math.min(255, day + 10 * block) << 8
                | (day + 2 * block) << 16
                | -1 << 24;
    });

    Canvas() {
        Random random = new Random(1);
        atlas = paint(512, (_, _) -> 0x010101 * random.nextInt(224, 256));
        GL33C.glBindFramebuffer(GL33C.GL_FRAMEBUFFER, GL33C.glGenFramebuffers());
        attach(GL33C.GL_COLOR_ATTACHMENT0, GL33C.GL_RGBA8);
        attach(GL33C.GL_DEPTH_ATTACHMENT, GL33C.GL_DEPTH_COMPONENT32);
        GL33C.glViewport(0, 0, WIDTH, HEIGHT);
        GL33C.glEnable(GL33C.GL_DEPTH_TEST);
        GL33C.glDepthFunc(GL33C.GL_LEQUAL);
        GL33C.glEnable(GL33C.GL_CULL_FACE);
        GL33C.glClearColor(0.2f, 0.3f, 0.5f, 1);
        GL33C.glBlendFunc(GL33C.GL_SRC_ALPHA, GL33C.GL_ONE_MINUS_SRC_ALPHA);
    }

    public void clear() {
        GL33C.glClear(GL33C.GL_COLOR_BUFFER_BIT | GL33C.GL_DEPTH_BUFFER_BIT);
    }

    /** Waits for the driver, and throws if it has found fault with any call. */
    public void finish() {
        GL33C.glFinish();
        int error = GL33C.glGetError();
        if (error != GL33C.GL_NO_ERROR) {
            throw new AssertionError("OpenGL error " + error);
        }
    }

    public BufferedImage picture() {
        int[] pixels = new int[WIDTH * HEIGHT];
        GL33C.glReadPixels(0, 0, WIDTH, HEIGHT, GL33C.GL_BGRA, GL33C.GL_UNSIGNED_INT_8_8_8_8_REV, pixels);
        finish();
        BufferedImage picture = new BufferedImage(WIDTH, HEIGHT, BufferedImage.TYPE_INT_RGB);
        picture.setRGB(0, 0, WIDTH, HEIGHT, pixels, WIDTH * (HEIGHT - 1), -WIDTH);
        return picture;
    }

    private static void attach(int attachment, int format) {
        int buffer = GL33C.glGenRenderbuffers();
        GL33C.glBindRenderbuffer(GL33C.GL_RENDERBUFFER, buffer);
        GL33C.glRenderbufferStorage(GL33C.GL_RENDERBUFFER, format, WIDTH, HEIGHT);
        GL33C.glFramebufferRenderbuffer(GL33C.GL_FRAMEBUFFER, attachment, GL33C.GL_RENDERBUFFER, buffer);
    }

    private static CardMemory.Texture paint(int size, IntBinaryOperator colours) {
        ByteBuffer texels = ByteWriter.allocate(4 * size * size);
        for (int texel = 0; texel < size * size; texel++) {
            texels.putInt(colours.applyAsInt(texel % size, texel / size));
        }
        CardMemory.Texture texture = CardMemory.Texture.create(size, size, _ -> {});
        texture.write(0, 0, size, size, texels.flip());
        return texture;
    }
}
