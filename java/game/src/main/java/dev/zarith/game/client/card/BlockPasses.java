package dev.zarith.game.client.card;

import com.mojang.blaze3d.buffers.GpuBuffer;
import com.mojang.blaze3d.buffers.GpuBufferSlice;
import com.mojang.blaze3d.pipeline.RenderPipeline;
import com.mojang.blaze3d.pipeline.RenderTarget;
import com.mojang.blaze3d.systems.RenderPass;
import com.mojang.blaze3d.systems.RenderSystem;
import com.mojang.blaze3d.textures.AddressMode;
import com.mojang.blaze3d.textures.FilterMode;
import com.mojang.blaze3d.textures.GpuSampler;
import com.mojang.blaze3d.textures.GpuTextureView;
import com.mojang.blaze3d.vertex.VertexFormat;
import dev.zarith.core.client.port.Runs;
import dev.zarith.core.constants.Layer;
import java.util.Objects;
import java.util.OptionalDouble;
import java.util.OptionalInt;
import net.minecraft.client.Minecraft;
import net.minecraft.client.renderer.rendertype.RenderType;
import net.minecraft.client.renderer.rendertype.RenderTypes;
import net.minecraft.client.renderer.texture.TextureAtlas;
import org.joml.Matrix4f;
import org.joml.Vector3f;
import org.joml.Vector4f;

/** Render passes over what a group keeps on the graphics card. Render thread only, with no other pass open. */
public final class BlockPasses {
    private static final int INDICES_PER_QUAD = 6;
    private static final Matrix4f IDENTITY = new Matrix4f();
    private static final Vector4f WHITE = new Vector4f(1);
    private static final Matrix4f TURN = new Matrix4f();
    private static final Matrix4f SCRATCH = new Matrix4f();
    private static final Vector3f OFFSET = new Vector3f();

    private BlockPasses() {}

    public static RenderType type(Layer layer) {
        return switch (layer) {
            case SOLID -> RenderTypes.solidMovingBlock();
            case CUTOUT -> RenderTypes.cutoutMovingBlock();
            case TRANSLUCENT -> RenderTypes.translucentMovingBlock();
        };
    }

    /** With the game's shader for moving blocks. */
    static void drawVertices(GpuBuffer vertices, float[] placement, Runs runs) {
        GpuBufferSlice transform = writeTransform(placement);
        AddressMode clamp = AddressMode.CLAMP_TO_EDGE;
        GpuSampler sampler =
                RenderSystem.getSamplerCache().getSampler(clamp, clamp, FilterMode.LINEAR, FilterMode.NEAREST, true);
        try (RenderPass pass = open(type(runs.layer()).pipeline(), sampler, runs)) {
            pass.setUniform("DynamicTransforms", transform);
            pass.setVertexBuffer(0, vertices);
            draw(pass, 4 * runs.base(), runs);
        }
    }

    @SuppressWarnings("deprecation") // The game's own block passes name the atlas this way too.
    static GpuTextureView atlas() {
        return Minecraft.getInstance()
                .getTextureManager()
                .getTexture(TextureAtlas.LOCATION_BLOCKS)
                .getTextureView();
    }

    /** A pass on the layer's target, with all that both shaders need. Write uniforms first: a pass forbids it. */
    static RenderPass open(RenderPipeline pipeline, GpuSampler atlasSampler, Runs runs) {
        // These may write to a buffer or a texture too.
        RenderSystem.AutoStorageIndexBuffer shared = RenderSystem.getSequentialBuffer(VertexFormat.Mode.QUADS);
        GpuBuffer indices = shared.getBuffer(Runs.WINDOW * INDICES_PER_QUAD);
        GpuTextureView atlas = atlas();

        RenderTarget target = type(runs.layer()).outputTarget().getRenderTarget();
        // The overrides are set while an entity is drawn as a picture on a screen.
        GpuTextureView colour =
                Objects.requireNonNullElse(RenderSystem.outputColorTextureOverride, target.getColorTextureView());
        GpuTextureView depth =
                Objects.requireNonNullElse(RenderSystem.outputDepthTextureOverride, target.getDepthTextureView());
        RenderPass pass = RenderSystem.getDevice()
                .createCommandEncoder()
                .createRenderPass(() -> "Zarith group", colour, OptionalInt.empty(), depth, OptionalDouble.empty());
        try {
            pass.setPipeline(pipeline);
            RenderSystem.bindDefaultUniforms(pass);
            pass.bindTexture("Sampler0", atlas, atlasSampler);
            pass.bindTexture("Sampler2", Minecraft.getInstance().gameRenderer.lightmap(), linear());
            if (runs.order() instanceof CardBuffer order) {
                pass.setIndexBuffer(order.buffer(), VertexFormat.IndexType.INT);
            } else {
                pass.setIndexBuffer(indices, shared.type());
            }
            return pass;
        } catch (RuntimeException failed) {
            // The game cannot go on with a pass left open.
            pass.close();
            throw failed;
        }
    }

    static void draw(RenderPass pass, int baseVertex, Runs runs) {
        for (int run = 0; run < runs.size(); run++) {
            pass.drawIndexed(baseVertex, runs.first(run) * INDICES_PER_QUAD, runs.quads(run) * INDICES_PER_QUAD, 1);
        }
    }

    static GpuSampler linear() {
        return RenderSystem.getSamplerCache().getClampToEdge(FilterMode.LINEAR);
    }

    /** The shader takes fog from the position plus the offset, so the translation goes there and not in the matrix. */
    private static GpuBufferSlice writeTransform(float[] placement) {
        TURN.set(placement).getTranslation(OFFSET);
        TURN.setTranslation(0, 0, 0).invertAffine(SCRATCH).transformDirection(OFFSET);
        SCRATCH.set(RenderSystem.getModelViewMatrix()).mul(TURN);
        return RenderSystem.getDynamicUniforms().writeTransform(SCRATCH, WHITE, OFFSET, IDENTITY);
    }
}
