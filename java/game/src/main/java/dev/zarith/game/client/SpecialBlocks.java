package dev.zarith.game.client;

import dev.zarith.game.Facts;
import java.util.IdentityHashMap;
import net.minecraft.client.Minecraft;
import net.minecraft.client.renderer.block.BlockModelRenderState;
import net.minecraft.client.renderer.block.BlockModelResolver;
import net.minecraft.client.renderer.block.model.BlockDisplayContext;
import net.minecraft.client.renderer.special.SpecialModelRenderer;
import net.minecraft.world.level.block.state.BlockState;
import org.joml.Matrix4fc;

/** Chests, beds, signs and the like, as a minecart draws them. Render thread only. */
final class SpecialBlocks {
    private static final BlockDisplayContext CONTEXT = BlockDisplayContext.create();
    private static final IdentityHashMap<BlockState, BlockModelRenderState> RESOLVED = new IdentityHashMap<>();

    private static final IdentityHashMap<BlockState, Probe> STANDS = new IdentityHashMap<>();

    private SpecialBlocks() {}

    static boolean includes(BlockState state) {
        return state.hasBlockEntity() && (Facts.showsItems(state) || resolve(state, new Probe()).isSpecial);
    }

    /** Submitting changes nothing in it, so all blocks of a state share one. */
    static BlockModelRenderState model(BlockState state) {
        return RESOLVED.computeIfAbsent(state, key -> resolve(key, new BlockModelRenderState()));
    }

    /** Its model without what its renderer draws: the stand of a bell, a bare shelf, and nothing for most. */
    static BlockModelRenderState stand(BlockState state) {
        return STANDS.computeIfAbsent(state, key -> resolve(key, new Probe()));
    }

    static void forget() {
        RESOLVED.clear();
        STANDS.clear();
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
