package dev.zarith.standin.client;

import dev.zarith.core.client.port.GraphicsPort;
import java.time.Duration;

/** The game's video settings as fields, for any graphics card. */
public abstract class VideoSettings implements GraphicsPort {
    public boolean smoothLight = true;
    public boolean cutoutLeaves = true;
    public boolean hasShaderPack;
    public boolean isShadowPass;
    public boolean takesOurVertices = true;
    public int quadsPerFrame = QUADS_PER_FRAME;

    /** By side, as in the overworld. */
    public float[] faceShades = {0.5f, 1, 0.8f, 0.8f, 0.6f, 0.6f};

    /** So long that nothing depends on the speed of the machine. */
    public Duration meshTime = Duration.ofDays(1);

    @Override
    public boolean smoothLight() {
        return smoothLight;
    }

    @Override
    public boolean cutoutLeaves() {
        return cutoutLeaves;
    }

    @Override
    public boolean hasShaderPack() {
        return hasShaderPack;
    }

    @Override
    public boolean isShadowPass() {
        return isShadowPass;
    }

    @Override
    public boolean takesOurVertices() {
        return takesOurVertices;
    }

    @Override
    public int quadsPerFrame() {
        return quadsPerFrame;
    }

    @Override
    public float[] faceShades() {
        return faceShades.clone();
    }

    @Override
    public Duration meshTime() {
        return meshTime;
    }
}
