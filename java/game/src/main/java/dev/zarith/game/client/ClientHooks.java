package dev.zarith.game.client;

import dev.zarith.api.BlockGroupEntity;
import dev.zarith.api.ZarithClient;
import dev.zarith.core.client.Session;
import dev.zarith.game.client.card.ShaderPasses;
import net.minecraft.client.Camera;
import net.minecraft.client.DeltaTracker;
import net.minecraft.client.Minecraft;
import net.minecraft.client.player.LocalPlayer;
import net.minecraft.client.renderer.state.level.LevelRenderState;
import net.minecraft.world.entity.Entity;
import net.minecraft.world.phys.EntityHitResult;
import net.minecraft.world.phys.HitResult;
import net.minecraft.world.phys.Vec3;
import org.jspecify.annotations.Nullable;

/** What a loader and our mixins call on the render thread. */
public final class ClientHooks {
    private ClientHooks() {}

    /**
     * Aims at groups where they are drawn. A block nearer than {@code Minecraft.hitResult} becomes the target,
     * and that result a hit on the group's entity. This runs by itself after each of the game's own picks. Within
     * a tick it keeps the last frame's target, so that a click goes to the block that was outlined.
     */
    public static void pick(float partialTick) {
        Minecraft game = Minecraft.getInstance();
        Session session = ClientRuntime.session();
        Entity viewer = game.getCameraEntity();
        LocalPlayer player = game.player;
        if (session == null || viewer == null || player == null) {
            return;
        }
        session.scenery().placeArrows(partialTick);
        Vec3 eye = viewer.getEyePosition(partialTick);
        Vec3 look = viewer.getViewVector(partialTick);
        double gameHit = distanceTo(game.hitResult, eye);
        session.aim()
                .pick(
                        eye.x,
                        eye.y,
                        eye.z,
                        look.x,
                        look.y,
                        look.z,
                        player.blockInteractionRange(),
                        gameHit,
                        partialTick);
        ZarithClient.Target target = ZarithClient.target();
        if (target != null) {
            game.hitResult = new EntityHitResult(target.group(), target.point());
            game.crosshairPickEntity = target.group();
        }
    }

    /** A loader calls this at the start of every client tick, also in menus and while the game is paused. */
    public static void startTick() {
        Minecraft game = Minecraft.getInstance();
        ClientRuntime.sessions().startTick(game.level, game.isPaused());
        AnimatedSprites.tick();
        if (game.level != null) {
            SleeperPoses.keepLying(game.level);
        }
    }

    /** A loader calls this at the end of every client tick. */
    public static void endTick() {
        Minecraft game = Minecraft.getInstance();
        Session session = ClientRuntime.session();
        if (session != null && game.player != null) {
            session.drive(new DrivingAdapter(game.player));
            DryRooms.sweep(session.waterlines());
        }
        ClientRuntime.sessions().endTick(game.level);
    }

    /**
     * A loader calls this when the game has extracted a frame. The game leaves out an entity whose own section of
     * terrain is not drawn, however far its blocks reach; this puts such groups back.
     */
    public static void onLevelExtracted(LevelRenderState frame, Camera camera, DeltaTracker time) {
        ShaderPasses.nextFrame();
        Session session = ClientRuntime.session();
        if (session != null) {
            SkippedGroups.restore(session.scene(), frame.entityRenderStates, camera, time);
        }
    }

    /** The game hits the bounding box of a subclass that is pickable, which must not hide the blocks in it. */
    private static double distanceTo(@Nullable HitResult hit, Vec3 eye) {
        if (hit == null
                || hit.getType() == HitResult.Type.MISS
                || (hit instanceof EntityHitResult struck && struck.getEntity() instanceof BlockGroupEntity)) {
            return Double.POSITIVE_INFINITY;
        }
        return hit.getLocation().distanceTo(eye);
    }
}
