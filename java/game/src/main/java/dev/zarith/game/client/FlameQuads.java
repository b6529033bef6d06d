package dev.zarith.game.client;

import com.mojang.blaze3d.vertex.PoseStack;
import com.mojang.blaze3d.vertex.VertexConsumer;
import dev.zarith.core.bridge.generated.client.SceneryCalls.Flame;
import dev.zarith.core.bridge.generated.client.SceneryCalls.Flames;
import dev.zarith.core.math.Rotation;
import dev.zarith.core.math.Side;
import dev.zarith.game.Facts;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import net.minecraft.client.Minecraft;
import net.minecraft.client.model.geom.builders.UVPair;
import net.minecraft.client.renderer.block.dispatch.BlockStateModelPart;
import net.minecraft.client.renderer.texture.OverlayTexture;
import net.minecraft.client.resources.model.geometry.BakedQuad;
import net.minecraft.core.Direction;
import net.minecraft.util.LightCoordsUtil;
import net.minecraft.util.RandomSource;
import net.minecraft.world.level.block.Blocks;
import net.minecraft.world.level.block.FireBlock;
import net.minecraft.world.level.block.state.BlockState;
import org.joml.Matrix4f;
import org.joml.Quaternionf;
import org.joml.Vector3f;
import org.jspecify.annotations.Nullable;

/**
 * Fire as terrain has it, with no shade on any side. A block model would be drawn as entities are, and dimmed by the
 * way that each quad faces. Render thread only.
 */
final class FlameQuads {
    private static final int WHITE = -1;
    /** By the sides that a flame clings to. */
    private static final BakedQuad[] @Nullable [] MODELS = new BakedQuad[1 << 6][];

    private static final Matrix4f PLACEMENT = new Matrix4f();
    private static final Quaternionf TURN = new Quaternionf();
    private static final Vector3f AT = new Vector3f();

    private FlameQuads() {}

    static void emit(Flames flames, PoseStack.Pose pose, VertexConsumer consumer) {
        Rotation frame = flames.frame();
        TURN.set((float) frame.x(), (float) frame.y(), (float) frame.z(), (float) frame.w());
        for (int index = 0; index < flames.all().size(); index++) {
            Flame flame = flames.all().get(index);
            PLACEMENT
                    .set(pose.pose())
                    .translate(flame.spot().x(), flame.spot().y(), flame.spot().z())
                    .rotateAround(TURN, 0.5f, 0.5f, 0.5f);
            for (BakedQuad quad : model(flame.sides())) {
                for (int corner = 0; corner < BakedQuad.VERTEX_COUNT; corner++) {
                    PLACEMENT.transformPosition(quad.position(corner), AT);
                    float u = UVPair.unpackU(quad.packedUV(corner));
                    float v = UVPair.unpackV(quad.packedUV(corner));
                    int light = LightCoordsUtil.FULL_BRIGHT;
                    consumer.addVertex(AT.x, AT.y, AT.z, WHITE, u, v, OverlayTexture.NO_OVERLAY, light, 0, 1, 0);
                }
            }
        }
    }

    static void forget() {
        Arrays.fill(MODELS, null);
    }

    private static BakedQuad[] model(int sides) {
        BakedQuad[] known = MODELS[sides];
        if (known != null) {
            return known;
        }
        BlockState fire = Blocks.FIRE
                .defaultBlockState()
                .setValue(FireBlock.UP, Side.UP.isAmong(sides))
                .setValue(FireBlock.NORTH, Side.NORTH.isAmong(sides))
                .setValue(FireBlock.SOUTH, Side.SOUTH.isAmong(sides))
                .setValue(FireBlock.WEST, Side.WEST.isAmong(sides))
                .setValue(FireBlock.EAST, Side.EAST.isAmong(sides));
        List<BlockStateModelPart> parts = new ArrayList<>();
        Minecraft.getInstance()
                .getModelManager()
                .getBlockStateModelSet()
                .get(fire)
                .collectParts(RandomSource.create(fire.getSeed(Facts.PLACE)), parts);
        List<BakedQuad> quads = new ArrayList<>();
        for (BlockStateModelPart part : parts) {
            quads.addAll(part.getQuads(null));
            for (Direction side : Direction.values()) {
                quads.addAll(part.getQuads(side));
            }
        }
        quads.forEach(quad -> AnimatedSprites.use(quad.materialInfo().sprite()));
        BakedQuad[] model = quads.toArray(BakedQuad[]::new);
        MODELS[sides] = model;
        return model;
    }
}
