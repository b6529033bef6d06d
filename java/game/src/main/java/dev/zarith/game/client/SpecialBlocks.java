package dev.zarith.game.client;

import java.util.IdentityHashMap;
import net.minecraft.client.Minecraft;
import net.minecraft.client.renderer.block.BlockModelRenderState;
import net.minecraft.client.renderer.block.BlockModelResolver;
import net.minecraft.client.renderer.block.model.BlockDisplayContext;
import net.minecraft.client.renderer.special.SpecialModelRenderer;
import net.minecraft.world.level.block.state.BlockState;
import org.joml.Matrix4fc;

/** Chests, beds, signs and the like, which are drawn as a minecart draws its block. Render thread only. */
final class SpecialBlocks {
    private static final BlockDisplayContext CONTEXT = BlockDisplayContext.create();
    private static final IdentityHashMap<BlockState, BlockModelRenderState> RESOLVED = new IdentityHashMap<>();

    private SpecialBlocks() {}

    static boolean includes(BlockState state) {
        return state.hasBlockEntity() && resolve(state, new Probe()).isSpecial;
    }

    /** Submitting changes nothing in it, so all blocks of a state share one. */
    static BlockModelRenderState model(BlockState state) {
        return RESOLVED.computeIfAbsent(state, _ -> resolve(state, new BlockModelRenderState()));
    }

    static void forget() {
        RESOLVED.clear();
    }

    private static <T extends BlockModelRenderState> T resolve(BlockState state, T model) {
        new BlockModelResolver(Minecraft.getInstance().getModelManager()).update(model, state, CONTEXT);
        return model;
    }

    /** The game has no way to ask whether a model has a special renderer, but it shows as the model is resolved. */
    private static final class Probe extends BlockModelRenderState {
        private boolean isSpecial;

        @Override
        public <T> void setupSpecialModel(SpecialModelRenderer<T> renderer, Matrix4fc transformation) {
            isSpecial = true;
        }
    }
}
