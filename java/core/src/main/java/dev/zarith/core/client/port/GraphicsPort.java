package dev.zarith.core.client.port;

import java.nio.ByteBuffer;
import java.time.Duration;

/** The game's video settings and its graphics card. */
public interface GraphicsPort {
    boolean smoothLight();

    boolean cutoutLeaves();

    /** The level's brightness for each side. */
    float[] faceShades();

    /** Whether a mod is loaded that runs shader packs. */
    boolean hasShaderMod();

    /** Whether the game's block passes still take the vertex format that the library writes. */
    boolean takesOurVertices();

    /** How long a frame may mesh and relight: a quarter of one at 60 a second. */
    default Duration meshTime() {
        return Duration.ofMillis(4);
    }

    /** Copies the remaining bytes of a direct buffer to a new one on the graphics card. */
    VertexBuffer createBuffer(ByteBuffer bytes);

    /** Vertices on the graphics card. */
    interface VertexBuffer {
        /** Copies the remaining bytes of a direct buffer to {@code offset}. */
        void write(int offset, ByteBuffer bytes);

        void close();
    }
}
