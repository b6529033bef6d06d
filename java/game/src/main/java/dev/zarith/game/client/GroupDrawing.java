package dev.zarith.game.client;

import com.mojang.blaze3d.vertex.PoseStack;
import com.mojang.blaze3d.vertex.VertexConsumer;
import dev.zarith.core.bridge.frame.DrawList;
import dev.zarith.core.bridge.frame.Hit;
import dev.zarith.core.bridge.frame.WheelBlocks;
import dev.zarith.core.bridge.generated.AmbienceCalls.DrawnCrack;
import dev.zarith.core.bridge.generated.SceneryCalls.Flames;
import dev.zarith.core.client.DrawnGroup;
import dev.zarith.core.client.Driving;
import dev.zarith.core.client.Scene;
import dev.zarith.core.client.Session;
import dev.zarith.core.client.view.Waterline;
import dev.zarith.core.constants.Layer;
import java.util.List;
import net.minecraft.client.renderer.SubmitNodeCollector;
import net.minecraft.client.renderer.rendertype.RenderType;
import net.minecraft.client.renderer.rendertype.RenderTypes;
import net.minecraft.client.renderer.state.level.CameraRenderState;
import net.minecraft.client.renderer.texture.OverlayTexture;
import org.joml.Matrix4f;
import org.joml.Matrix4fc;
import org.jspecify.annotations.Nullable;

/** One group in one frame, from the game's extraction to its submission. */
public final class GroupDrawing {
    /** Scratch for the render thread. */
    private static final float[] MATRIX = new float[16];

    private final Scene scene;
    private final Driving driving;
    private final DrawnGroup group;
    private final float partialTick;
    private final @Nullable Highlight highlight;
    private final @Nullable Flames flames;
    private final @Nullable Waterline waterline;
    private final List<DrawnCrack> cracks;

    private GroupDrawing(Session session, DrawnGroup group, float partialTick) {
        this.group = group;
        this.partialTick = partialTick;
        scene = session.scene();
        waterline = session.waterlines().of(group.id());
        cracks = session.cracks().on(group.id());
        flames = session.fires().on(group.id());
        driving = session.driving();
        Hit target = session.aim().outlined(group.id());
        highlight =
                target == null ? null : Highlight.of(target, session.mining().crackStage());
    }

    /** Null if there is nothing to draw. */
    public static @Nullable GroupDrawing extract(int id, float partialTick) {
        Session session = ClientRuntime.session();
        DrawnGroup group = session == null ? null : session.scene().prepare(id);
        return session == null || group == null ? null : new GroupDrawing(session, group, partialTick);
    }

    /** {@code poses} is in the grid's frame. */
    public void submit(PoseStack poses, SubmitNodeCollector collector, CameraRenderState camera) {
        float[] viewProjection = camera.projectionMatrix
                .mul(camera.viewRotationMatrix, new Matrix4f())
                .get(MATRIX);
        scene.select(group, partialTick, camera.pos.x, camera.pos.y, camera.pos.z, viewProjection);
        DrawList list = group.list();
        if (list == null) {
            return;
        }
        for (Layer layer : Layer.ALL) {
            if (list.quadsIn(layer) > 0) {
                collector.submitCustomGeometry(
                        poses, type(layer), (pose, consumer) -> draw(layer, pose.pose(), consumer));
            }
        }
        BlockDrawing blocks = new BlockDrawing(poses, collector);
        blocks.specials(group.id(), list, partialTick, camera);
        WheelBlocks wheels = driving.wheels(group, partialTick);
        if (wheels != null) {
            blocks.wheels(wheels, camera.pos);
        }
        WheelBlocks helmWheel = driving.helmWheel(group, partialTick);
        if (helmWheel != null) {
            blocks.helmWheel(helmWheel, camera.pos);
        }
        if (flames != null) {
            blocks.flames(flames);
        }
        if (highlight != null) {
            highlight.submit(poses, collector);
        }
        for (DrawnCrack crack : cracks) {
            Highlight.of(crack).submitCracks(poses, collector);
        }
        if (waterline != null) {
            submitWater(waterline, poses, collector);
        }
    }

    /** The game draws its water mask after all else of entities, and before the world's water. */
    private void submitWater(Waterline water, PoseStack poses, SubmitNodeCollector collector) {
        if (water.isFlooding()) {
            collector.submitCustomGeometry(
                    poses,
                    type(Layer.TRANSLUCENT),
                    (pose, consumer) -> water.emitFlood(
                            (x, y, z, argb, u, v, light, nx, ny, nz) -> consumer.addVertex(pose, x, y, z)
                                    .setColor(argb)
                                    .setUv(u, v)
                                    .setLight(light)
                                    .setNormal(pose, nx, ny, nz)));
        }
        collector.submitCustomGeometry(
                poses,
                RenderTypes.waterMask(),
                (pose, consumer) -> water.emitMask(partialTick, (x, y, z) -> consumer.addVertex(pose, x, y, z)));
    }

    /** Runs later in the frame than {@link #submit}, with no render pass open. */
    private void draw(Layer layer, Matrix4fc placement, VertexConsumer consumer) {
        if (group.retained(layer) instanceof RetainedBuffer buffer) {
            buffer.draw(group, layer, type(layer), placement);
        } else {
            group.emit(
                    layer,
                    placement.get(MATRIX),
                    (x, y, z, argb, u, v, light, nx, ny, nz) ->
                            consumer.addVertex(x, y, z, argb, u, v, OverlayTexture.NO_OVERLAY, light, nx, ny, nz));
        }
    }

    private static RenderType type(Layer layer) {
        return switch (layer) {
            case SOLID -> RenderTypes.solidMovingBlock();
            case CUTOUT -> RenderTypes.cutoutMovingBlock();
            case TRANSLUCENT -> RenderTypes.translucentMovingBlock();
        };
    }
}
