package dev.zarith.game.client;

import dev.zarith.core.block.BlockFacts;
import dev.zarith.core.block.BlockModel;
import dev.zarith.core.block.FluidLook;
import dev.zarith.core.block.ModelQuad;
import dev.zarith.core.block.OutlineQuads;
import dev.zarith.core.bridge.BlockSource;
import dev.zarith.core.constants.Layer;
import dev.zarith.core.constants.Tint;
import dev.zarith.game.Facts;
import java.util.ArrayList;
import java.util.List;
import net.minecraft.client.Minecraft;
import net.minecraft.client.color.block.BlockTintSource;
import net.minecraft.client.model.geom.builders.UVPair;
import net.minecraft.client.multiplayer.ClientLevel;
import net.minecraft.client.renderer.block.FluidModel;
import net.minecraft.client.renderer.block.ModelBlockRenderer;
import net.minecraft.client.renderer.block.dispatch.BlockStateModel;
import net.minecraft.client.renderer.block.dispatch.BlockStateModelPart;
import net.minecraft.client.renderer.chunk.ChunkSectionLayer;
import net.minecraft.client.renderer.texture.TextureAtlasSprite;
import net.minecraft.client.resources.model.ModelManager;
import net.minecraft.client.resources.model.geometry.BakedQuad;
import net.minecraft.client.resources.model.sprite.Material;
import net.minecraft.core.BlockPos;
import net.minecraft.core.Direction;
import net.minecraft.util.RandomSource;
import net.minecraft.world.level.block.Block;
import net.minecraft.world.level.block.RenderShape;
import net.minecraft.world.level.block.state.BlockState;
import net.minecraft.world.phys.Vec3;
import org.joml.Vector3f;
import org.jspecify.annotations.Nullable;

/** Reads baked models. Variant and offset are those of one place, so a block looks the same wherever it goes. */
record ModelAdapter(ClientLevel level) implements BlockSource {
    private static final int WHITE = 0xffffff;

    @Override
    public BlockFacts facts(int state) {
        return Facts.of(Block.stateById(state));
    }

    @Override
    public BlockModel model(int id) {
        BlockState state = Block.stateById(id);
        List<BlockStateModelPart> parts = new ArrayList<>();
        List<ModelQuad> quads = new ArrayList<>();
        if (state.getRenderShape() == RenderShape.MODEL) {
            BlockStateModel model = models().getBlockStateModelSet().get(state);
            model.collectParts(RandomSource.create(state.getSeed(Facts.PLACE)), parts);
            // An empty model still has a part. A multipart with no matching case has none, and is outlined too.
            if (parts.isEmpty()) {
                quads.addAll(outline(state, model.particleMaterial()));
            }
        }
        for (BlockStateModelPart part : parts) {
            part.getQuads(null).forEach(quad -> quads.add(quad(state, quad, ModelQuad.NONE)));
            for (Direction side : Direction.values()) {
                part.getQuads(side).forEach(quad -> quads.add(quad(state, quad, side.get3DDataValue())));
            }
        }
        boolean smooth = parts.isEmpty() ? !quads.isEmpty() : parts.getFirst().useAmbientOcclusion();
        return new BlockModel(smooth, SpecialBlocks.includes(state), fluid(state), quads);
    }

    @Override
    public int skippedFaces(int state, int neighbour) {
        int sides = 0;
        for (Direction side : Direction.values()) {
            sides |= Block.stateById(state).skipRendering(Block.stateById(neighbour), side)
                    ? 1 << side.get3DDataValue()
                    : 0;
        }
        return sides;
    }

    @Override
    public int tint(int id, int index, int x, int y, int z) {
        BlockState state = Block.stateById(id);
        BlockTintSource source = index == Tint.FLUID_INDEX
                ? fluidModel(state).tintSource()
                : Minecraft.getInstance().getBlockColors().getTintSource(state, index);
        return source == null ? WHITE : source.colorInWorld(state, level, new BlockPos(x, y, z));
    }

    private static ModelQuad quad(BlockState state, BakedQuad quad, int cullFace) {
        Vec3 offset = state.getOffset(Facts.PLACE);
        List<ModelQuad.Corner> corners = new ArrayList<>();
        for (int i = 0; i < BakedQuad.VERTEX_COUNT; i++) {
            Vector3f at = new Vector3f(quad.position(i)).add(offset.toVector3f());
            long uv = quad.packedUV(i);
            corners.add(new ModelQuad.Corner(at.x(), at.y(), at.z(), UVPair.unpackU(uv), UVPair.unpackV(uv)));
        }
        BakedQuad.MaterialInfo material = quad.materialInfo();
        AnimatedSprites.use(material.sprite());
        boolean cutoutLeaves = Minecraft.getInstance().options.cutoutLeaves().get();
        Layer layer = ModelBlockRenderer.forceOpaque(cutoutLeaves, state) ? Layer.SOLID : layer(material.layer());
        return new ModelQuad(
                corners,
                quad.direction().get3DDataValue(),
                cullFace,
                layer,
                material.tintIndex(),
                material.shade(),
                material.lightEmission());
    }

    private static List<ModelQuad> outline(BlockState state, Material.Baked particle) {
        Layer layer = particle.forceTranslucent()
                ? Layer.TRANSLUCENT
                : layer(ChunkSectionLayer.byTransparency(particle.sprite().transparency()));
        return new OutlineQuads(sprite(particle.sprite()), layer)
                .of(Facts.of(state).outline());
    }

    private static @Nullable FluidLook fluid(BlockState state) {
        if (state.getFluidState().isEmpty()) {
            return null;
        }
        FluidModel model = fluidModel(state);
        return new FluidLook(
                sprite(model.stillMaterial().sprite()),
                sprite(model.flowingMaterial().sprite()),
                layer(model.layer()),
                model.tintSource() != null);
    }

    private static FluidModel fluidModel(BlockState state) {
        return models().getFluidStateModelSet().get(state.getFluidState());
    }

    private static FluidLook.UvRect sprite(TextureAtlasSprite sprite) {
        AnimatedSprites.use(sprite);
        return new FluidLook.UvRect(sprite.getU0(), sprite.getV0(), sprite.getU1(), sprite.getV1());
    }

    private static Layer layer(ChunkSectionLayer layer) {
        if (layer.translucent()) {
            return Layer.TRANSLUCENT;
        }
        return layer == ChunkSectionLayer.SOLID ? Layer.SOLID : Layer.CUTOUT;
    }

    private static ModelManager models() {
        return Minecraft.getInstance().getModelManager();
    }
}
