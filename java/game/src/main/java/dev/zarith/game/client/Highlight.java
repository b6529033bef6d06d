package dev.zarith.game.client;

import com.mojang.blaze3d.vertex.PoseStack;
import dev.zarith.core.bridge.frame.Hit;
import dev.zarith.core.bridge.generated.AmbienceCalls.DrawnCrack;
import dev.zarith.core.client.Mining;
import dev.zarith.game.Convert;
import dev.zarith.game.Facts;
import net.minecraft.client.Minecraft;
import net.minecraft.client.renderer.ShapeRenderer;
import net.minecraft.client.renderer.SubmitNodeCollector;
import net.minecraft.client.renderer.block.dispatch.BlockStateModel;
import net.minecraft.client.renderer.rendertype.RenderTypes;
import net.minecraft.core.BlockPos;
import net.minecraft.world.level.EmptyBlockGetter;
import net.minecraft.world.level.block.Block;
import net.minecraft.world.level.block.RenderShape;
import net.minecraft.world.level.block.state.BlockState;
import net.minecraft.world.phys.Vec3;
import net.minecraft.world.phys.shapes.Shapes;
import net.minecraft.world.phys.shapes.VoxelShape;

/** The outline and the cracks of the block that a player aims at. */
record Highlight(BlockPos position, BlockState state, int crackStage, boolean isFire) {
    private static final int OUTLINE_ARGB = 0x66000000;
    /** For the render thread. */
    private static final PoseStack SCRATCH = new PoseStack();

    static Highlight of(Hit target, int crackStage) {
        return new Highlight(
                Convert.toGame(target.outlined()), Block.stateById(target.state()), crackStage, target.isFire());
    }

    static Highlight of(DrawnCrack crack) {
        return new Highlight(Convert.toGame(crack.position()), Block.stateById(crack.state()), crack.stage(), false);
    }

    /** {@code poses} is in the grid's frame. */
    void submit(PoseStack poses, SubmitNodeCollector collector) {
        Minecraft game = Minecraft.getInstance();
        poses.pushPose();
        poses.translate(Vec3.atLowerCornerOf(position));
        if (!game.options.hideGui) {
            float width = game.gameRenderer.getGameRenderState().windowRenderState.appropriateLineWidth;
            collector.submitCustomGeometry(poses, RenderTypes.lines(), (pose, consumer) -> {
                SCRATCH.last().set(pose);
                ShapeRenderer.renderShape(SCRATCH, consumer, shape(), 0, 0, 0, OUTLINE_ARGB, width);
            });
        }
        poses.popPose();
        submitCracks(poses, collector);
    }

    void submitCracks(PoseStack poses, SubmitNodeCollector collector) {
        if (crackStage != Mining.NO_CRACKS && state.getRenderShape() == RenderShape.MODEL) {
            BlockStateModel model = Minecraft.getInstance()
                    .getModelManager()
                    .getBlockStateModelSet()
                    .get(state);
            poses.pushPose();
            poses.translate(Vec3.atLowerCornerOf(position));
            collector.submitBreakingBlockModel(poses, model, state.getSeed(Facts.PLACE), crackStage);
            poses.popPose();
        }
    }

    private VoxelShape shape() {
        try {
            return isFire ? Shapes.block() : state.getShape(EmptyBlockGetter.INSTANCE, Facts.PLACE);
        } catch (RuntimeException _) {
            // The core has logged it, and made it a cube for aiming too.
            return Shapes.block();
        }
    }
}
