package dev.zarith.core.client.port;

import java.nio.ByteBuffer;
import java.time.Duration;

/** The game's video settings and its graphics card. All bytes are the remaining ones of a direct buffer. */
public interface GraphicsPort {
    int QUADS_PER_FRAME = 1 << 20;

    boolean smoothLight();

    boolean cutoutLeaves();

    /** The level's brightness for each side. */
    float[] faceShades();

    /** Whether a shader pack is in use, and not merely a mod that could run one. */
    boolean hasShaderPack();

    /** Whether that pack is now drawing the world as the sun sees it. */
    boolean isShadowPass();

    /** Whether the game's block passes still take the vertex format that the library writes. */
    boolean takesOurVertices();

    /** Compiles our vertex shader, and says whether that worked. If not, it logs why. */
    boolean compileShader();

    /** How long a frame may mesh and relight: a quarter of one at 60 a second. */
    default Duration meshTime() {
        return Duration.ofMillis(4);
    }

    /** How many quads a frame may hand over one by one: a quarter of what the game's buffer can hold. */
    default int quadsPerFrame() {
        return QUADS_PER_FRAME;
    }

    Buffer createVertexBuffer(int bytes);

    /** For indices of 32 bits. */
    Buffer createIndexBuffer(int bytes);

    /** With four bytes to a texel. */
    Texture createTexture(int width, int height);

    /** Draws with the game's shader. {@code placement} takes the grid to the world less the eye, and is in columns. */
    void drawVertices(Buffer vertices, float[] placement, Runs runs);

    /** Draws with our shader. */
    void drawQuads(ShaderInputs inputs, Runs runs);

    /** Memory on the graphics card. */
    interface Buffer {
        void write(int offset, ByteBuffer bytes);

        void close();
    }

    /** The same, in rows. */
    interface Texture {
        void write(int x, int y, int width, int height, ByteBuffer texels);

        void close();
    }

    /** What {@code group.glsl} reads. Only the pages are filtered. */
    interface ShaderInputs {
        Texture quads();

        Texture templates();

        Texture pages();

        Texture table();

        /** The content of the uniform block. */
        ByteBuffer uniforms();

        /** Whether the shader is the one with {@code SIMPLE_LIGHT} defined. */
        boolean isSimple();
    }
}
