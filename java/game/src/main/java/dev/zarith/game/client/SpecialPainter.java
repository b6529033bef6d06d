package dev.zarith.game.client;

import com.mojang.blaze3d.vertex.PoseStack;
import dev.zarith.core.client.port.FittingsPort.Fitting;
import dev.zarith.core.client.port.FittingsPort.Painter;
import dev.zarith.game.client.fittings.DrawnEntity;
import java.util.Objects;
import net.minecraft.client.renderer.SubmitNodeCollector;
import net.minecraft.client.renderer.block.BlockModelRenderState;
import net.minecraft.client.renderer.entity.state.EntityRenderState;
import net.minecraft.client.renderer.state.level.CameraRenderState;
import net.minecraft.client.renderer.texture.OverlayTexture;
import net.minecraft.world.level.block.Block;
import org.jspecify.annotations.Nullable;

/** Submits special blocks. One serves every group of every frame, on the render thread. */
final class SpecialPainter implements Painter {
    /** Its own, since a renderer that throws leaves poses on it, and the game's stack must end a frame empty. */
    private final PoseStack poses = new PoseStack();

    private final PoseStack.Pose grid = new PoseStack.Pose();
    private final DrawnEntity.Sight sight = new DrawnEntity.Sight();
    private @Nullable SubmitNodeCollector collector;
    private @Nullable CameraRenderState camera;

    SpecialPainter begin(PoseStack.Pose frame, SubmitNodeCollector target, CameraRenderState eye, float partialTick) {
        grid.set(frame);
        collector = target;
        camera = eye;
        sight.partialTick = partialTick;
        return this;
    }

    @Override
    public void plain(int state, int x, int y, int z, int light) {
        submit(SpecialBlocks.model(Block.stateById(state)), x, y, z, light);
    }

    @Override
    public void distant(int state, int x, int y, int z, int light) {
        BlockModelRenderState stand = SpecialBlocks.stand(Block.stateById(state));
        if (!stand.isEmpty()) {
            submit(stand, x, y, z, light);
        }
    }

    @Override
    public void fitted(Fitting fitting, int x, int y, int z, int light, float openness, float distance) {
        DrawnEntity entity = (DrawnEntity) fitting;
        submit(SpecialBlocks.stand(entity.block()), x, y, z, light);
        sight.light = light;
        sight.openness = openness;
        sight.distance = distance;
        entity.submit(poses, Objects.requireNonNull(collector), Objects.requireNonNull(camera), sight);
    }

    private void submit(BlockModelRenderState model, int x, int y, int z, int light) {
        while (!poses.isEmpty()) {
            poses.popPose();
        }
        poses.last().set(grid);
        poses.translate((float) x, (float) y, (float) z);
        model.submit(
                poses,
                Objects.requireNonNull(collector),
                light,
                OverlayTexture.NO_OVERLAY,
                EntityRenderState.NO_OUTLINE);
    }
}
