package dev.zarith.game.client;

import com.mojang.blaze3d.vertex.PoseStack;
import dev.zarith.core.bridge.Flames;
import dev.zarith.core.math.Rotation;
import dev.zarith.core.math.Side;
import net.minecraft.client.renderer.SubmitNodeCollector;
import net.minecraft.client.renderer.entity.state.EntityRenderState;
import net.minecraft.client.renderer.texture.OverlayTexture;
import net.minecraft.util.LightCoordsUtil;
import net.minecraft.world.level.block.Blocks;
import net.minecraft.world.level.block.FireBlock;
import net.minecraft.world.level.block.state.BlockState;
import org.joml.Quaternionf;

/** Draws the game's fire block where the library says. */
final class FireDrawing {
    private FireDrawing() {}

    /** {@code poses} is in the grid's frame. */
    static void submit(Flames flames, PoseStack poses, SubmitNodeCollector collector) {
        Rotation frame = flames.frame();
        Quaternionf turn = new Quaternionf(frame.x(), frame.y(), frame.z(), frame.w());
        for (Flames.Flame flame : flames.all()) {
            poses.pushPose();
            poses.translate((float) flame.spot().x(), (float) flame.spot().y(), (float)
                    flame.spot().z());
            poses.rotateAround(turn, 0.5f, 0.5f, 0.5f);
            SpecialBlocks.model(state(flame))
                    .submit(
                            poses,
                            collector,
                            LightCoordsUtil.FULL_BRIGHT,
                            OverlayTexture.NO_OVERLAY,
                            EntityRenderState.NO_OUTLINE);
            poses.popPose();
        }
    }

    private static BlockState state(Flames.Flame flame) {
        return Blocks.FIRE
                .defaultBlockState()
                .setValue(FireBlock.UP, flame.clingsTo(Side.UP))
                .setValue(FireBlock.NORTH, flame.clingsTo(Side.NORTH))
                .setValue(FireBlock.SOUTH, flame.clingsTo(Side.SOUTH))
                .setValue(FireBlock.WEST, flame.clingsTo(Side.WEST))
                .setValue(FireBlock.EAST, flame.clingsTo(Side.EAST));
    }
}
