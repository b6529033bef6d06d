package dev.zarith.api;

import com.mojang.blaze3d.vertex.PoseStack;
import dev.zarith.game.client.ClientRuntime;
import dev.zarith.game.client.GroupDrawing;
import net.minecraft.client.renderer.SubmitNodeCollector;
import net.minecraft.client.renderer.culling.Frustum;
import net.minecraft.client.renderer.entity.EntityRenderer;
import net.minecraft.client.renderer.entity.EntityRendererProvider;
import net.minecraft.client.renderer.entity.state.EntityRenderState;
import net.minecraft.client.renderer.state.level.CameraRenderState;
import org.jspecify.annotations.Nullable;

/**
 * Draws any {@link BlockGroupEntity}. Register it for your entity type as {@code BlockGroupRenderer::new}, or extend it
 * to draw more aboard.
 *
 * <p><b>Side and thread:</b> client only, on the render thread.
 *
 * @param <T> the group's class
 */
public class BlockGroupRenderer<T extends BlockGroupEntity> extends EntityRenderer<T, BlockGroupRenderer.State> {
    /** The game makes its renderers anew on each resource reload. */
    public BlockGroupRenderer(EntityRendererProvider.Context context) {
        super(context);
        shadowRadius = 0;
        ClientRuntime.reload();
    }

    /** Goes by the blocks as they are drawn, not by the entity's position. */
    @Override
    public boolean shouldRender(T group, Frustum frustum, double cameraX, double cameraY, double cameraZ) {
        return GroupDrawing.isVisible(group.getId(), frustum, cameraX, cameraY, cameraZ);
    }

    /** A subclass may return a subclass of {@link State}, and cast to that in the methods that take one. */
    @Override
    public State createRenderState() {
        return new State();
    }

    @Override
    public void extractRenderState(T group, State state, float partialTick) {
        super.extractRenderState(group, state, partialTick);
        state.group = group.getId();
        state.mesh = GroupMesh.extract(group, partialTick);
    }

    @Override
    public void submit(State state, PoseStack poseStack, SubmitNodeCollector collector, CameraRenderState camera) {
        GroupMesh mesh = state.mesh;
        if (mesh != null) {
            poseStack.pushPose();
            mesh.translate(poseStack, state);
            poseStack.mulPose(mesh.rotation());
            mesh.submit(poseStack, collector, camera);
            submitAboard(state, poseStack, collector, camera);
            poseStack.popPose();
        }
        super.submit(state, poseStack, collector, camera);
    }

    /**
     * Draws what moves with the blocks, such as a propeller. It does nothing unless overridden.
     *
     * @param poseStack in the grid's frame, where block (x, y, z) fills the unit cube from that corner
     */
    protected void submitAboard(
            State state, PoseStack poseStack, SubmitNodeCollector collector, CameraRenderState camera) {}

    /**
     * What one frame needs of a group.
     *
     * <p><b>Side and thread:</b> client only, on the render thread.
     */
    public static class State extends EntityRenderState {
        private int group;
        private @Nullable GroupMesh mesh;

        /** An empty one, for {@link BlockGroupRenderer#extractRenderState} to fill. */
        public State() {}

        /** The id of the group's entity. */
        public final int entityId() {
            return group;
        }

        /** The group's blocks, or null if there are none to draw. */
        public final @Nullable GroupMesh mesh() {
            return mesh;
        }
    }
}
