package dev.zarith.game.client;

import dev.zarith.api.BlockGroupEntity;
import dev.zarith.api.BlockGroupRenderer;
import dev.zarith.core.client.Scene;
import java.util.List;
import java.util.function.IntConsumer;
import net.minecraft.client.Camera;
import net.minecraft.client.DeltaTracker;
import net.minecraft.client.Minecraft;
import net.minecraft.client.renderer.entity.EntityRenderDispatcher;
import net.minecraft.client.renderer.entity.state.EntityRenderState;
import net.minecraft.world.phys.Vec3;
import org.jspecify.annotations.Nullable;

/** Puts back the groups that the game has left out of a frame for the terrain at their entities' positions. */
record SkippedGroups(List<EntityRenderState> states, Camera camera, DeltaTracker time) implements IntConsumer {
    /** The game passes the same three objects in every frame. */
    private static @Nullable SkippedGroups last;

    static void restore(Scene scene, List<EntityRenderState> states, Camera camera, DeltaTracker time) {
        for (int index = 0; index < states.size(); index++) {
            if (states.get(index) instanceof BlockGroupRenderer.State group) {
                scene.markExtracted(group.entityId());
            }
        }
        if (last == null || last.states != states || last.camera != camera || last.time != time) {
            last = new SkippedGroups(states, camera, time);
        }
        scene.forEachSkipped(last);
    }

    @Override
    public void accept(int id) {
        EntityRenderDispatcher dispatcher = Minecraft.getInstance().getEntityRenderDispatcher();
        Vec3 eye = camera.position();
        BlockGroupEntity group = ClientRuntime.entity(id);
        if (group != null
                && dispatcher.getRenderer(group) instanceof BlockGroupRenderer<?>
                && dispatcher.shouldRender(group, camera.getCullFrustum(), eye.x, eye.y, eye.z)) {
            boolean isFrozen = group.level().tickRateManager().isEntityFrozen(group);
            states.add(dispatcher.extractEntity(group, time.getGameTimeDeltaPartialTick(!isFrozen)));
        }
    }
}
