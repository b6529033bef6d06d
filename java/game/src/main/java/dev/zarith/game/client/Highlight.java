package dev.zarith.game.client;

import com.mojang.blaze3d.vertex.PoseStack;
import com.mojang.blaze3d.vertex.VertexConsumer;
import dev.zarith.core.bridge.frame.Hit;
import dev.zarith.core.bridge.generated.client.AmbienceCalls.DrawnCrack;
import dev.zarith.core.client.Mining;
import dev.zarith.core.math.Pos;
import dev.zarith.game.Facts;
import java.util.ArrayList;
import java.util.List;
import net.minecraft.client.Minecraft;
import net.minecraft.client.renderer.SubmitNodeCollector;
import net.minecraft.client.renderer.SubmitNodeCollector.CustomGeometryRenderer;
import net.minecraft.client.renderer.block.dispatch.BlockStateModel;
import net.minecraft.client.renderer.rendertype.RenderTypes;
import net.minecraft.world.level.EmptyBlockGetter;
import net.minecraft.world.level.block.Block;
import net.minecraft.world.level.block.Blocks;
import net.minecraft.world.level.block.RenderShape;
import net.minecraft.world.level.block.state.BlockState;
import net.minecraft.world.phys.shapes.Shapes;
import net.minecraft.world.phys.shapes.VoxelShape;
import org.joml.Vector3f;
import org.joml.Vector3fc;
import org.jspecify.annotations.Nullable;

/** The outline of the block that the player aims at in one group, and cracks. It serves frame after frame. */
final class Highlight {
    private static final int OUTLINE_ARGB = 0x66000000;
    /** With high contrast, the game draws a bright line on a wide black one. */
    private static final int BRIGHT_ARGB = 0xff57ffe1;

    private static final int BACKING_ARGB = 0xff000000;
    private static final float BACKING_WIDTH = 7;

    private final CustomGeometryRenderer outline = this::emitOutline;
    private final CustomGeometryRenderer backing = (pose, lines) -> emit(pose, lines, BACKING_ARGB, BACKING_WIDTH);
    private final Vector3f scratch = new Vector3f();
    private final Vector3f along = new Vector3f();
    /** Null unless the player aims at this group. */
    private @Nullable BlockState state;

    private Pos position = Pos.ZERO;
    private int crackStage;
    /** Whose edges these are. The game makes objects for each edge as it lists them. */
    private @Nullable BlockState outlined;

    private List<Edge> edges = List.of();

    void aim(@Nullable Hit target, int stage) {
        state = target == null ? null : Block.stateById(target.state());
        if (target == null || state == null) {
            return;
        }
        crackStage = stage;
        position = target.outlined();
        BlockState shaped = target.isFire() ? Blocks.STONE.defaultBlockState() : state;
        if (!shaped.equals(outlined)) {
            outlined = shaped;
            edges = edgesOf(shaped);
        }
    }

    /** {@code poses} is in the grid's frame. */
    void submit(PoseStack poses, SubmitNodeCollector collector) {
        if (state == null) {
            return;
        }
        poses.pushPose();
        poses.translate((float) position.x(), (float) position.y(), (float) position.z());
        if (!Minecraft.getInstance().options.hideGui) {
            if (hasHighContrast()) {
                // Within one order, render types are drawn in any sequence.
                collector.order(-1).submitCustomGeometry(poses, RenderTypes.secondaryBlockOutline(), backing);
            }
            collector.submitCustomGeometry(poses, RenderTypes.lines(), outline);
        }
        submitCracks(state, crackStage, poses, collector);
        poses.popPose();
    }

    /** Another player's. */
    static void submit(DrawnCrack crack, PoseStack poses, SubmitNodeCollector collector) {
        Pos at = crack.position();
        poses.pushPose();
        poses.translate((float) at.x(), (float) at.y(), (float) at.z());
        submitCracks(Block.stateById(crack.state()), crack.stage(), poses, collector);
        poses.popPose();
    }

    private static void submitCracks(BlockState block, int stage, PoseStack poses, SubmitNodeCollector collector) {
        if (stage != Mining.NO_CRACKS && block.getRenderShape() == RenderShape.MODEL) {
            BlockStateModel model = Minecraft.getInstance()
                    .getModelManager()
                    .getBlockStateModelSet()
                    .get(block);
            collector.submitBreakingBlockModel(poses, model, block.getSeed(Facts.PLACE), stage);
        }
    }

    private void emitOutline(PoseStack.Pose pose, VertexConsumer consumer) {
        float width = Minecraft.getInstance().gameRenderer.getGameRenderState().windowRenderState.appropriateLineWidth;
        emit(pose, consumer, hasHighContrast() ? BRIGHT_ARGB : OUTLINE_ARGB, width);
    }

    private static boolean hasHighContrast() {
        return Minecraft.getInstance().options.highContrastBlockOutline().get();
    }

    private void emit(PoseStack.Pose pose, VertexConsumer consumer, int argb, float width) {
        for (int end = 0; end < 2 * edges.size(); end++) {
            Edge edge = edges.get(end / 2);
            pose.normal().transform(edge.to().sub(edge.from(), along)).normalize();
            pose.pose().transformPosition(end % 2 == 0 ? edge.from() : edge.to(), scratch);
            consumer.addVertex(scratch.x, scratch.y, scratch.z)
                    .setColor(argb)
                    .setNormal(along.x, along.y, along.z)
                    .setLineWidth(width);
        }
    }

    private static List<Edge> edgesOf(BlockState block) {
        List<Edge> all = new ArrayList<>();
        shapeOf(block)
                .forAllEdges((x, y, z, toX, toY, toZ) -> all.add(new Edge(
                        new Vector3f((float) x, (float) y, (float) z),
                        new Vector3f((float) toX, (float) toY, (float) toZ))));
        return all;
    }

    private static VoxelShape shapeOf(BlockState block) {
        try {
            return block.getShape(EmptyBlockGetter.INSTANCE, Facts.PLACE);
        } catch (RuntimeException _) {
            // The core has logged it, and made it a cube for aiming too.
            return Shapes.block();
        }
    }

    private record Edge(Vector3fc from, Vector3fc to) {}
}
