package dev.zarith.game.client;

import com.mojang.blaze3d.vertex.PoseStack;
import com.mojang.blaze3d.vertex.VertexConsumer;
import dev.zarith.core.bridge.frame.DrawList;
import dev.zarith.core.client.DrawnGroup;
import dev.zarith.core.client.Scene;
import dev.zarith.core.client.Session;
import dev.zarith.core.client.port.VertexSink;
import dev.zarith.core.constants.Layer;
import dev.zarith.game.client.card.BlockPasses;
import java.util.List;
import java.util.Objects;
import net.minecraft.client.renderer.SubmitNodeCollector;
import net.minecraft.client.renderer.SubmitNodeCollector.CustomGeometryRenderer;
import net.minecraft.client.renderer.rendertype.RenderTypes;
import net.minecraft.client.renderer.texture.OverlayTexture;
import org.jspecify.annotations.Nullable;

/** Has the game call back for each layer of a group's quads, later in the frame and with no render pass open. */
final class LayerDrawing {
    /** Scratch for the render thread. */
    private static final float[] MATRIX = new float[16];

    private final DrawnGroup group;
    private final List<CustomGeometryRenderer> renderers;
    private @Nullable VertexConsumer consumer;
    private final VertexSink sink = (x, y, z, argb, u, v, light, nx, ny, nz) -> Objects.requireNonNull(consumer)
            .addVertex(x, y, z, argb, u, v, OverlayTexture.NO_OVERLAY, light, nx, ny, nz);

    LayerDrawing(DrawnGroup group) {
        this.group = group;
        renderers = Layer.ALL.stream()
                .<CustomGeometryRenderer>map(layer -> (pose, vertices) -> draw(layer, pose, vertices))
                .toList();
    }

    void submit(Scene scene, DrawList list, PoseStack poses, SubmitNodeCollector collector) {
        for (int index = 0; index < renderers.size(); index++) {
            Layer layer = Layer.ALL.get(index);
            if (list.quadsIn(layer) == 0) {
                continue;
            }
            if (layer == Layer.TRANSLUCENT && group.isOnCard()) {
                scene.queueTranslucent(group, poses.last().pose().get(MATRIX));
                // Asking later, for another blended type, has the game first draw the translucent blocks that it has
                // gathered, such as the water in a cabin. The windows would hide them otherwise.
                collector.order(1).submitCustomGeometry(poses, RenderTypes.debugQuads(), (_, _) -> drawQueued());
            } else {
                collector.submitCustomGeometry(poses, BlockPasses.type(layer), renderers.get(index));
            }
        }
    }

    private void draw(Layer layer, PoseStack.Pose pose, VertexConsumer vertices) {
        Session session = ClientRuntime.session();
        if (session != null && group.isOnCard()) {
            session.scene().draw(group, layer, pose.pose().get(MATRIX));
        } else {
            consumer = vertices;
            group.emit(layer, pose.pose().get(MATRIX), sink);
        }
    }

    private static void drawQueued() {
        Session session = ClientRuntime.session();
        if (session != null) {
            session.scene().drawTranslucent();
        }
    }
}
