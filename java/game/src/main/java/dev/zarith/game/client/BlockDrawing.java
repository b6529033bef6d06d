package dev.zarith.game.client;

import com.mojang.blaze3d.vertex.PoseStack;
import dev.zarith.core.bridge.frame.DrawList;
import dev.zarith.core.bridge.frame.WheelBlocks;
import dev.zarith.core.bridge.generated.client.SceneryCalls.Flames;
import dev.zarith.core.client.Session;
import java.util.Objects;
import net.minecraft.client.Minecraft;
import net.minecraft.client.multiplayer.ClientLevel;
import net.minecraft.client.renderer.LevelRenderer;
import net.minecraft.client.renderer.SubmitNodeCollector;
import net.minecraft.client.renderer.SubmitNodeCollector.CustomGeometryRenderer;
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
import org.jspecify.annotations.Nullable;

/**
 * Draws the blocks that are not in a group's mesh, one by one, where the library has placed them. It serves frame after
 * frame. {@code poses} takes the grid's frame to the world's, less the eye.
 */
final class BlockDrawing {
    /** Scratch for the render thread. */
    private static final float[] MATRIX = new float[16];

    private static final Matrix4f PLACEMENT = new Matrix4f();
    private static final Vector3f HUB = new Vector3f();
    private static final BlockPos.MutableBlockPos CELL = new BlockPos.MutableBlockPos();
    private static final SpecialPainter PAINTER = new SpecialPainter();

    private @Nullable Flames burning;
    private final CustomGeometryRenderer fire =
            (pose, consumer) -> FlameQuads.emit(Objects.requireNonNull(burning), pose, consumer);

    /** Call it for every group that is drawn. */
    void specials(
            int group,
            DrawList list,
            float partialTick,
            PoseStack poses,
            SubmitNodeCollector collector,
            CameraRenderState camera) {
        AnimatedSprites.groupDrawn();
        Session session = list.specialCount() == 0 ? null : ClientRuntime.session();
        if (session != null) {
            SpecialPainter painter = PAINTER.begin(poses.last(), collector, camera, partialTick);
            session.fittings().draw(group, list, poses.last().pose().get(MATRIX), partialTick, painter);
        }
    }

    void wheels(WheelBlocks wheels, Vec3 eye, PoseStack poses, SubmitNodeCollector collector) {
        pieces(wheels, Block.stateById(wheels.state()), eye, poses, collector);
    }

    void helmWheel(WheelBlocks wheel, Vec3 eye, PoseStack poses, SubmitNodeCollector collector) {
        pieces(wheel, Blocks.DARK_OAK_PLANKS.defaultBlockState(), eye, poses, collector);
    }

    private void pieces(
            WheelBlocks wheels, BlockState state, Vec3 eye, PoseStack poses, SubmitNodeCollector collector) {
        ClientLevel level = Objects.requireNonNull(Minecraft.getInstance().level);
        for (int block = 0; block < wheels.count(); block++) {
            poses.pushPose();
            poses.mulPose(PLACEMENT.set(wheels.matrix(block, MATRIX)));
            Vector3f hub = poses.last().pose().transformPosition(HUB.set(0.5f));
            int light =
                    LevelRenderer.getLightCoords(level, CELL.set(eye.x + hub.x(), eye.y + hub.y(), eye.z + hub.z()));
            SpecialBlocks.model(state)
                    .submit(poses, collector, light, OverlayTexture.NO_OVERLAY, EntityRenderState.NO_OUTLINE);
            poses.popPose();
        }
    }

    void flames(Flames flames, PoseStack poses, SubmitNodeCollector collector) {
        burning = flames;
        collector.submitCustomGeometry(poses, RenderTypes.cutoutMovingBlock(), fire);
    }
}
