package dev.zarith.api;

import com.mojang.blaze3d.vertex.PoseStack;
import dev.zarith.game.client.GroupDrawing;
import net.minecraft.client.renderer.SubmitNodeCollector;
import net.minecraft.client.renderer.entity.state.EntityRenderState;
import net.minecraft.client.renderer.state.level.CameraRenderState;
import net.minecraft.world.phys.Vec3;
import org.joml.Quaternionfc;
import org.jspecify.annotations.Nullable;

/**
 * A group's blocks, ready to draw in one frame. {@link BlockGroupRenderer} uses it; so can a renderer of your own.
 * There is nothing to close, and nothing to keep past the frame.
 *
 * <p><b>Side and thread:</b> client only, on the render thread.
 */
public final class GroupMesh {
    private final GroupDrawing drawing;

    private GroupMesh(GroupDrawing drawing) {
        this.drawing = drawing;
    }

    /**
     * Meshes and lights whatever has changed in a group. Call it from {@code extractRenderState}.
     *
     * @return null until the group's blocks have arrived, and for a group that cannot be drawn, which is logged
     */
    public static @Nullable GroupMesh extract(BlockGroupEntity group, float partialTick) {
        if (!Float.isFinite(partialTick)) {
            throw new IllegalArgumentException("the partial tick must be from 0 to 1, not " + partialTick);
        }
        GroupDrawing drawing = GroupDrawing.extract(group.getId(), partialTick);
        return drawing == null ? null : drawing.mesh(GroupMesh::new);
    }

    /** Where corner (0, 0, 0) of the grid is in the world, in this frame. */
    public Vec3 origin() {
        return new Vec3(drawing.origin.x(), drawing.origin.y(), drawing.origin.z());
    }

    /** How the grid is turned about its origin, in this frame. */
    public Quaternionfc rotation() {
        return drawing.rotation;
    }

    /**
     * Draws the blocks, with the outline and cracks of the player's target. Call it once, from {@code submit}. Faces
     * that {@code camera} could not see of the group at {@link #origin} and {@link #rotation} are left out.
     *
     * @param poseStack in the grid's frame: moved to the origin, then turned
     */
    public void submit(PoseStack poseStack, SubmitNodeCollector collector, CameraRenderState camera) {
        drawing.submit(poseStack, collector, camera);
    }

    /** From the entity's position to the origin. */
    void translate(PoseStack poseStack, EntityRenderState entity) {
        poseStack.translate(
                drawing.origin.x() - entity.x, drawing.origin.y() - entity.y, drawing.origin.z() - entity.z);
    }
}
