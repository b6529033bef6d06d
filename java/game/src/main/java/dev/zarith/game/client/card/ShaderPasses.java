package dev.zarith.game.client.card;

import com.mojang.blaze3d.buffers.GpuBufferSlice;
import com.mojang.blaze3d.systems.RenderPass;
import com.mojang.blaze3d.systems.RenderSystem;
import com.mojang.blaze3d.textures.AddressMode;
import com.mojang.blaze3d.textures.FilterMode;
import com.mojang.blaze3d.textures.GpuSampler;
import com.mojang.blaze3d.textures.GpuTextureView;
import dev.zarith.core.client.port.GraphicsPort;
import dev.zarith.core.client.port.Runs;
import java.nio.ByteBuffer;
import java.util.OptionalDouble;
import net.minecraft.client.Minecraft;
import net.minecraft.client.Options;
import net.minecraft.client.TextureFilteringMethod;
import net.minecraft.client.renderer.DynamicUniformStorage;
import net.minecraft.client.renderer.DynamicUniforms.ChunkSectionInfo;
import org.joml.Matrix4f;
import org.jspecify.annotations.Nullable;

/** Draws packed quads with our shader. What it holds on the card is small, and lasts as long as the game. */
public final class ShaderPasses {
    private static final int FIRST_CAPACITY = 64;
    private static @Nullable ShaderPasses instance;

    private final DynamicUniformStorage<Block> storage;
    private final Block[] block;
    private final Matrix4f modelView = new Matrix4f();
    private final ChunkSectionInfo[] section = {new ChunkSectionInfo(modelView, 0, 0, 0, 1, 0, 0)};
    private @Nullable GpuSampler sampler;

    private ShaderPasses(ByteBuffer uniforms) {
        storage = new DynamicUniformStorage<>("Zarith group UBO", uniforms.remaining(), FIRST_CAPACITY);
        block = new Block[] {new Block(uniforms)};
    }

    static void draw(GraphicsPort.ShaderInputs inputs, Runs runs) {
        if (instance == null) {
            instance = new ShaderPasses(inputs.uniforms());
        }
        instance.pass(inputs, runs);
    }

    /** Call it once between any two frames' passes. */
    public static void nextFrame() {
        if (instance != null) {
            instance.storage.endFrame();
        }
    }

    private void pass(GraphicsPort.ShaderInputs inputs, Runs runs) {
        block[0].bytes = inputs.uniforms();
        // writeUniform would take the same object for the same content.
        GpuBufferSlice ours = storage.writeUniforms(block)[0];
        GpuBufferSlice terrains = writeSection();
        GpuSampler nearest = RenderSystem.getSamplerCache().getClampToEdge(FilterMode.NEAREST);
        try (RenderPass pass =
                BlockPasses.open(GroupPipelines.of(runs.layer(), inputs.isSimple()), terrainSampler(), runs)) {
            pass.setUniform("ZarithGroup", ours);
            pass.setUniform("ChunkSection", terrains);
            pass.bindTexture("ZarithQuads", view(inputs.quads()), nearest);
            pass.bindTexture("ZarithTemplates", view(inputs.templates()), nearest);
            pass.bindTexture("ZarithTable", view(inputs.table()), nearest);
            pass.bindTexture("ZarithPages", view(inputs.pages()), BlockPasses.linear());
            BlockPasses.draw(pass, 0, runs);
        }
    }

    /** Terrain's fragment shader reads the size of the atlas from this block, and how far its section has faded in. */
    private GpuBufferSlice writeSection() {
        GpuTextureView atlas = BlockPasses.atlas();
        int width = atlas.getWidth(0);
        int height = atlas.getHeight(0);
        if (section[0].textureAtlasWidth() != width || section[0].textureAtlasHeight() != height) {
            section[0] = new ChunkSectionInfo(modelView, 0, 0, 0, 1, width, height);
        }
        modelView.set(RenderSystem.getModelViewMatrix());
        return RenderSystem.getDynamicUniforms().writeChunkSections(section)[0];
    }

    /** As the level's renderer makes its own, which is private. */
    private GpuSampler terrainSampler() {
        Options options = Minecraft.getInstance().options;
        boolean isAnisotropic = options.textureFiltering().get() == TextureFilteringMethod.ANISOTROPIC;
        int anisotropy = isAnisotropic ? options.maxAnisotropyValue() : 1;
        if (sampler == null || sampler.getMaxAnisotropy() != anisotropy) {
            GpuSampler old = sampler;
            AddressMode clamp = AddressMode.CLAMP_TO_EDGE;
            sampler = RenderSystem.getDevice()
                    .createSampler(
                            clamp, clamp, FilterMode.LINEAR, FilterMode.LINEAR, anisotropy, OptionalDouble.empty());
            if (old != null) {
                old.close();
            }
        }
        return sampler;
    }

    private static GpuTextureView view(GraphicsPort.Texture texture) {
        return ((CardTexture) texture).view();
    }

    private static final class Block implements DynamicUniformStorage.DynamicUniform {
        private ByteBuffer bytes;

        Block(ByteBuffer bytes) {
            this.bytes = bytes;
        }

        @Override
        public void write(ByteBuffer target) {
            target.put(bytes);
        }
    }
}
