package dev.zarith.game.client;

import com.mojang.blaze3d.vertex.PoseStack;
import dev.zarith.core.bridge.frame.DrawList;
import dev.zarith.core.bridge.frame.WheelBlocks;
import dev.zarith.core.bridge.generated.SceneryCalls.Flame;
import dev.zarith.core.bridge.generated.SceneryCalls.Flames;
import dev.zarith.core.math.Rotation;
import dev.zarith.core.math.Side;
import java.util.Objects;
import net.minecraft.client.Minecraft;
import net.minecraft.client.multiplayer.ClientLevel;
import net.minecraft.client.renderer.LevelRenderer;
import net.minecraft.client.renderer.SubmitNodeCollector;
import net.minecraft.client.renderer.entity.state.EntityRenderState;
import net.minecraft.client.renderer.texture.OverlayTexture;
import net.minecraft.core.BlockPos;
import net.minecraft.util.LightCoordsUtil;
import net.minecraft.world.level.block.Block;
import net.minecraft.world.level.block.Blocks;
import net.minecraft.world.level.block.FireBlock;
import net.minecraft.world.level.block.state.BlockState;
import net.minecraft.world.phys.Vec3;
import org.joml.Matrix4f;
import org.joml.Quaternionf;
import org.joml.Vector3f;

/**
 * Draws the blocks that are not in a group's mesh, one by one, where the library has placed them.
 *
 * @param poses takes the grid's frame to the world's, less the eye
 */
record BlockDrawing(PoseStack poses, SubmitNodeCollector collector) {
    /** Scratch for the render thread. */
    private static final float[] MATRIX = new float[16];

    void specials(DrawList list) {
        for (int block = 0; block < list.specialCount(); block++) {
            poses.pushPose();
            poses.translate((float) list.specialX(block), (float) list.specialY(block), (float) list.specialZ(block));
            submit(Block.stateById(list.specialState(block)), list.specialLight(block));
            poses.popPose();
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
            poses.mulPose(new Matrix4f().set(wheels.matrix(block, MATRIX)));
            Vector3f hub = poses.last().pose().transformPosition(new Vector3f(0.5f));
            int light = LevelRenderer.getLightCoords(level, BlockPos.containing(eye.add(hub.x(), hub.y(), hub.z())));
            submit(state, light);
            poses.popPose();
        }
    }

    void flames(Flames flames) {
        Rotation frame = flames.frame();
        Quaternionf turn = new Quaternionf(frame.x(), frame.y(), frame.z(), frame.w());
        for (Flame flame : flames.all()) {
            BlockState fire = Blocks.FIRE
                    .defaultBlockState()
                    .setValue(FireBlock.UP, Side.UP.isAmong(flame.sides()))
                    .setValue(FireBlock.NORTH, Side.NORTH.isAmong(flame.sides()))
                    .setValue(FireBlock.SOUTH, Side.SOUTH.isAmong(flame.sides()))
                    .setValue(FireBlock.WEST, Side.WEST.isAmong(flame.sides()))
                    .setValue(FireBlock.EAST, Side.EAST.isAmong(flame.sides()));
            poses.pushPose();
            poses.translate((float) flame.spot().x(), (float) flame.spot().y(), (float)
                    flame.spot().z());
            poses.rotateAround(turn, 0.5f, 0.5f, 0.5f);
            submit(fire, LightCoordsUtil.FULL_BRIGHT);
            poses.popPose();
        }
    }

    private void submit(BlockState state, int light) {
        SpecialBlocks.model(state)
                .submit(poses, collector, light, OverlayTexture.NO_OVERLAY, EntityRenderState.NO_OUTLINE);
    }
}
