package dev.zarith.game.client.fittings;

import com.mojang.blaze3d.vertex.PoseStack;
import com.mojang.blaze3d.vertex.VertexConsumer;
import dev.zarith.core.client.view.Ropes;
import net.minecraft.client.renderer.SubmitNodeCollector;
import net.minecraft.client.renderer.rendertype.RenderTypes;
import org.jspecify.annotations.Nullable;

/** Draws one group's ropes as the game does leads. It is kept from frame to frame, so that none allocates. */
public final class RopeDrawing implements SubmitNodeCollector.CustomGeometryRenderer, Ropes.Sink {
    /** Leads are one strip of triangles, in which a doubled corner parts a quad from the next. */
    private static final int[] STRIP = {0, 0, 3, 9, 6, 6};

    private @Nullable Ropes ropes;
    private int group;
    private float partialTick;
    private PoseStack.@Nullable Pose pose;
    private @Nullable VertexConsumer vertices;

    /** {@code poses} is in the grid's frame. The game calls back later in the same frame. */
    public void submit(Ropes all, int id, float now, PoseStack poses, SubmitNodeCollector collector) {
        ropes = all;
        group = id;
        partialTick = now;
        collector.submitCustomGeometry(poses, RenderTypes.leash(), this);
    }

    @Override
    public void render(PoseStack.Pose frame, VertexConsumer buffer) {
        pose = frame;
        vertices = buffer;
        if (ropes != null) {
            ropes.emit(group, partialTick, this);
        }
    }

    @Override
    public void quad(float[] corners, int argb, int light) {
        if (pose != null && vertices != null) {
            for (int at : STRIP) {
                vertices.addVertex(pose, corners[at], corners[at + 1], corners[at + 2])
                        .setColor(argb)
                        .setLight(light);
            }
        }
    }
}
