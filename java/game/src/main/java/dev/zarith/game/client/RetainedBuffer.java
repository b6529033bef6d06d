package dev.zarith.game.client;

import com.mojang.blaze3d.buffers.GpuBuffer;
import com.mojang.blaze3d.buffers.GpuBufferSlice;
import com.mojang.blaze3d.pipeline.RenderTarget;
import com.mojang.blaze3d.systems.RenderPass;
import com.mojang.blaze3d.systems.RenderSystem;
import com.mojang.blaze3d.systems.SamplerCache;
import com.mojang.blaze3d.textures.AddressMode;
import com.mojang.blaze3d.textures.FilterMode;
import com.mojang.blaze3d.textures.GpuTextureView;
import com.mojang.blaze3d.vertex.VertexFormat;
import dev.zarith.core.client.DrawnGroup;
import dev.zarith.core.client.port.GraphicsPort;
import dev.zarith.core.constants.Layer;
import java.nio.ByteBuffer;
import java.util.Objects;
import java.util.OptionalDouble;
import java.util.OptionalInt;
import net.minecraft.client.Minecraft;
import net.minecraft.client.renderer.rendertype.RenderType;
import net.minecraft.client.renderer.texture.TextureAtlas;
import org.joml.Matrix4f;
import org.joml.Matrix4fc;
import org.joml.Vector3f;
import org.joml.Vector4f;

/** A group's vertices on the graphics card, drawn in a render pass of their own. */
record RetainedBuffer(GpuBuffer vertices) implements GraphicsPort.VertexBuffer {
    private static final int INDICES_PER_QUAD = 6;

    @Override
    public void write(int offset, ByteBuffer bytes) {
        RenderSystem.getDevice().createCommandEncoder().writeToBuffer(vertices.slice(offset, bytes.remaining()), bytes);
    }

    @Override
    public void close() {
        vertices.close();
    }

    /** {@code placement} takes the grid to the world minus the camera. No other pass may be open. */
    @SuppressWarnings("deprecation") // The game's own block passes name the atlas this way too.
    void draw(DrawnGroup group, Layer layer, RenderType type, Matrix4fc placement) {
        // All three may write to a buffer or a texture, which is not allowed inside a pass.
        RenderSystem.AutoStorageIndexBuffer shared = RenderSystem.getSequentialBuffer(VertexFormat.Mode.QUADS);
        GpuBuffer indices = shared.getBuffer(DrawnGroup.MAX_QUADS_PER_DRAW * INDICES_PER_QUAD);
        GpuBufferSlice transform = writeTransform(placement);
        Minecraft game = Minecraft.getInstance();
        GpuTextureView atlas = game.getTextureManager()
                .getTexture(TextureAtlas.LOCATION_BLOCKS)
                .getTextureView();

        RenderTarget target = game.getMainRenderTarget();
        // The overrides are set while an entity is drawn as a picture on a screen.
        GpuTextureView colour =
                Objects.requireNonNullElse(RenderSystem.outputColorTextureOverride, target.getColorTextureView());
        GpuTextureView depth =
                Objects.requireNonNullElse(RenderSystem.outputDepthTextureOverride, target.getDepthTextureView());
        SamplerCache samplers = RenderSystem.getSamplerCache();
        AddressMode clamp = AddressMode.CLAMP_TO_EDGE;
        try (RenderPass pass = RenderSystem.getDevice()
                .createCommandEncoder()
                .createRenderPass(() -> "Zarith group", colour, OptionalInt.empty(), depth, OptionalDouble.empty())) {
            pass.setPipeline(type.pipeline());
            RenderSystem.bindDefaultUniforms(pass);
            pass.setUniform("DynamicTransforms", transform);
            pass.bindTexture(
                    "Sampler0", atlas, samplers.getSampler(clamp, clamp, FilterMode.LINEAR, FilterMode.NEAREST, true));
            pass.bindTexture("Sampler2", game.gameRenderer.lightmap(), samplers.getClampToEdge(FilterMode.LINEAR));
            pass.setVertexBuffer(0, vertices);
            pass.setIndexBuffer(indices, shared.type());
            group.forEachDraw(layer, (first, quads) -> pass.drawIndexed(first * 4, 0, quads * INDICES_PER_QUAD, 1));
        }
    }

    /** The shader takes fog from the position plus the offset, so the translation goes there and not in the matrix. */
    private static GpuBufferSlice writeTransform(Matrix4fc placement) {
        Matrix4f turn = new Matrix4f(placement).setTranslation(0, 0, 0);
        Vector3f offset =
                turn.invertAffine(new Matrix4f()).transformDirection(placement.getTranslation(new Vector3f()));
        Matrix4f modelView = new Matrix4f(RenderSystem.getModelViewMatrix()).mul(turn);
        return RenderSystem.getDynamicUniforms().writeTransform(modelView, new Vector4f(1), offset, new Matrix4f());
    }
}
