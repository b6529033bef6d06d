package dev.zarith.api;

import dev.zarith.core.bridge.Hit;
import dev.zarith.core.client.Session;
import dev.zarith.core.math.Pos;
import dev.zarith.core.math.Side;
import dev.zarith.game.Convert;
import dev.zarith.game.client.ClientRuntime;
import net.minecraft.client.Camera;
import net.minecraft.client.DeltaTracker;
import net.minecraft.client.Minecraft;
import net.minecraft.client.player.LocalPlayer;
import net.minecraft.client.renderer.entity.EntityRenderDispatcher;
import net.minecraft.client.renderer.entity.state.EntityRenderState;
import net.minecraft.client.renderer.state.level.LevelRenderState;
import net.minecraft.core.BlockPos;
import net.minecraft.core.Direction;
import net.minecraft.world.entity.Entity;
import net.minecraft.world.level.block.Block;
import net.minecraft.world.level.block.state.BlockState;
import net.minecraft.world.phys.EntityHitResult;
import net.minecraft.world.phys.HitResult;
import net.minecraft.world.phys.Vec3;
import org.jspecify.annotations.Nullable;

/**
 * What the player aims at, and the hooks that a loader calls. Client only, on the render thread. Zarith's own jars call
 * {@link #startTick}, {@link #endTick} and {@link #onLevelExtracted} for Fabric and NeoForge; other mods must not.
 */
public final class ZarithClient {
    private ZarithClient() {}

    /** The block of a group that is under the crosshair, within reach and nearer than anything else. */
    public static @Nullable Target target() {
        Session session = ClientRuntime.session();
        Hit hit = session == null ? null : session.aim().target();
        BlockGroupEntity group = hit == null ? null : ClientRuntime.entity(hit.group());
        return hit == null || group == null ? null : new Target(group, hit);
    }

    /**
     * Aims at groups where they are drawn. A block nearer than {@code Minecraft.hitResult} becomes the {@link #target},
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
        Target target = target();
        if (target != null) {
            game.hitResult = new EntityHitResult(target.group, target.point);
            game.crosshairPickEntity = target.group;
        }
    }

    /** A loader calls this at the start of every client tick, also in menus and while the game is paused. */
    public static void startTick() {
        ClientRuntime.startTick();
    }

    /** A loader calls this at the end of every client tick. */
    public static void endTick() {
        ClientRuntime.endTick();
    }

    /**
     * A loader calls this when the game has extracted a frame. The game leaves out an entity whose own section of
     * terrain is not drawn, however far its blocks reach; this puts such groups back.
     */
    public static void onLevelExtracted(LevelRenderState frame, Camera camera, DeltaTracker time) {
        Session session = ClientRuntime.session();
        if (session == null) {
            return;
        }
        for (EntityRenderState state : frame.entityRenderStates) {
            if (state instanceof BlockGroupRenderer.State group) {
                session.scene().markExtracted(group.group);
            }
        }
        EntityRenderDispatcher dispatcher = Minecraft.getInstance().getEntityRenderDispatcher();
        Vec3 eye = camera.position();
        session.scene().forEachSkipped(id -> {
            BlockGroupEntity group = ClientRuntime.entity(id);
            if (group != null
                    && dispatcher.getRenderer(group) instanceof BlockGroupRenderer<?>
                    && dispatcher.shouldRender(group, camera.getCullFrustum(), eye.x, eye.y, eye.z)) {
                boolean isFrozen = group.level().tickRateManager().isEntityFrozen(group);
                frame.entityRenderStates.add(
                        dispatcher.extractEntity(group, time.getGameTimeDeltaPartialTick(!isFrozen)));
            }
        });
    }

    /** A hit on a group is left over from an earlier call, and must not hide itself. */
    private static double distanceTo(@Nullable HitResult hit, Vec3 eye) {
        if (hit == null
                || hit.getType() == HitResult.Type.MISS
                || (hit instanceof EntityHitResult struck && struck.getEntity() instanceof BlockGroupEntity)) {
            return Double.POSITIVE_INFINITY;
        }
        return hit.getLocation().distanceTo(eye);
    }

    /** A block that the player aims at. It never changes, so it may be kept. */
    public static final class Target {
        private final BlockGroupEntity group;
        private final int cell;
        private final BlockPos position;
        private final BlockState state;
        private final Direction side;
        private final Vec3 point;
        private final @Nullable BlockPos fire;

        private Target(BlockGroupEntity group, Hit hit) {
            this.group = group;
            cell = hit.cell();
            position = Convert.toGame(hit.position());
            state = Block.stateById(hit.state());
            side = Direction.from3DDataValue(Side.ALL.indexOf(hit.side()));
            point = Convert.toGame(hit.point());
            Pos spot = hit.fire();
            fire = spot == null ? null : Convert.toGame(spot);
        }

        /** The block's group. */
        public BlockGroupEntity group() {
            return group;
        }

        /** The block's number in its group, the same on both sides for as long as the group stays loaded. */
        public int cell() {
            return cell;
        }

        /** The block's position in the grid. */
        public BlockPos position() {
            return position;
        }

        /** What the block is. */
        public BlockState state() {
            return state;
        }

        /** The side that is aimed at, in the grid's frame. */
        public Direction side() {
            return side;
        }

        /** The grid position of the fire that is aimed at, if any. The block is then one that holds that fire. */
        public @Nullable BlockPos fire() {
            return fire;
        }

        /** The point that is aimed at, in the world. */
        public Vec3 point() {
            return point;
        }
    }
}
