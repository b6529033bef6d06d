package dev.zarith.game.client;

import com.mojang.blaze3d.vertex.PoseStack;
import com.mojang.blaze3d.vertex.VertexConsumer;
import dev.zarith.core.client.port.VertexSink;
import dev.zarith.core.client.view.Waterline;
import dev.zarith.core.constants.Layer;
import dev.zarith.game.client.card.BlockPasses;
import java.util.Objects;
import net.minecraft.client.renderer.SubmitNodeCollector;
import net.minecraft.client.renderer.SubmitNodeCollector.CustomGeometryRenderer;
import net.minecraft.client.renderer.rendertype.RenderTypes;
import org.jspecify.annotations.Nullable;

/** The water in one hull, and the mask that keeps the sea out of it. It serves frame after frame. */
final class WaterDrawing {
    private final PoseStack.Pose pose = new PoseStack.Pose();
    private @Nullable Waterline water;
    private float partialTick;
    private @Nullable VertexConsumer consumer;

    private final Waterline.Corners corners = this::add;
    private final VertexSink surface = (x, y, z, argb, u, v, light, nx, ny, nz) ->
            add(x, y, z).setColor(argb).setUv(u, v).setLight(light).setNormal(pose, nx, ny, nz);
    private final CustomGeometryRenderer flood =
            (at, vertices) -> begin(at, vertices).emitFlood(surface);
    private final CustomGeometryRenderer mask =
            (at, vertices) -> begin(at, vertices).emitMask(partialTick, corners);

    /** The game draws its water mask after all else of entities, and before the world's water. */
    void submit(@Nullable Waterline current, float time, PoseStack poses, SubmitNodeCollector collector) {
        if (current == null) {
            return;
        }
        water = current;
        partialTick = time;
        if (current.isFlooding()) {
            collector.submitCustomGeometry(poses, BlockPasses.type(Layer.TRANSLUCENT), flood);
        }
        collector.submitCustomGeometry(poses, RenderTypes.waterMask(), mask);
    }

    private Waterline begin(PoseStack.Pose at, VertexConsumer vertices) {
        pose.set(at);
        consumer = vertices;
        return Objects.requireNonNull(water);
    }

    private VertexConsumer add(float x, float y, float z) {
        return Objects.requireNonNull(consumer).addVertex(pose, x, y, z);
    }
}
