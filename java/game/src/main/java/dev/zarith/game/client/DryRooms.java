package dev.zarith.game.client;

import com.mojang.blaze3d.pipeline.RenderTarget;
import com.mojang.blaze3d.systems.RenderSystem;
import com.mojang.blaze3d.textures.GpuTextureView;
import com.mojang.blaze3d.vertex.PoseStack;
import dev.zarith.core.client.Session;
import dev.zarith.core.client.view.Waterlines;
import dev.zarith.game.Convert;
import dev.zarith.game.mixin.client.ParticleEngineAccess;
import net.minecraft.client.Minecraft;
import net.minecraft.client.particle.BubbleColumnUpParticle;
import net.minecraft.client.particle.BubbleParticle;
import net.minecraft.client.particle.LavaParticle;
import net.minecraft.client.particle.Particle;
import net.minecraft.client.particle.ParticleGroup;
import net.minecraft.client.particle.SuspendedParticle;
import net.minecraft.client.particle.WaterCurrentDownParticle;
import net.minecraft.client.renderer.SubmitNodeCollector;
import net.minecraft.client.renderer.rendertype.RenderTypes;
import net.minecraft.client.renderer.state.level.LevelRenderState;

/** Particles and cracks in a hull's rooms. */
public final class DryRooms {
    /** After whatever entities submit. */
    private static final int LAST = 1 << 20;

    private DryRooms() {}

    /**
     * Has cracks drawn before the water mask, which would hide them. So are translucent particles, but only for a
     * camera in a room: they leave gaps in water behind them.
     */
    public static void drawAheadOfMask(PoseStack poses, SubmitNodeCollector collector, LevelRenderState frame) {
        Session session = ClientRuntime.session();
        if (session == null || !session.waterlines().isAny()) {
            return;
        }
        Minecraft game = Minecraft.getInstance();
        boolean isIndoors = session.waterlines()
                .isDry(
                        Convert.toCore(frame.cameraRenderState.pos),
                        game.getDeltaTracker().getGameTimeDeltaPartialTick(true));
        // This adds no vertex. It runs when all has been written, and the mask's buffer is yet to be drawn.
        collector.order(LAST).submitCustomGeometry(poses, RenderTypes.waterMask(), (_, _) -> {
            game.renderBuffers().bufferSource().endLastBatch();
            game.renderBuffers().crumblingBufferSource().endBatch();
            if (isIndoors) {
                game.gameRenderer.getFeatureRenderDispatcher().renderTranslucentParticles();
                frame.particlesRenderState.reset();
            }
            maskOnlyTheSea(game);
        });
    }

    /**
     * With improved transparency, the main target's depth hides all translucent things behind it, even a room's own
     * water. The world's water then has a target to itself, so the mask goes there.
     */
    private static void maskOnlyTheSea(Minecraft game) {
        RenderTarget sea = game.levelRenderer.getTranslucentTarget();
        if (sea == null) {
            return;
        }
        GpuTextureView colour = RenderSystem.outputColorTextureOverride;
        GpuTextureView depth = RenderSystem.outputDepthTextureOverride;
        RenderSystem.outputColorTextureOverride = sea.getColorTextureView();
        RenderSystem.outputDepthTextureOverride = sea.getDepthTextureView();
        try {
            game.renderBuffers().bufferSource().endBatch(RenderTypes.waterMask());
        } finally {
            RenderSystem.outputColorTextureOverride = colour;
            RenderSystem.outputDepthTextureOverride = depth;
        }
    }

    /** After the particles' tick. A hull also sails into those that were made outside it. */
    static void sweep(Waterlines water) {
        if (water.hasHulls() && Minecraft.getInstance().particleEngine instanceof ParticleEngineAccess engine) {
            for (ParticleGroup<?> group : engine.zarith$particles().values()) {
                group.getAll()
                        .removeIf(particle -> isOfFluid(particle)
                                && water.isDry(
                                        Convert.toCore(particle.getBoundingBox().getCenter()), 1));
            }
        }
    }

    /** The game keeps count of those that have a limit, so they stay. */
    private static boolean isOfFluid(Particle particle) {
        return switch (particle) {
            case SuspendedParticle _,
                    BubbleParticle _,
                    BubbleColumnUpParticle _,
                    WaterCurrentDownParticle _,
                    LavaParticle _ -> particle.getParticleLimit().isEmpty();
            default -> false;
        };
    }
}
