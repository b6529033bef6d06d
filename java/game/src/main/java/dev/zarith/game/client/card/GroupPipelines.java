package dev.zarith.game.client.card;

import com.mojang.blaze3d.pipeline.BlendFunction;
import com.mojang.blaze3d.pipeline.ColorTargetState;
import com.mojang.blaze3d.pipeline.DepthStencilState;
import com.mojang.blaze3d.pipeline.RenderPipeline;
import com.mojang.blaze3d.shaders.UniformType;
import com.mojang.blaze3d.systems.RenderSystem;
import com.mojang.blaze3d.vertex.DefaultVertexFormat;
import com.mojang.blaze3d.vertex.VertexFormat;
import dev.zarith.core.constants.Layer;
import java.util.List;
import java.util.Locale;
import java.util.stream.Stream;
import net.minecraft.resources.Identifier;

/**
 * Our vertex shader with terrain's fragment shader. They are not registered with the game, where one that does not
 * compile would fail the whole resource reload.
 */
final class GroupPipelines {
    private static final List<RenderPipeline> FULL = all(false);
    private static final List<RenderPipeline> SIMPLE = all(true);

    private GroupPipelines() {}

    static RenderPipeline of(Layer layer, boolean isSimple) {
        return (isSimple ? SIMPLE : FULL).get(layer.index());
    }

    /** The game logs why one fails. */
    static boolean compile() {
        return Stream.concat(FULL.stream(), SIMPLE.stream())
                .allMatch(pipeline ->
                        RenderSystem.getDevice().precompilePipeline(pipeline).isValid());
    }

    private static List<RenderPipeline> all(boolean isSimple) {
        return Layer.ALL.stream().map(layer -> build(layer, isSimple)).toList();
    }

    private static RenderPipeline build(Layer layer, boolean isSimple) {
        String name = layer.name().toLowerCase(Locale.ROOT) + (isSimple ? "_simple_group" : "_group");
        RenderPipeline.Builder pipeline = RenderPipeline.builder()
                .withLocation(Identifier.fromNamespaceAndPath("zarith", "pipeline/" + name))
                .withVertexShader(Identifier.fromNamespaceAndPath("zarith", "core/group"))
                .withFragmentShader("core/terrain")
                .withVertexFormat(DefaultVertexFormat.EMPTY, VertexFormat.Mode.QUADS)
                .withDepthStencilState(DepthStencilState.DEFAULT);
        List.of("Fog", "Projection", "ChunkSection", "ZarithGroup")
                .forEach(block -> pipeline.withUniform(block, UniformType.UNIFORM_BUFFER));
        List.of("Sampler0", "Sampler2", "ZarithQuads", "ZarithTemplates", "ZarithTable", "ZarithPages")
                .forEach(pipeline::withSampler);
        if (isSimple) {
            pipeline.withShaderDefine("SIMPLE_LIGHT");
        }
        if (layer == Layer.CUTOUT) {
            pipeline.withShaderDefine("ALPHA_CUTOUT", 0.5f);
        } else if (layer == Layer.TRANSLUCENT) {
            pipeline.withShaderDefine("ALPHA_CUTOUT", 0.01f)
                    .withColorTargetState(new ColorTargetState(BlendFunction.TRANSLUCENT));
        }
        return pipeline.build();
    }
}
