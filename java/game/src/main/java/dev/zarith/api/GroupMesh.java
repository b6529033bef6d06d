package dev.zarith.api;

import com.mojang.blaze3d.vertex.PoseStack;
import dev.zarith.game.client.GroupDrawing;
import net.minecraft.client.renderer.SubmitNodeCollector;
import net.minecraft.client.renderer.state.level.CameraRenderState;
import net.minecraft.world.phys.Vec3;
import org.joml.Quaterniond;
import org.joml.Quaternionf;
import org.joml.Quaternionfc;
import org.joml.Vector3d;
import org.jspecify.annotations.Nullable;

/**
 * A group's blocks, ready to draw in one frame. {@link BlockGroupRenderer} uses it; so can a renderer of your own.
 * There is nothing to close, and nothing to keep past the frame.
 *
 * <p><b>Side and thread:</b> client only, on the render thread.
 */
public final class GroupMesh {
    private final GroupDrawing drawing;
    private final Vec3 origin;
    private final Quaternionfc rotation;

    private GroupMesh(GroupDrawing drawing, Vector3d origin, Quaterniond rotation) {
        this.drawing = drawing;
        this.origin = new Vec3(origin.x(), origin.y(), origin.z());
        this.rotation = new Quaternionf(rotation);
    }

    /**
     * Meshes and lights whatever has changed in a group. Call it from {@code extractRenderState}.
     *
     * @return null until the group's blocks have arrived, and for a group that cannot be drawn, which is logged
     */
    public static @Nullable GroupMesh extract(BlockGroupEntity group, float partialTick) {
        Vector3d origin = new Vector3d();
        Quaterniond rotation = new Quaterniond();
        GroupDrawing drawing = group.renderPose(partialTick, origin, rotation)
                ? GroupDrawing.extract(group.getId(), partialTick)
                : null;
        return drawing == null ? null : new GroupMesh(drawing, origin, rotation);
    }

    /** Where corner (0, 0, 0) of the grid is in the world, in this frame. */
    public Vec3 origin() {
        return origin;
    }

    /** How the grid is turned about its origin, in this frame. */
    public Quaternionfc rotation() {
        return rotation;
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
}
