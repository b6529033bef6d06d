package dev.zarith.game.client.fittings;

import com.mojang.blaze3d.vertex.PoseStack;
import dev.zarith.core.client.view.Ropes;
import dev.zarith.core.math.Vec3;
import java.util.ArrayList;
import java.util.List;
import net.minecraft.client.renderer.SubmitNodeCollector;
import net.minecraft.client.renderer.rendertype.RenderTypes;

/** Draws a group's ropes as the game does leads. */
public final class RopeDrawing {
    private RopeDrawing() {}

    /** {@code poses} is in the grid's frame. */
    public static void submit(
            Ropes ropes, int group, float partialTick, PoseStack poses, SubmitNodeCollector collector) {
        List<Strip> strips = new ArrayList<>();
        // Leads are one strip of triangles, in which a doubled corner parts a quad from the next.
        ropes.emit(
                group,
                partialTick,
                (a, b, c, d, argb, light) -> strips.add(new Strip(List.of(a, a, b, d, c, c), argb, light)));
        if (!strips.isEmpty()) {
            collector.submitCustomGeometry(poses, RenderTypes.leash(), (pose, vertices) -> {
                for (Strip strip : strips) {
                    for (Vec3 corner : strip.corners()) {
                        vertices.addVertex(pose, (float) corner.x(), (float) corner.y(), (float) corner.z())
                                .setColor(strip.argb())
                                .setLight(strip.light());
                    }
                }
            });
        }
    }

    private record Strip(List<Vec3> corners, int argb, int light) {}
}
