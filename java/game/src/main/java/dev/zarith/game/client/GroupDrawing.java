package dev.zarith.game.client;

import com.mojang.blaze3d.vertex.PoseStack;
import dev.zarith.api.GroupMesh;
import dev.zarith.core.bridge.frame.DrawList;
import dev.zarith.core.bridge.frame.DrawnPose;
import dev.zarith.core.bridge.frame.GroupView;
import dev.zarith.core.bridge.frame.WheelBlocks;
import dev.zarith.core.bridge.generated.client.AmbienceCalls.DrawnCrack;
import dev.zarith.core.bridge.generated.client.SceneryCalls.Flames;
import dev.zarith.core.client.DrawnGroup;
import dev.zarith.core.client.Driving;
import dev.zarith.core.client.Extent;
import dev.zarith.core.client.Session;
import dev.zarith.game.client.fittings.RopeDrawing;
import java.util.List;
import java.util.function.Function;
import net.minecraft.client.renderer.SubmitNodeCollector;
import net.minecraft.client.renderer.culling.Frustum;
import net.minecraft.client.renderer.state.level.CameraRenderState;
import net.minecraft.world.entity.Entity;
import net.minecraft.world.phys.AABB;
import org.joml.Matrix4f;
import org.joml.Quaternionf;
import org.joml.Vector3d;
import org.jspecify.annotations.Nullable;

/** One group from the game's extraction to its submission. It serves frame after frame. */
public final class GroupDrawing {
    /** Scratch for the render thread. */
    private static final float[] MATRIX = new float[16];

    private static final Matrix4f VIEW_PROJECTION = new Matrix4f();

    /** Where this frame has the grid. */
    public final Vector3d origin = new Vector3d();

    public final Quaternionf rotation = new Quaternionf();

    private final DrawnGroup group;
    private final RopeDrawing ropes = new RopeDrawing();
    private final LayerDrawing layers;
    private final WaterDrawing water = new WaterDrawing();
    private final BlockDrawing blocks = new BlockDrawing();
    private final Highlight highlight = new Highlight();
    private @Nullable GroupMesh mesh;
    private AABB box = new AABB(0, 0, 0, 0, 0, 0);
    private float partialTick;
    private @Nullable Flames flames;
    private List<DrawnCrack> cracks = List.of();

    private GroupDrawing(DrawnGroup group) {
        this.group = group;
        layers = new LayerDrawing(group);
    }

    /** Whether a group's blocks are here, near enough, and in the frustum. Its ropes may be, though it is not. */
    public static boolean isVisible(int id, Frustum frustum, double x, double y, double z) {
        Session session = ClientRuntime.session();
        DrawnGroup group = session == null ? null : session.scene().inRange(id, x, y, z, Entity.getViewScale());
        return session != null
                && group != null
                && (session.ropes().hangFrom(id) || frustum.isVisible(of(group).box()));
    }

    /** Null if there is nothing to draw. */
    public static @Nullable GroupDrawing extract(int id, float partialTick) {
        Session session = ClientRuntime.session();
        DrawnGroup group = session == null ? null : session.scene().prepare(id);
        GroupView view = session == null || group == null ? null : session.view(id, partialTick);
        return session == null || group == null || view == null
                ? null
                : of(group).extract(session, view.pose(), partialTick);
    }

    /** What the API gives out for it. */
    public GroupMesh mesh(Function<GroupDrawing, GroupMesh> first) {
        if (mesh == null) {
            mesh = first.apply(this);
        }
        return mesh;
    }

    /** {@code poses} is in the grid's frame. */
    public void submit(PoseStack poses, SubmitNodeCollector collector, CameraRenderState camera) {
        Session session = ClientRuntime.session();
        if (session == null) {
            return;
        }
        if (session.ropes().hangFrom(group.id())) {
            ropes.submit(session.ropes(), group.id(), partialTick, poses, collector);
        }
        camera.projectionMatrix.mul(camera.viewRotationMatrix, VIEW_PROJECTION).get(MATRIX);
        session.scene().select(group, partialTick, camera.pos.x, camera.pos.y, camera.pos.z, MATRIX);
        DrawList list = group.list();
        if (list == null) {
            return;
        }
        layers.submit(session.scene(), list, poses, collector);
        Driving driving = session.driving();
        blocks.specials(group.id(), list, partialTick, poses, collector, camera);
        WheelBlocks wheels = driving.wheels(group, partialTick);
        if (wheels != null) {
            blocks.wheels(wheels, camera.pos, poses, collector);
        }
        WheelBlocks helmWheel = driving.helmWheel(group, partialTick);
        if (helmWheel != null) {
            blocks.helmWheel(helmWheel, camera.pos, poses, collector);
        }
        if (flames != null) {
            blocks.flames(flames, poses, collector);
        }
        highlight.submit(poses, collector);
        for (int crack = 0; crack < cracks.size(); crack++) {
            Highlight.submit(cracks.get(crack), poses, collector);
        }
        water.submit(session.waterlines().of(group.id()), partialTick, poses, collector);
    }

    private static GroupDrawing of(DrawnGroup group) {
        return group.companion(GroupDrawing.class, GroupDrawing::new);
    }

    private GroupDrawing extract(Session session, DrawnPose pose, float time) {
        partialTick = time;
        origin.set(pose.origin(0), pose.origin(1), pose.origin(2));
        rotation.set(
                (float) pose.rotation(0), (float) pose.rotation(1), (float) pose.rotation(2), (float) pose.rotation(3));
        cracks = session.cracks().on(group.id());
        flames = session.fires().on(group.id());
        highlight.aim(session.aim().outlined(group.id()), session.mining().crackStage());
        return this;
    }

    /** The game's box cannot be changed, so there is a new one for each tick that moves the group. */
    private AABB box() {
        Extent now = group.extent();
        boolean startsAlike = box.minX == now.min(0) && box.minY == now.min(1) && box.minZ == now.min(2);
        if (!(startsAlike && box.maxX == now.max(0) && box.maxY == now.max(1) && box.maxZ == now.max(2))) {
            box = new AABB(now.min(0), now.min(1), now.min(2), now.max(0), now.max(1), now.max(2));
        }
        return box;
    }
}
