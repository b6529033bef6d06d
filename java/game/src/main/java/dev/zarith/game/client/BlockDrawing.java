package dev.zarith.game.client;

import com.mojang.blaze3d.vertex.PoseStack;
import dev.zarith.core.bridge.frame.DrawList;
import dev.zarith.core.bridge.frame.WheelBlocks;
import dev.zarith.core.bridge.generated.SceneryCalls.Flames;
import dev.zarith.core.client.Session;
import java.util.Objects;
import net.minecraft.client.Minecraft;
import net.minecraft.client.multiplayer.ClientLevel;
import net.minecraft.client.renderer.LevelRenderer;
import net.minecraft.client.renderer.SubmitNodeCollector;
import net.minecraft.client.renderer.entity.state.EntityRenderState;
import net.minecraft.client.renderer.rendertype.RenderTypes;
import net.minecraft.client.renderer.state.level.CameraRenderState;
import net.minecraft.client.renderer.texture.OverlayTexture;
import net.minecraft.core.BlockPos;
import net.minecraft.world.level.block.Block;
import net.minecraft.world.level.block.Blocks;
import net.minecraft.world.level.block.state.BlockState;
import net.minecraft.world.phys.Vec3;
import org.joml.Matrix4f;
import org.joml.Vector3f;

/**
 * Draws the blocks that are not in a group's mesh, one by one, where the library has placed them.
 *
 * @param poses takes the grid's frame to the world's, less the eye
 */
record BlockDrawing(PoseStack poses, SubmitNodeCollector collector) {
    /** Scratch for the render thread. */
    private static final float[] MATRIX = new float[16];

    private static final Matrix4f PLACEMENT = new Matrix4f();
    private static final Vector3f HUB = new Vector3f();
    private static final BlockPos.MutableBlockPos CELL = new BlockPos.MutableBlockPos();
    private static final SpecialPainter PAINTER = new SpecialPainter();

    /** Call it for every group that is drawn. */
    void specials(int group, DrawList list, float partialTick, CameraRenderState camera) {
        AnimatedSprites.groupDrawn();
        Session session = list.specialCount() == 0 ? null : ClientRuntime.session();
        if (session != null) {
            SpecialPainter painter = PAINTER.begin(poses.last(), collector, camera, partialTick);
            session.fittings().draw(group, list, poses.last().pose().get(MATRIX), partialTick, painter);
        }
    }

    void wheels(WheelBlocks wheels, Vec3 eye) {
        pieces(wheels, Block.stateById(wheels.state()), eye);
    }

    void helmWheel(WheelBlocks wheel, Vec3 eye) {
        pieces(wheel, Blocks.DARK_OAK_PLANKS.defaultBlockState(), eye);
    }

    private void pieces(WheelBlocks wheels, BlockState state, Vec3 eye) {
        ClientLevel level = Objects.requireNonNull(Minecraft.getInstance().level);
        for (int block = 0; block < wheels.count(); block++) {
            poses.pushPose();
            poses.mulPose(PLACEMENT.set(wheels.matrix(block, MATRIX)));
            Vector3f hub = poses.last().pose().transformPosition(HUB.set(0.5f));
            int light =
                    LevelRenderer.getLightCoords(level, CELL.set(eye.x + hub.x(), eye.y + hub.y(), eye.z + hub.z()));
            submit(state, light);
            poses.popPose();
        }
    }

    void flames(Flames flames) {
        collector.submitCustomGeometry(
                poses, RenderTypes.cutoutMovingBlock(), (pose, consumer) -> FlameQuads.emit(flames, pose, consumer));
    }

    private void submit(BlockState state, int light) {
        SpecialBlocks.model(state)
                .submit(poses, collector, light, OverlayTexture.NO_OVERLAY, EntityRenderState.NO_OUTLINE);
    }
}
