package dev.zarith.game.client.card;

import com.mojang.blaze3d.buffers.GpuBuffer;
import com.mojang.blaze3d.vertex.DefaultVertexFormat;
import dev.zarith.core.client.port.GraphicsPort;
import dev.zarith.core.client.port.Runs;
import dev.zarith.core.constants.VertexLayout;
import dev.zarith.game.Zarith;
import net.minecraft.client.Minecraft;
import net.minecraft.client.multiplayer.ClientLevel;
import net.minecraft.client.renderer.rendertype.RenderTypes;
import net.minecraft.world.level.CardinalLighting;

/** The game's video settings, and Blaze3D. */
public record GraphicsAdapter(ClientLevel level, boolean hasIris) implements GraphicsPort {
    @Override
    public boolean smoothLight() {
        return Minecraft.getInstance().options.ambientOcclusion().get();
    }

    @Override
    public boolean cutoutLeaves() {
        return Minecraft.getInstance().options.cutoutLeaves().get();
    }

    @Override
    public float[] faceShades() {
        CardinalLighting shades = level.cardinalLighting();
        return new float[] {shades.down(), shades.up(), shades.north(), shades.south(), shades.west(), shades.east()};
    }

    @Override
    public boolean hasShaderPack() {
        return hasIris && Iris.hasPack();
    }

    @Override
    public boolean isShadowPass() {
        return hasIris && Iris.isShadowPass();
    }

    @Override
    public boolean takesOurVertices() {
        return RenderTypes.solidMovingBlock().format() == DefaultVertexFormat.BLOCK
                && RenderTypes.cutoutMovingBlock().format() == DefaultVertexFormat.BLOCK
                && DefaultVertexFormat.BLOCK.getVertexSize() == VertexLayout.VERTEX_BYTES;
    }

    @Override
    public boolean compileShader() {
        boolean compiles = GroupPipelines.compile();
        if (!compiles) {
            Zarith.LOG.warn("Zarith's shader does not compile, so groups use the game's, which is slower");
        }
        return compiles;
    }

    @Override
    public Buffer createVertexBuffer(int bytes) {
        return CardBuffer.create(GpuBuffer.USAGE_VERTEX, bytes);
    }

    @Override
    public Buffer createIndexBuffer(int bytes) {
        return CardBuffer.create(GpuBuffer.USAGE_INDEX, bytes);
    }

    @Override
    public Texture createTexture(int width, int height) {
        return CardTexture.create(width, height);
    }

    @Override
    public void drawVertices(Buffer vertices, float[] placement, Runs runs) {
        BlockPasses.drawVertices(((CardBuffer) vertices).buffer(), placement, runs);
    }

    @Override
    public void drawQuads(ShaderInputs inputs, Runs runs) {
        ShaderPasses.draw(inputs, runs);
    }
}
