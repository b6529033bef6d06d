package dev.zarith.game.client;

import com.mojang.blaze3d.vertex.PoseStack;
import dev.zarith.core.bridge.WheelBlocks;
import net.minecraft.client.Minecraft;
import net.minecraft.client.multiplayer.ClientLevel;
import net.minecraft.client.renderer.LevelRenderer;
import net.minecraft.client.renderer.SubmitNodeCollector;
import net.minecraft.client.renderer.entity.state.EntityRenderState;
import net.minecraft.client.renderer.texture.OverlayTexture;
import net.minecraft.core.BlockPos;
import net.minecraft.world.level.block.Block;
import net.minecraft.world.phys.Vec3;
import org.joml.Matrix4f;
import org.joml.Vector3f;
import org.jspecify.annotations.Nullable;

/** Draws the blocks of a vehicle's wheels where the library has placed them. Render thread only. */
final class WheelDrawing {
    private static final float[] MATRIX = new float[16];

    private WheelDrawing() {}

    /** {@code poses} takes the grid's frame to the world's, less the {@code eye}. */
    static void submit(@Nullable WheelBlocks wheels, PoseStack poses, SubmitNodeCollector collector, Vec3 eye) {
        ClientLevel level = Minecraft.getInstance().level;
        for (int block = 0; wheels != null && level != null && block < wheels.count(); block++) {
            poses.pushPose();
            poses.mulPose(new Matrix4f().set(wheels.matrix(block, MATRIX)));
            Vector3f hub = poses.last().pose().transformPosition(new Vector3f(0.5f));
            int light = LevelRenderer.getLightCoords(level, BlockPos.containing(eye.add(hub.x(), hub.y(), hub.z())));
            SpecialBlocks.model(Block.stateById(wheels.state()))
                    .submit(poses, collector, light, OverlayTexture.NO_OVERLAY, EntityRenderState.NO_OUTLINE);
            poses.popPose();
        }
    }
}
